// Junctions, the edges between them and the turns through them.
#pragma once

#include "core/runtime/network/lane.h"
#include "core/runtime/network/signal_set.h"

#include <cstdint>
#include <span>
#include <vector>

namespace kerbside {

/// Joints too close together to drive between are one junction.
struct Junction {
    Vec3 pos;
    std::vector<EdgeId> in;
    std::vector<EdgeId> out;
    /// How many stretches lead away from it: 1 at a dead end, 2 where one road becomes another.
    int arms = 0;
    Control control = Control::Uncontrolled;
    /// The edges in that others give way to. At a roundabout they are its ring, so a mini one has none.
    std::vector<EdgeId> mainRoad;

    bool isMiniRoundabout() const { return control == Control::Roundabout && mainRoad.empty(); }
    /// Its control, and not the standing of its roads, says who goes next.
    bool decidesEntry() const
    {
        return control == Control::Signals || control == Control::AllStop || isMiniRoundabout();
    }
};

enum class Reach : std::uint8_t {
    /// Of the sets of edges that all reach each other, in the one that serves the most doors.
    Served,
    /// Can be entered from the served network, but not left.
    Trap,
    /// Cannot be entered from it.
    Island,
};

/// One direction of a road between two junctions. Its lane starts and ends at their mouths.
struct Edge {
    JunctionId from;
    JunctionId to;
    RoadId road;
    StretchId stretch;
    /// The other direction, on a two-way road.
    EdgeId opposite;
    Reach reach = Reach::Island;
    Lane lane;
    std::vector<TurnId> entries;
    std::vector<TurnId> exits;
    /// Its lanes after the kerb-side one, from the kerb out. Each has a waypoint beside each of `lane`'s.
    std::vector<LaneId> outerLanes;
};

enum class TurnKind : std::uint8_t { Ahead, Left, Right, Loop, ThreePoint };

/// A way through a turn from one lane to another. Lanes are counted from 0 at the kerb.
struct LaneTurn {
    std::uint8_t fromLane = 0;
    std::uint8_t toLane = 0;
    /// It merges, or cuts across to a lane other than its natural one, so drivers use it only when they must.
    bool weaves = false;
    LaneId lane;
};

/// Its lane starts at the last waypoint of one edge's kerb-side lane and ends at the first of the next's.
struct Turn {
    EdgeId from;
    EdgeId to;
    JunctionId junction;
    TurnKind kind = TurnKind::Ahead;
    /// A U-turn away from a dead end, made only because road could not otherwise be reached or left.
    bool lastResort = false;
    Lane lane;
    /// Empty where `lane` is the only way through. Otherwise it lists every way, and `lane` may not be one.
    std::vector<LaneTurn> laneTurns;
    /// The signals that hold it, if any, and its group among them.
    SignalId signal;
    std::uint8_t signalGroup = 0;
};

/// An edge's outer lane, or a lane turn that does not run from kerb to kerb.
struct ExtraLane {
    /// Exactly one of these two refers to something.
    EdgeId edge;
    TurnId turn;
    /// For an edge, both are the lane's own number.
    std::uint8_t fromLane = 0;
    std::uint8_t toLane = 0;
    Lane lane;
};

struct Move {
    TurnId turn;
    StateId to;
};

/// What may follow what. A state is an edge together with as much of the way there as a turn rule over
/// several roads needs to know. The first states are the edges themselves, in order, with no history.
struct Moves {
    Table<StateId, EdgeId> edgeOf;
    /// Where each state's moves start in `all`, with one more entry for the end.
    std::vector<std::uint32_t> first;
    std::vector<Move> all;
    /// The states of the served network.
    Table<StateId, bool> served;

    static StateId plainState(EdgeId edge) { return StateId(edge.index()); }

    std::span<const Move> from(StateId state) const
    {
        return {all.data() + first[state.index()], all.data() + first[state.index() + 1]};
    }
};

/// The part of a graph that vehicles drive on.
struct LaneNetwork {
    Table<JunctionId, Junction> junctions;
    Table<EdgeId, Edge> edges;
    Table<TurnId, Turn> turns;
    Moves moves;
    std::vector<ExtraLane> extraLanes;
    Table<SignalId, SignalSet> signalSets;
};

/// A spot on an edge's lane.
struct LanePoint {
    EdgeId edge;
    double alongM = 0;

    bool operator==(const LanePoint&) const = default;
};

} // namespace kerbside
