#include "core/stops/door_problems.h"

#include "core/graph/map_edge.h"

#include <fmt/core.h>

#include <unordered_map>

namespace kerbside {
namespace {

std::string fixFor(const Verdict& verdict)
{
    switch (verdict.refused ? verdict.refused->refusal : Refusal::TooFar) {
    case Refusal::WrongSide:
        return "Move the door beyond the kerb of a lane that passes it.";
    case Refusal::WrongHeight:
        return "Move the door to road level, or raise stops.maxHeightM.";
    case Refusal::Unreachable:
        return "Join its road to the rest of the town in both directions.";
    default:
        return "Move the door nearer a street, or raise stops.maxWalkM.";
    }
}

/// For each edge off the served network, the problem that tells of it.
std::unordered_map<std::size_t, const Problem*> problemsOfEdges(const Graph& graph)
{
    std::unordered_map<std::size_t, const Problem*> found;
    for (const Problem& problem : graph.problems) {
        for (const EdgeId edge : problem.edges) {
            found.emplace(edge.index(), &problem);
        }
    }
    return found;
}

Problem mapEdgeNote(const Level& level, PlaceId id, const char* reason)
{
    return {.code = "map-edge",
            .severity = Severity::Note,
            .pos = level.places[id].pos,
            .message = fmt::format("{} has no stop, since {}.", placeLabel(level.places[id]), reason),
            .place = id};
}

} // namespace

void reportUnserved(const Level& level, const Graph& graph, Stops& stops)
{
    const auto ofEdge = problemsOfEdges(graph);
    for (const PlaceId id : level.places.ids()) {
        const Verdict& verdict = stops.verdicts[id];
        if (verdict.stop) {
            ++stops.served;
            continue;
        }
        const Place& place = level.places[id];
        const auto road =
            verdict.refused ? ofEdge.find(verdict.refused->stop.lanePoint.edge.index()) : ofEdge.end();
        if (isBeyondMapEdge(graph.bounds, place.pos.xy())) {
            stops.problems.push_back(mapEdgeNote(level, id, "it lies beyond the edge of the map"));
            continue;
        }
        if (road != ofEdge.end() && road->second->code == "map-edge") {
            stops.problems.push_back(mapEdgeNote(level, id, "the edge of the map cuts off its road"));
            continue;
        }
        Problem problem{
            .code = "unserved",
            .severity = Severity::Error,
            .pos = place.pos,
            .message = placeLabel(place) + ". " + describeVerdict(stops, id),
            .fix = fixFor(verdict),
            .place = id,
            .cause = std::string(refusalCode(verdict.refused ? verdict.refused->refusal : Refusal::TooFar))};
        if (isBeyondMapEdge(graph.likelyBounds, place.pos.xy())) {
            problem.cause = "extract";
            problem.fix = "It seems to lie beyond where this extract was cut out. If so, mark the edge of "
                          "the map there.";
        } else if (road != ofEdge.end() && !road->second->cause.empty()) {
            problem.cause = road->second->cause;
            problem.causeAt = road->second->causeAt;
        }
        stops.problems.push_back(std::move(problem));
    }
}

} // namespace kerbside
