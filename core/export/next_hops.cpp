#include "core/export/next_hops.h"

#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/fares/pricing.h"
#include "core/runtime/routing/search.h"

#include <fmt/core.h>

#include <algorithm>
#include <queue>

namespace kerbside {
namespace {

Travel travelOver(const Lane& lane)
{
    return travelAlong(lane, lane.lengthM());
}

/// Dijkstra's search backwards from the goal, so that each junction's way on is part of one tree.
void fillColumn(const Graph& graph, const Table<EdgeId, Cost>& edgeCosts, JunctionId goal, HopTable& table)
{
    using Entry = std::pair<Cost, JunctionId>;
    Table<JunctionId, Cost> costs(graph.junctions.size(), noRoute);
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    costs[goal] = 0;
    open.emplace(0, goal);
    while (!open.empty()) {
        const auto [cost, junction] = open.top();
        open.pop();
        for (const EdgeId edge : graph.junctions[junction].in) {
            const JunctionId from = graph.edges[edge].from;
            if (cost + edgeCosts[edge] < costs[from]) {
                costs[from] = cost + edgeCosts[edge];
                table.at(from.index(), goal.index()) = static_cast<std::int32_t>(edge.index());
                open.emplace(costs[from], from);
            }
        }
    }
}

/// Adds the edges that the table gives between two junctions.
void follow(const Graph& graph, const HopTable& table, JunctionId from, JunctionId to,
            std::vector<EdgeId>& edges)
{
    while (table.row(from.index())[to.index()] != HopTable::none) {
        edges.emplace_back(static_cast<std::size_t>(table.row(from.index())[to.index()]));
        from = graph.edges[edges.back()].to;
    }
}

/// The index of the first edge that the rules forbid entering, or the number of edges.
std::size_t firstBanned(const Graph& graph, const std::vector<EdgeId>& edges)
{
    StateId state = edges.empty() ? StateId() : Moves::plainState(edges.front());
    for (std::size_t i = 1; i < edges.size(); ++i) {
        const std::span<const Move> moves = graph.moves.from(state);
        const auto move =
            std::ranges::find_if(moves, [&](Move m) { return graph.turns[m.turn].to == edges[i]; });
        if (move == moves.end()) {
            return i;
        }
        state = move->to;
    }
    return edges.size();
}

/// Breaches between junctions, and between stops, where the first and last turns are not the table's choice.
struct Breaches {
    std::size_t count = 0;
    std::string example;

