#include "core/driving/cruising.h"

namespace kerbside {
namespace {

bool isSingleTrack(const Edge& edge, const Settings& settings)
{
    return edge.opposite && edge.lane.waypoints.front().widthM < settings.roads.singleTrackM;
}

/// A cab looking for work keeps to through roads, and seldom turns into a yard or a cul-de-sac.
double appealOf(Move move, const Bake& bake)
{
    const Graph& graph = *bake.graph;
    const Turn& turn = graph.turns[move.turn];
    const Edge& edge = graph.edges[turn.to];
    if (edge.reach != Reach::Served && graph.edges[turn.from].reach == Reach::Served) {
        return 0;
    }
    // On a served edge, only the history of a turn rule can leave a cab with no way back.
    double appeal = graph.moves.served[move.to] ? 1 : 1e-12;
    const RoadClass roadClass = bake.level->roads[edge.road].roadClass;
    appeal *= roadClass == RoadClass::Main ? 2 : 1;
    appeal *= roadClass == RoadClass::Service ? 0.1 : 1;
    // With no door to reach, a cab turns into an access-only road only when it has no other way to go.
    const bool entersAccessOnly =
        bake.level->roads[edge.road].accessOnly && !bake.level->roads[graph.edges[turn.from].road].accessOnly;
    appeal *= entersAccessOnly ? 1e-9 : 1;
    appeal *= isSingleTrack(edge, bake.settings) ? 0.1 : 1;
    appeal *= graph.junctions[edge.to].arms == 1 ? 0.05 : 1;
    appeal *= turn.kind == TurnKind::ThreePoint || turn.kind == TurnKind::Loop ? 0.1 : 1;
    return appeal;
}

} // namespace

bool isThroughRoad(const Bake& bake, EdgeId edge)
{
    const Edge& own = bake.graph->edges[edge];
    const Road& road = bake.level->roads[own.road];
    return own.reach == Reach::Served && road.roadClass != RoadClass::Service && !road.accessOnly &&
           bake.graph->junctions[own.to].arms > 1 && bake.graph->junctions[own.from].arms > 1 &&
           !isSingleTrack(own, bake.settings);
}

Move chooseMove(StateId state, const Bake& bake, Random& random)
{
    Move chosen;
    double total = 0;
    for (const Move move : bake.graph->moves.from(state)) {
        const double appeal = appealOf(move, bake);
        total += appeal;
        if (random.fraction() * total < appeal) {
            chosen = move;
        }
    }
    return chosen;
}

} // namespace kerbside
