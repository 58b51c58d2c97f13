#include "core/routing/blockage.h"

#include "core/geometry/box_index.h"
#include "core/graph/components.h"

#include <fmt/core.h>

#include <algorithm>
#include <limits>
#include <optional>

namespace kerbside {
namespace {

Table<EdgeId, bool> edgesReached(const Graph& graph, EdgeId start)
{
    Table<StateId, bool> states(graph.moves.edgeOf.size());
    spreadFrom(Moves::plainState(start), graph.moves, Table<TurnId, bool>(graph.turns.size(), true), states);
    Table<EdgeId, bool> edges(graph.edges.size());
    for (const StateId state : states.ids()) {
        edges[graph.moves.edgeOf[state]] = edges[graph.moves.edgeOf[state]] || states[state];
    }
    return edges;
}

/// Walks out from the destination, ignoring directions and turn rules, to the first junction that the cab
/// can arrive at. `walked` ends up marking the stretches that are joined to the destination.
std::optional<Blockage> blockedByRule(const Level& level, const Graph& graph,
                                      const Table<EdgeId, bool>& reached, EdgeId goal,
                                      Table<StretchId, bool>& walked)
{
    // A junction, and the edge that leads from it towards the destination, rightly or wrongly.
    std::vector<std::pair<JunctionId, EdgeId>> queue{{graph.edges[goal].from, goal},
                                                     {graph.edges[goal].to, goal}};
    walked[graph.edges[goal].stretch] = true;
    for (std::size_t i = 0; i < queue.size(); ++i) {
        const auto [id, onward] = queue[i];
        const Junction& junction = graph.junctions[id];
        const auto arrival = std::ranges::find_if(junction.in, [&](EdgeId e) { return reached[e]; });
        if (arrival != junction.in.end()) {
            const Edge& next = graph.edges[onward];
            const std::string here = roadInWords(level.roads[graph.edges[*arrival].road]);
            const std::string there = roadInWords(level.roads[next.road]);
            if (next.from != id && !next.opposite) {
                return Blockage{
                    "one-way", *arrival, junction.pos,
                    fmt::format("A cab gets as far as {}, where {} is one-way against it.", here, there)};
            }
            return Blockage{
                "no-turn", *arrival, junction.pos,
                fmt::format("A cab gets as far as {}, but may not turn from it into {}.", here, there)};
        }
        for (const std::vector<EdgeId>* edges : {&junction.in, &junction.out}) {
            for (const EdgeId next : *edges) {
                const Edge& edge = graph.edges[next];
                if (!walked[edge.stretch]) {
                    walked[edge.stretch] = true;
                    queue.emplace_back(edge.from == id ? edge.to : edge.from, next);
                }
            }
        }
    }
    return std::nullopt;
}

struct Gap {
    double lengthM = std::numeric_limits<double>::max();
    StretchId nearSide;
    StretchId farSide;
    Vec3 from;
    Vec3 to;
};

/// Narrows `gap` to the shortest line from a point of one stretch to the line of another.
void narrow(const Graph& graph, StretchId nearSide, StretchId farSide, Gap& gap)
{
    for (const bool fromNear : {true, false}) {
        const std::vector<CentrePoint>& line = graph.stretches[fromNear ? farSide : nearSide].centre;
        for (const CentrePoint& point : graph.stretches[fromNear ? nearSide : farSide].centre) {
            for (std::size_t i = 1; i < line.size(); ++i) {
                const Vec3 foot =
                    mix(line[i - 1].pos, line[i].pos,
                        nearestFraction(line[i - 1].pos.xy(), line[i].pos.xy(), point.pos.xy()));
                if (const double lengthM = (foot - point.pos).length(); lengthM < gap.lengthM) {
                    gap = {lengthM, nearSide, farSide, fromNear ? point.pos : foot,
                           fromNear ? foot : point.pos};
                }
            }
        }
    }
}

Box boxOf(const Stretch& stretch)
{
    Box box;
    for (const CentrePoint& point : stretch.centre) {
        box.include(point.pos.xy());
    }
    return box;
}

Blockage blockedByGap(const Level& level, const Graph& graph, const Table<EdgeId, bool>& reached,
                      EdgeId start, const Table<StretchId, bool>& beyond)
{
    std::vector<Box> boxes(graph.stretches.size());
    for (const EdgeId id : graph.edges.ids()) {
        if (reached[id]) {
            boxes[graph.edges[id].stretch.index()] = boxOf(graph.stretches[graph.edges[id].stretch]);
        }
    }
    const BoxIndex index(boxes);
    Gap gap;
    std::vector<std::size_t> candidates;
    for (const StretchId farSide : graph.stretches.ids()) {
        if (!beyond[farSide]) {
            continue;
        }
        narrow(graph, graph.edges[start].stretch, farSide, gap);
        index.search(boxOf(graph.stretches[farSide]).grown(gap.lengthM), candidates);
        for (const std::size_t nearSide : candidates) {
            narrow(graph, StretchId(nearSide), farSide, gap);
        }
    }
    const Stretch& nearSide = graph.stretches[gap.nearSide];
    const double riseM = gap.to.z - gap.from.z;
    const std::string how =
        std::abs(riseM) > planDistance(gap.from, gap.to)
            ? fmt::format("passes {:.1f} m {}", std::abs(riseM), riseM > 0 ? "above" : "below")
            : fmt::format("is across a gap of {:.1f} m", gap.lengthM);
    return {"gap", reached[nearSide.forward] ? nearSide.forward : nearSide.backward, gap.from,
            fmt::format("A cab gets as far as {}. No road joins it to {}, which {}.",
                        roadInWords(level.roads[nearSide.road]),
                        roadInWords(level.roads[graph.stretches[gap.farSide].road]), how)};
}

} // namespace

Blockage findBlockage(const Level& level, const Graph& graph, LanePoint from, LanePoint to)
{
    const Table<EdgeId, bool> reached = edgesReached(graph, from.edge);
    Table<StretchId, bool> beyond(graph.stretches.size());
    const std::optional<Blockage> rule = blockedByRule(level, graph, reached, to.edge, beyond);
    return rule ? *rule : blockedByGap(level, graph, reached, from.edge, beyond);
}

} // namespace kerbside
