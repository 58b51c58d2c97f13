// The careful drivers: each keeps to its line, and all of them share the road.
#pragma once

#include "core/driving/drivers.h"

namespace kerbside {

std::unique_ptr<Drivers> makeCarefulDrivers(const Bake& bake, std::span<const Start> starts,
                                            std::uint64_t seed, std::shared_ptr<const ConflictMap> conflicts);

} // namespace kerbside
