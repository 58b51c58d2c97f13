#include "core/network/key_graph.h"

#include "core/network/turns/turn_memory.h"
#include "core/runtime/network/lane_id.h"

#include <algorithm>

namespace kerbside {
namespace {

/// They leave out where an arm's lanes stop at its far end, or every change would spread by one more
/// junction.
Table<JunctionId, Key> keyJunctions(const Graph& graph, const TurnMemory& laid)
{
    Table<JunctionId, Key> keys;
    keys.reserve(graph.junctions.size());
    for (const Junction& junction : graph.junctions) {
        Key key = Key().with(junction.pos, junction.arms, junction.control);
        for (const std::vector<EdgeId>* edges : {&junction.in, &junction.out}) {
            for (const EdgeId id : *edges) {
                const Edge& edge = graph.edges[id];
                key = key.with(laid.strips[edge.stretch], edge.reach, edge.outerLanes.size(),
                               std::ranges::count(junction.mainRoad, id));
            }
        }
        keys.add(key);
    }
    for (const TurnId id : graph.turns.ids()) {
        const Turn& turn = graph.turns[id];
        Key& key = keys[turn.junction];
        key = key.with(laid.turns[id], turn.kind, turn.lastResort, static_cast<bool>(turn.signal));
        for (const LaneTurn& way : turn.laneTurns) {
            key = key.with(way.fromLane, way.toLane, way.weaves);
        }
    }
    return keys;
}

} // namespace

GraphKeys keyGraph(const Graph& graph, const Settings& settings)
{
    const TurnMemory& laid = *graph.turnMemory;
    const Table<JunctionId, Key> junctions = keyJunctions(graph, laid);
    Table<StretchId, Key> stretches;
    stretches.reserve(graph.stretches.size());
    for (const StretchId id : graph.stretches.ids()) {
        const Stretch& stretch = graph.stretches[id];
        const Key line = stretch.forward ? laid.edges[stretch.forward] : laid.strips[id];
        stretches.add(line.with(junctions[stretch.from], junctions[stretch.to]));
    }
    Table<LaneId, Key> lanes;
    lanes.reserve(Lanes(graph).size());
    for (const EdgeId id : graph.edges.ids()) {
        lanes.add(stretches[graph.edges[id].stretch].with(laid.edges[id]));
    }
    for (const TurnId id : graph.turns.ids()) {
        lanes.add(junctions[graph.turns[id].junction].with(laid.turns[id]));
    }
    for (const ExtraLane& extra : graph.extraLanes) {
        lanes.add(lanes[extra.edge ? Lanes::of(extra.edge) : Lanes(graph).of(extra.turn)].with(extra.fromLane,
                                                                                               extra.toLane));
    }
    return {settings, KeyIndex(std::move(stretches)), KeyIndex(std::move(lanes))};
}

} // namespace kerbside
