// The rules that an edit must keep, whether it is made in the editor or read from a file. Each function
// throws InputError with the rule that is broken.
#pragma once

#include "core/project/project.h"

#include <span>

namespace kerbside {

/// To its centre line. A smaller ring has no room for lanes between the roads that meet it.
constexpr double leastRoundaboutRadiusM = 8;

/// Gives the edit back.
Edit checkEdit(Edit edit);
void checkOutline(std::span<const Vec2> outline);
void checkBuilding(const DrawnBuilding& building);
void checkJunction(const JunctionEdit& junction);
void checkBusRoute(const BusRouteEdit& route);
void checkZone(const DrawnZone& zone);
void checkFixedFare(const FixedFareEdit& fixed);

} // namespace kerbside
