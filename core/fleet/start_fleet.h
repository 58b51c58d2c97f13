// Starts the runtime's fleet with the driver that a bake's settings choose.
#pragma once

#include "core/fleet/simulation.h"
#include "core/runtime/fleet/fleet.h"

namespace kerbside {

/// `town` is that of `bake`, which must outlive the fleet. Throws InputError where the town has no served
/// network, or no room for that many cabs.
std::unique_ptr<runtime::Fleet> startFleet(const Bake& bake, std::shared_ptr<const runtime::Town> town,
                                           FleetPlan plan);

} // namespace kerbside