    void check(const Bake& bake, const std::vector<EdgeId>& edges)
    {
        const Graph& graph = *bake.graph;
        const std::size_t at = firstBanned(graph, edges);
        if (at < edges.size() && count++ == 0) {
            const Edge& from = graph.edges[edges[at - 1]];
            const auto road = [&bake](const Edge& edge) { return roadLabel(bake.level->roads[edge.road]); };
            example = from.opposite == edges[at] ? "a U-turn in " + road(from)
                                                 : road(from) + " into " + road(graph.edges[edges[at]]);
        }
    }
};

/// A turn that does not exist is taken to cost nothing.
Travel travelBy(const Graph& graph, const std::vector<EdgeId>& edges, LanePoint from, LanePoint to)
{
    Travel travel = travelAlong(graph.edges[to.edge].lane, to.alongM) -
                    travelAlong(graph.edges[from.edge].lane, from.alongM);
    for (std::size_t i = 0; i + 1 < edges.size(); ++i) {
        travel = travel + travelOver(graph.edges[edges[i]].lane);
        for (const TurnId turn : graph.edges[edges[i]].exits) {
            if (graph.turns[turn].to == edges[i + 1]) {
                travel = travel + travelOver(graph.turns[turn].lane);
            }
        }
    }
    return travel;
}

Breaches breachesBetweenJunctions(const Bake& bake, const HopTable& table)
{
    Breaches breaches;
    std::vector<EdgeId> edges;
    for (const JunctionId from : bake.graph->junctions.ids()) {
        for (const JunctionId to : bake.graph->junctions.ids()) {
            edges.clear();
            follow(*bake.graph, table, from, to, edges);
            breaches.check(bake, edges);
        }
    }
    return breaches;
}

} // namespace

HopTable edgeHops(const Bake& bake, const Progress& progress)
{
    const Moves& moves = bake.graph->moves;
    const Routing& routing = *bake.routing;
    HopTable table(moves.edgeOf.size(), bake.graph->edges.size());
    parallelRuns(table.rows, progress, [&](std::size_t first, std::size_t last) {
        Search search(*bake.graph, routing);
        for (std::size_t source = first; source < last; ++source) {
            search.runToAll(StateId(source));
            const std::span<const Cost> costs = search.costs();
            for (const EdgeId edge : bake.graph->edges.ids()) {
                std::size_t at = edge.index();
                for (const StateId extra : routing.extraStates[edge]) {
                    at = costs[extra.index()] < costs[at] ? extra.index() : at;
                }
                if (costs[at] == noRoute) {
                    continue;
                }
                while (routing.moveFrom[search.lastMoves()[at]].index() != source) {
                    at = routing.moveFrom[search.lastMoves()[at]].index();
                }
                table.at(source, edge.index()) = static_cast<std::int32_t>(at);
            }
        }
    });
    return table;
}

HopTable junctionHops(const Bake& bake, const Progress& progress)
{
    const Graph& graph = *bake.graph;
    Table<EdgeId, Cost> edgeCosts;
    for (const Edge& edge : graph.edges) {
        edgeCosts.add(toCost(travelOver(edge.lane)));
    }
    HopTable table(graph.junctions.size(), graph.junctions.size());
    parallelFor<JunctionId>(table.columns, progress,
                            [&](JunctionId goal) { fillColumn(graph, edgeCosts, goal, table); });
    return table;
}

std::vector<std::string> junctionHopWarnings(const Bake& bake, const HopTable& junctions)
{
    const Graph& graph = *bake.graph;
    const FareSettings& fare = bake.settings.fare;
    const Pricing pricing(bake.settings, bake.zoning);
    Breaches onJourneys;
    std::size_t repriced = 0;
    Money worst = 0;
    std::string worstJourney;
    for (const Journey& journey : bake.journeys->all) {
        const LanePoint from = bake.stops->verdicts[journey.from].stop.value().lanePoint;
        const LanePoint to = bake.stops->verdicts[journey.to].stop.value().lanePoint;
        std::vector<EdgeId> edges{from.edge};
        if (from.edge != to.edge || to.alongM < from.alongM) {
            follow(graph, junctions, graph.edges[from.edge].to, graph.edges[to.edge].from, edges);
            edges.push_back(to.edge);
        }
        onJourneys.check(bake, edges);
        const Money quoted = pricing.fare(journey);
        const Money driven = pricing.fare({journey.from, journey.to, travelBy(graph, edges, from, to)});
        repriced += driven == quoted ? 0 : 1;
        if (std::abs(driven - quoted) > worst) {
            worst = std::abs(driven - quoted);
            worstJourney =
                fmt::format("{} to {}, {} instead of {}", placeLabel(bake.level->places[journey.from]),
                            placeLabel(bake.level->places[journey.to]), fare.show(driven), fare.show(quoted));
        }
    }
    std::vector<std::string> warnings;
    const Breaches between = breachesBetweenJunctions(bake, junctions);
    const std::size_t journeys = bake.journeys->all.size();
    if (between.count + onJourneys.count > 0) {
        warnings.push_back(fmt::format("The junction table breaks a turn ban on {} and {} of {}, such as {}. "
                                       "The edge table keeps every rule.",
                                       counted(between.count, "junction pair"), onJourneys.count,
                                       counted(journeys, "journey"),
                                       between.count > 0 ? between.example : onJourneys.example));
    }
    if (repriced > 0) {
        warnings.push_back(fmt::format("The junction table would change the quote for {} of {}, most for {}. "
                                       "Quote from the generated code or the edge table.",
                                       repriced, counted(journeys, "journey"), worstJourney));
    }
    return warnings;
}

} // namespace kerbside
