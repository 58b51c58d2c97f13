// How a run is handed to whatever reads it from start to end.
#pragma once

#include "core/runtime/base/run.h"

#include <functional>
#include <span>

namespace kerbside {

using TakeSamples = std::function<void(std::span<const Sample>)>;
/// Hands over every sample of a run, in time order.
using PlayRun = std::function<void(const TakeSamples&)>;

} // namespace kerbside
