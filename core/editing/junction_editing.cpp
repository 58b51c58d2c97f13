#include "core/editing/junction_editing.h"

#include "core/anchors/lane_anchors.h"
#include "core/anchors/road_anchors.h"
#include "core/base/input_error.h"
#include "core/project/edit_list.h"

namespace kerbside {
namespace {

/// The direction of a road that runs straight through a junction of one joint, and that road.
std::optional<std::pair<Vec2, RoadId>> throughRoad(const Graph& graph, JunctionId junction)
{
    std::vector<std::pair<Vec2, RoadId>> arms;
    for (const Stretch& stretch : graph.stretches) {
        if (stretch.insideJunction() && stretch.from == junction) {
            return std::nullopt;
        }
        if (stretch.from == junction) {
            arms.emplace_back(directionOn(stretch.centre, 0), stretch.road);
        }
        if (stretch.to == junction) {
            arms.emplace_back(-directionOn(stretch.centre, stretch.centre.back().alongM), stretch.road);
        }
    }
    std::optional<std::pair<Vec2, RoadId>> best;
    // Straight to within 45 degrees. Two arms of one road beat any two of different roads.
    double bestScore = 0.7;
    for (const auto& [one, road] : arms) {
        for (const auto& [other, otherRoad] : arms) {
            const double score = -one.dot(other) + (road == otherRoad && one.dot(other) < -0.7 ? 1 : 0);
            if (arms.size() > 2 && score > bestScore + 1e-6) {
                bestScore = score;
                best = {(one - other).unit(), road};
            }
        }
    }
    return best;
}

} // namespace

void weld(Project& project, Vec3 end, Vec3 target)
{
    const Weld joint{tidied(end), tidied(target)};
    // An island and a near miss may both lead to one gap, each from its own side.
    removeEdits<Weld>(project.edits, [&joint](const Weld& earlier) {
        return earlier == joint || earlier == Weld{joint.target, joint.end};
    });
    addEdit(project.edits, {.what = joint});
}

void weld(Project& project, const Problem& nearMiss)
{
    if (!nearMiss.pos || !nearMiss.looseEnd) {
        throw InputError("only a near miss can be welded");
    }
    weld(project, *nearMiss.looseEnd, *nearMiss.pos * 2 - *nearMiss.looseEnd);
}

bool canSeparate(const Bake& bake, JunctionId junction)
{
    return throughRoad(*bake.graph, junction).has_value();
}

void separate(Project& project, const Bake& bake, JunctionId junction)
{
    const auto through = throughRoad(*bake.graph, junction);
    if (!through) {
        throw InputError("no road runs straight through this junction, so there is nothing to separate");
    }
    const Road& road = bake.level->roads[through->second];
    const SpotAnchor spot{road.id, road.name, tidied(bake.graph->junctions[junction].pos),
                          tidied(atHeight(through->first, 0)).xy()};
    addEdit(project.edits, {.what = Separation{spot}});
}

bool isTurnBetween(const TurnEdit& edit, const Bake& bake, EdgeId from, EdgeId to)
{
    return findSpot(*bake.level, *bake.graph, edit.from).value_or(LanePoint()).edge == from &&
           findSpot(*bake.level, *bake.graph, edit.to).value_or(LanePoint()).edge == to;
}

void setTurnAllowed(Project& project, const Bake& bake, EdgeId from, EdgeId to, bool allowed)
{
    const Graph& graph = *bake.graph;
    if (graph.edges[from].to != graph.edges[to].from) {
        throw InputError("those two lanes do not meet at a junction");
    }
    bool undid = false;
    removeEdits<TurnEdit>(project.edits, [&](const TurnEdit& edit) {
        const bool same = isTurnBetween(edit, bake, from, to);
        // An edit that chose lanes may not have been what allowed the turn.
        undid = undid || (same && edit.allowed != allowed && edit.lanes.empty());
        return same;
    });
    if (!undid) {
        addEdit(project.edits,
                {.what = TurnEdit{anchorSpot(*bake.level, graph, {from, graph.edges[from].lane.lengthM()}),
                                  anchorSpot(*bake.level, graph, {to, 0}), allowed}});
    }
}

} // namespace kerbside
