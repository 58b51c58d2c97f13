// The directed lane graph: its network of lanes, with the roads as they are drawn and what the bake found.
#pragma once

#include "core/level/problem.h"
#include "core/roads/centre_point.h"
#include "core/runtime/network/network.h"

#include <cstdint>
#include <memory>
#include <optional>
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

class TurnMemory;
struct GraphKeys;

struct Graph : LaneNetwork {
    Table<StretchId, Stretch> stretches;
    /// By junction.
    std::vector<ClosedTurn> closedTurns;
    std::vector<ShutRoad> shutRoads;
    std::vector<Problem> problems;
    /// Only for speeding up the next bake. It may be null.
    std::shared_ptr<const TurnMemory> turnMemory;
    /// The served network has at least this many more doors within walking distance than any rival. It is
    /// absent where there is no rival.
    std::optional<std::size_t> doorLead;
    /// The edge of the map: the level's bounds, or `likelyBounds` where the bake has taken those up.
    std::vector<Vec2> bounds;
    /// True for each edge that is off the served network only because the map ends. It may be empty.
    Table<EdgeId, bool> cutOffByMapEdge;
    /// Where an extract of a map seems to have been cut out. Empty for a level that is not from a map.
    std::vector<Vec2> likelyBounds;

    /// For each group of each set of signals, the groups that may not be green with it.
    Table<SignalId, std::vector<SignalGroups>> signalClashes;
    /// They tell a later bake what is unchanged. It may be null.
    std::shared_ptr<const GraphKeys> keys;

    /// Of all its edges together.
    std::size_t laneCount() const;
    /// On edges' kerb-side lanes; those of turns are not counted.
    std::size_t waypointCount() const;
};

std::string_view reachName(Reach reach);
std::string_view turnKindName(TurnKind kind);

} // namespace kerbside
