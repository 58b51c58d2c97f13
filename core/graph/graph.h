// The directed lane graph: junctions, the edges between them and the turns through them.
#pragma once

#include "core/base/id.h"
#include "core/graph/lane.h"
#include "core/level/problem.h"
#include "core/roads/centre_point.h"

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace kerbside {

/// A piece of road between two joints, as it is drawn. It carries an edge for each direction of travel,
/// unless it is so short that it lies wholly inside one junction.
struct Stretch {
    RoadId road;
    JunctionId from;
    JunctionId to;
    /// With corners rounded. A one-way stretch runs in its direction of travel.
    std::vector<CentrePoint> centre;
    bool oneWay = false;
    /// The distances along the road's own line that it covers. On a closed road they may pass its end.
    double roadFromM = 0;
    double roadToM = 0;
    EdgeId forward;
    EdgeId backward;

    bool insideJunction() const { return !forward; }
};

/// Joints too close together to drive between are one junction.
struct Junction {
    Vec3 pos;
    std::vector<EdgeId> in;
    std::vector<EdgeId> out;
    /// How many stretches lead away from it: 1 at a dead end, 2 where one road becomes another.
    int arms = 0;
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
};

enum class TurnKind : std::uint8_t { Ahead, Left, Right, Loop, ThreePoint };

/// Its lane starts at the last waypoint of one edge and ends at the first of the next.
struct Turn {
    EdgeId from;
    EdgeId to;
    JunctionId junction;
    TurnKind kind = TurnKind::Ahead;
    /// A U-turn away from a dead end, made only because road could not otherwise be reached or left.
    bool lastResort = false;
    Lane lane;
};

/// A turn that a junction has room for, but that cabs do not make.
struct ClosedTurn {
    enum class Why : std::uint8_t { UTurn, TurnRule, Edit, TooTight };

    EdgeId from;
    EdgeId to;
    Why why = Why::UTurn;
};

/// A road that an edit has closed to traffic, kept so that it can be seen and opened again.
struct ShutRoad {
    RoadId road;
    std::vector<CentrePoint> centre;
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

class TurnMemory;

struct Graph {
    Table<StretchId, Stretch> stretches;
    Table<JunctionId, Junction> junctions;
    Table<EdgeId, Edge> edges;
    Table<TurnId, Turn> turns;
    /// By junction.
    std::vector<ClosedTurn> closedTurns;
    std::vector<ShutRoad> shutRoads;
    Moves moves;
    std::vector<Problem> problems;
    /// Only for speeding up the next bake. It may be null.
    std::shared_ptr<const TurnMemory> turnMemory;
    /// The served network has at least this many more doors within walking distance than any rival. It is
    /// absent where there is no rival.
    std::optional<std::size_t> doorLead;

    /// On edges; those of turns are not counted.
    std::size_t waypointCount() const;
};

/// A spot on an edge's lane.
struct LanePoint {
    EdgeId edge;
    double alongM = 0;

    bool operator==(const LanePoint&) const = default;
};

std::string_view reachName(Reach reach);
std::string_view turnKindName(TurnKind kind);

} // namespace kerbside
