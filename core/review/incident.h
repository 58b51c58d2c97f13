// One episode of a vehicle, or of the fleet, doing what it should not.
#pragma once

#include "core/runtime/base/id.h"
#include "core/runtime/base/vec.h"

#include <array>
#include <string>
#include <string_view>
#include <vector>

namespace kerbside {

/// The kinds of incident that a review looks for.
inline constexpr std::array<std::string_view, 16> incidentKinds{
    "off-lane", "orbit",   "skip",      "stall",    "deadlock",  "herd",    "climb",     "fall",
    "sideways", "overlap", "wrong-way", "speeding", "mischarge", "starved", "red-light", "collision"};

struct Incident {
    /// One of `incidentKinds`.
    std::string kind;
    VehicleId vehicle;
    /// When the episode began, and the last moment at which it was seen.
    double t = 0;
    double endT = 0;
    /// Where the vehicle was at `t`, and the nearest point of the lane that it believed it was on.
    Vec3 pos;
    Vec3 believedPos;
    EdgeId edge;
    /// The worst that it got, in `unit`.
    double size = 0;
    /// "m", "s", "turns", "degrees", "%", "vehicles" or "minor units".
    std::string unit;
    std::string message;
    std::string cause;
    std::string fix;
    /// The rest of those in an overlap, a deadlock or a herd.
    std::vector<VehicleId> others;
    /// When `size` was reached.
    double worstT = 0;
};

} // namespace kerbside
