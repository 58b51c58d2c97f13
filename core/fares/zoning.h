// Which fare zone each door is in.
#pragma once

#include "core/level/level.h"
#include "core/project/project.h"

namespace kerbside {

/// The zones keep their order. A fixed fare that names a zone which is gone is left out.
Zoning zonePlaces(const Level& level, const std::vector<DrawnZone>& zones,
                  const std::vector<FixedFareEdit>& fixedFares);

/// `empty-zone` for a zone with no door in it, and `fare-class` for a class that is no vehicle type.
std::vector<Problem> findFareProblems(const Zoning& zoning, const Project& project, const Settings& settings);

} // namespace kerbside
