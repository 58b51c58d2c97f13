// What every traffic light shows at one moment of a run.
#pragma once

#include "core/runtime/network/network.h"

namespace kerbside {

/// For each group of each set. Absent where the run does not say.
using SignalLights = Table<SignalId, std::vector<std::optional<Light>>>;

/// `changes` are in time order. With none, the table is empty.
SignalLights lightsAt(const LaneNetwork& network, std::span<const SignalChange> changes, double t);

} // namespace kerbside
