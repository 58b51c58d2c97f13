// Chooses who drives a fleet: the careful drivers, or the game's.
#pragma once

#include "core/driving/drivers.h"

namespace kerbside {

class ConflictMap;

/// The drivers that `driver.profile` names. The bake must outlive them. `conflicts` defaults to the bake's
/// own.
std::unique_ptr<Drivers> makeDrivers(const Bake& bake, std::span<const Start> starts, std::uint64_t seed,
                                     std::shared_ptr<const ConflictMap> conflicts = {});

} // namespace kerbside
