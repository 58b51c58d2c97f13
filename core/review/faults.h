// The faults that a review can tell apart, each with its kind of incident, likely cause and usual fix.
#pragma once

#include <string_view>

namespace kerbside {

enum class Fault {
    Drifted,
    StartedOffLane,
    LaneLeftBehind,
    Orbit,
    ShedRoad,
    SnappedAhead,
    CutAcross,
    Jumped,
    Stall,
    StallAtObstacle,
    Deadlock,
    SameEdge,
    SameTarget,
    Gathered,
    Climb,
    Pitch,
    Fall,
    Sideways,
    Backwards,
    Overlap,
    WrongWay,
    WrongSide,
    Speeding,
    Mischarge,
};

struct FaultText {
    Fault fault;
    std::string_view kind;
    std::string_view unit;
    /// With blanks for {vehicle}, {others}, {road}, {size}, {seconds} and {detail}.
    std::string_view message;
    std::string_view cause;
    std::string_view fix;
};

const FaultText& textOf(Fault fault);

} // namespace kerbside
