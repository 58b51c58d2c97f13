#include "core/editing/road_fixes.h"

#include "core/anchors/road_anchors.h"
#include "core/editing/junction_editing.h"
#include "core/editing/outline_editing.h"
#include "core/editing/road_editing.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace kerbside {
namespace {

/// The stretches that can be walked to from the one nearest a problem, over those that `belongs` to it.
template <class Test>
std::set<StretchId> pieceAt(const Graph& graph, const Problem& problem, const Test& belongs)
{
    std::vector<StretchId> members;
    for (const StretchId id : graph.stretches.ids()) {
        if (belongs(graph.stretches[id])) {
            members.push_back(id);
        }
    }
    const auto apart = [&](StretchId id) {
        const Stretch& stretch = graph.stretches[id];
        return std::pair(stretch.road != problem.road,
                         (nearestOn(stretch.centre, problem.pos->xy()).pos - *problem.pos).length());
    };
    std::set<StretchId> piece;
    if (members.empty()) {
        return piece;
    }
    std::set<JunctionId> junctions{graph.stretches[std::ranges::min(members, {}, apart)].from};
    for (bool grew = true; grew;) {
        grew = false;
        for (const StretchId id : members) {
            const Stretch& stretch = graph.stretches[id];
            if ((junctions.contains(stretch.from) || junctions.contains(stretch.to)) &&
                piece.insert(id).second) {
                junctions.insert({stretch.from, stretch.to});
                grew = true;
            }
        }
    }
    return piece;
}

Fix stepFix(const Bake& bake, Vec3 end, Vec3 target)
{
    const auto slope = [&bake, end, target](Project& project) {
        const Graph& graph = *bake.graph;
        for (const StretchId id : graph.stretches.ids()) {
            const Stretch& stretch = graph.stretches[id];
            if (graph.junctions[stretch.from].pos == end || graph.junctions[stretch.to].pos == end) {
                slopeEndTo(project, bake, id, end.xy(), target.z);
            }
        }
        weld(project, atHeight(end.xy(), target.z), target);
    };
    return {fmt::format("Slope the end {} {:.1f} m", end.z > target.z ? "down" : "up",
                        std::abs(end.z - target.z)),
            "Slope the ends to meet", false, slope};
}

Fix turnFix(const Bake& bake, std::array<Vec3, 2> ends)
{
    const auto allow = [&bake, ends](Project& project) {
        const Graph& graph = *bake.graph;
        for (const ClosedTurn& turn : graph.closedTurns) {
            if (graph.edges[turn.from].lane.waypoints.back().pos == ends.front() &&
                graph.edges[turn.to].lane.waypoints.front().pos == ends.back()) {
                setTurnAllowed(project, bake, turn.from, turn.to, true);
            }
        }
    };
    return {"Allow the turn", "Allow the turns", true, allow};
}

} // namespace

std::vector<Fix> causeFixes(const Bake& bake, const Problem& problem)
{
    if (problem.cause == "extract") {
        const std::string label = "Mark the edge of the map";
        return {{label, label, false,
                 [&bake](Project& project) { drawMapEdge(project, bake.graph->likelyBounds); }, true}};
    }
    if (!problem.causeAt) {
        return {};
    }
    const std::array<Vec3, 2> at = *problem.causeAt;
    const auto join = [at](Project& project) { weld(project, at.front(), at.back()); };
    if (problem.cause == "gap") {
        return {{"Weld the gap", "Weld the gaps", false, join}};
    }
    if (problem.cause == "barrier") {
        return {{"Let cabs through the barrier", "Let cabs through the barriers", true, join}};
    }
    if (problem.cause == "step") {
        return {stepFix(bake, at.front(), at.back())};
    }
    return problem.cause == "banned-turn" ? std::vector{turnFix(bake, at)} : std::vector<Fix>();
}

std::vector<Fix> cutOffFixes(const Bake& bake, const Problem& problem)
{
    // Beyond this it is a district, and no one click is likely to be what the designer wants.
    constexpr std::size_t mostStretches = 12;
    const Graph& graph = *bake.graph;
    std::set<StretchId> piece;
    for (const EdgeId edge : problem.edges) {
        piece.insert(graph.edges[edge].stretch);
    }
    const auto changeTo = [&bake, piece](Flow flow) {
        return [&bake, piece, flow](Project& project) {
            for (const StretchId id : piece) {
                if (const Stretch& stretch = bake.graph->stretches[id];
                    stretch.oneWay || flow == Flow::Closed) {
                    changeRoad(project, bake, {stretch.road, id}, {.flow = flow});
                }
            }
        };
    };
    const auto isOneWayStretch = [&graph](StretchId id) { return graph.stretches[id].oneWay; };
    const auto isPartlyServed = [&graph](StretchId id) {
        const Stretch& stretch = graph.stretches[id];
        return graph.edges[stretch.forward].reach == Reach::Served ||
               (stretch.backward && graph.edges[stretch.backward].reach == Reach::Served);
    };
    std::vector<Fix> fixes{
        {"Leave it unused", "Leave them unused", false, [&bake, problem](Project& project) {
             ignoreProblem(project, bake, problem, "Cabs need not go there");
         }}};
    if (piece.size() <= mostStretches && std::ranges::any_of(piece, isOneWayStretch)) {
        fixes.push_back({"Make it two-way", "Make them two-way", true, changeTo(Flow::TwoWay)});
    }
    if (piece.size() <= mostStretches && piece.size() < graph.stretches.size() &&
        std::ranges::none_of(piece, isPartlyServed)) {
        fixes.push_back({"Close it", "Close them", true, changeTo(Flow::Closed)});
    }
    return fixes;
}

Fix roundaboutFix(const Bake& bake, const Problem& problem)
{
    // Only the parts that run the wrong way are reversed.
    const auto reverse = [&bake, problem](Project& project) {
        const Graph& graph = *bake.graph;
        std::set<std::string> done;
        const auto onRing = [&bake](const Stretch& stretch) {
            return bake.level->roads[stretch.road].roundabout;
        };
        for (const StretchId id : pieceAt(graph, problem, onRing)) {
            const Stretch& stretch = graph.stretches[id];
            const CentrePoint& middle = stretch.centre[(stretch.centre.size() - 1) / 2];
            const double sense =
                (middle.pos - *problem.pos).xy().cross(directionOn(stretch.centre, middle.alongM));
            if (sense * sideSign(bake.settings.rules.driveOn) > 0 &&
                done.insert(bake.level->roads[stretch.road].id).second) {
                changeRoad(project, bake, {stretch.road}, {.flow = Flow::Against});
            }
        }
    };
    return {"Reverse it", "Reverse them", false, reverse};
}

} // namespace kerbside
