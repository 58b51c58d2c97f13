#include "core/network/problems/problems.h"

#include "core/base/disjoint_sets.h"
#include "core/base/text.h"
#include "core/network/problems/cut_off_causes.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

namespace kerbside {
namespace {

/// Joins those of the edges that `belongs` picks that meet at a junction.
std::map<std::size_t, std::vector<EdgeId>> piecesOf(const Graph& graph, const auto& belongs)
{
    DisjointSets sets(graph.junctions.size());
    for (const EdgeId id : graph.edges.ids()) {
        if (belongs(id)) {
            sets.join(graph.edges[id].from.index(), graph.edges[id].to.index());
        }
    }
    std::map<std::size_t, std::vector<EdgeId>> pieces;
    for (const EdgeId id : graph.edges.ids()) {
        if (belongs(id)) {
            pieces[sets.find(graph.edges[id].from.index())].push_back(id);
        }
    }
    return pieces;
}

/// "Mill Lane and 2 other roads (340 m)".
std::string describePiece(const Level& level, const Graph& graph, const std::vector<EdgeId>& piece,
                          RoadId chief)
{
    std::set<StretchId> stretches;
    std::set<std::string> names;
    for (const EdgeId id : piece) {
        stretches.insert(graph.edges[id].stretch);
        names.insert(roadLabel(level.roads[graph.edges[id].road]));
    }
    double lengthM = 0;
    for (const StretchId id : stretches) {
        lengthM += graph.stretches[id].centre.back().alongM;
    }
    const std::string others = names.size() > 1 ? " and " + counted(names.size() - 1, "other road") : "";
    return fmt::format("{:.0f} m of {}{}", lengthM, roadInWords(level.roads[chief]), others);
}

/// `reach` is absent for a piece that the edge of the map has cut off.
Problem problemFor(std::optional<Reach> reach, const Level& level, const Graph& graph,
                   const std::vector<EdgeId>& piece, const CauseFinder& causes)
{
    // Name the piece after its longest named road.
    const auto prominence = [&](EdgeId id) {
        const Edge& edge = graph.edges[id];
        return std::pair(!level.roads[edge.road].name.empty(), std::llround(edge.lane.lengthM()));
    };
    const Edge& chief = graph.edges[*std::ranges::max_element(
        piece, [&](EdgeId a, EdgeId b) { return prominence(a) < prominence(b); })];
    const std::string what = describePiece(level, graph, piece, chief.road);
    Problem problem{.code = std::string(reach ? reachName(*reach) : "map-edge"),
                    .severity = reach ? Severity::Error : Severity::Note,
                    .pos = chief.lane.at(chief.lane.lengthM() / 2).pos,
                    .road = chief.road,
                    .edges = piece};
    if (!reach) {
        problem.message = fmt::format("The edge of the map cuts off {}, so no cab goes there.", what);
        return problem;
    }
    if (std::ranges::find(graph.moves.served, true) == graph.moves.served.end()) {
        problem.message = fmt::format("No road leads back to itself, so no cab can work {}.", what);
        problem.fix = "Close a loop, or make a road two-way.";
        return problem;
    }
    const CutOffCause cause = causes.causeOf(piece);
    problem.message =
        reach == Reach::Trap
            ? fmt::format("Cabs could drive into {} but never get back, so none enters. {}", what,
                          cause.explanation)
            : fmt::format("No cab can reach {} from the rest of the town. {}", what, cause.explanation);
    problem.fix = cause.advice;
    problem.gapM = cause.gapM;
    problem.cause = cause.code;
    problem.causeAt = cause.at;
    return problem;
}

} // namespace

std::vector<Problem> findCutOffRoads(const Level& level, const Graph& graph, const CauseFinder& causes)
{
    std::vector<Problem> problems;

    const Table<EdgeId, bool>& isCut = graph.cutOffByMapEdge;

    for (const Reach reach : {Reach::Trap, Reach::Island}) {
        const auto belongs = [&](EdgeId id) { return graph.edges[id].reach == reach && !isCut[id]; };
        for (const auto& [first, piece] : piecesOf(graph, belongs)) {
            problems.push_back(problemFor(reach, level, graph, piece, causes));
        }
    }
    for (const auto& [first, piece] : piecesOf(graph, [&isCut](EdgeId id) -> bool { return isCut[id]; })) {
        problems.push_back(problemFor(std::nullopt, level, graph, piece, causes));
    }
    return problems;
}

} // namespace kerbside
