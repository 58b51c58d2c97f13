#include "core/editing/control_editing.h"

#include "core/anchors/junction_anchors.h"
#include "core/anchors/lane_anchors.h"
#include "core/anchors/road_anchors.h"
#include "core/base/input_error.h"
#include "core/editing/junction_editing.h"
#include "core/network/control/signal_plans.h"
#include "core/project/edit_checks.h"
#include "core/project/edit_list.h"
#include "core/runtime/network/lane_id.h"

#include <algorithm>

namespace kerbside {
namespace {

/// The junction, and any others that share its signals.
std::vector<JunctionId> workingWith(const Graph& graph, JunctionId junction)
{
    const SignalId set = signalSetAt(graph, junction);
    return set ? graph.signalSets[set].junctions : std::vector{junction};
}

bool isAmong(const Graph& graph, const JunctionEdit& edit, const std::vector<JunctionId>& junctions)
{
    return std::ranges::count(junctions, findJunction(graph, edit)) > 0;
}

/// The junction's edit, which is added with its present control where there is none.
JunctionEdit& editOf(Project& project, const Graph& graph, JunctionId id)
{
    const Junction& junction = graph.junctions[id];
    if (junction.arms < 3) {
        throw InputError("only a junction of three roads or more has a control");
    }
    std::vector<JunctionEdit>& all = project.junctions;
    const auto found =
        std::ranges::find_if(all, [&](const JunctionEdit& edit) { return isAmong(graph, edit, {id}); });
    if (found != all.end()) {
        return *found;
    }
    const auto isTaken = [&all](const std::string& name) {
        return std::ranges::find(all, name, &JunctionEdit::id) != all.end();
    };
    return all.emplace_back(
        JunctionEdit{freshId("junction", "", junction.pos, isTaken), tidied(junction.pos), junction.control});
}

} // namespace

SignalId signalSetAt(const Graph& graph, JunctionId junction)
{
    for (const SignalId id : graph.signalSets.ids()) {
        if (std::ranges::count(graph.signalSets[id].junctions, junction) > 0) {
            return id;
        }
    }
    return {};
}

void setJunctionControl(Project& project, const Bake& bake, JunctionId junction, Control control)
{
    for (const JunctionId id : workingWith(*bake.graph, junction)) {
        if (id == junction || bake.graph->junctions[id].arms > 2) {
            JunctionEdit& edit = editOf(project, *bake.graph, id);
            edit = edit.control == control ? edit : JunctionEdit{edit.id, edit.pos, control};
        }
    }
}

void setMainRoad(Project& project, const Bake& bake, EdgeId approach, bool isMain)
{
    const Graph& graph = *bake.graph;
    const JunctionId id = graph.edges[approach].to;
    const Junction& junction = graph.junctions[id];
    std::vector<ApproachAnchor> main;
    for (const EdgeId edge : junction.in) {
        if (edge == approach ? isMain : std::ranges::count(junction.mainRoad, edge) > 0) {
            main.push_back(anchorApproach(graph, edge));
        }
    }
    if (main.empty() || main.size() == junction.in.size()) {
        throw InputError("one approach must be the main road, and one must give way");
    }
    setJunctionControl(project, bake, id, Control::GiveWay);
    editOf(project, graph, id).mainRoad = main;
}

bool hasChosenControl(const Project& project, const Bake& bake, JunctionId junction)
{
    const std::vector<JunctionId> together = workingWith(*bake.graph, junction);
    return std::ranges::any_of(
        project.junctions, [&](const JunctionEdit& edit) { return isAmong(*bake.graph, edit, together); });
}

void resetJunction(Project& project, const Bake& bake, JunctionId junction)
{
    const std::vector<JunctionId> together = workingWith(*bake.graph, junction);
    std::erase_if(project.junctions,
                  [&](const JunctionEdit& edit) { return isAmong(*bake.graph, edit, together); });
}

std::optional<SignalPlan> designedPlan(const Project& project, const Bake& bake, SignalId set)
{
    for (const JunctionId junction : bake.graph->signalSets[set].junctions) {
        for (const JunctionEdit& edit : project.junctions) {
            if (edit.plan && isAmong(*bake.graph, edit, {junction})) {
                return planFromEdit(*bake.graph, set, *edit.plan);
            }
        }
    }
    return std::nullopt;
}

void setSignalPlan(Project& project, const Bake& bake, SignalId set, const std::optional<SignalPlan>& plan)
{
    const Graph& graph = *bake.graph;
    const std::vector<JunctionId>& junctions = graph.signalSets[set].junctions;
    const std::optional<PlanEdit> own = plan ? std::optional(editFromPlan(graph, set, *plan)) : std::nullopt;
    checkJunction({.plan = own});
    for (JunctionEdit& edit : project.junctions) {
        if (isAmong(graph, edit, junctions)) {
            edit.plan.reset();
        }
    }
    if (own) {
        const JunctionId fork =
            std::ranges::max(junctions, {}, [&graph](JunctionId id) { return graph.junctions[id].arms; });
        editOf(project, graph, fork).plan = own;
    }
}

std::vector<LanePair> laneLinksOf(const Graph& graph, EdgeId from, EdgeId to)
{
    std::vector<LanePair> pairs;
    for (const TurnId turn : graph.edges[from].exits) {
        if (graph.turns[turn].to == to) {
            Lanes(graph).forEachWayThrough(turn, [&pairs](const LaneTurn& way) {
                pairs.push_back({way.fromLane, way.toLane});
            });
        }
    }
    return pairs;
}

void setLaneLinks(Project& project, const Bake& bake, EdgeId from, EdgeId to, std::vector<LanePair> pairs)
{
    const Graph& graph = *bake.graph;
    if (graph.edges[from].to != graph.edges[to].from) {
        throw InputError("those two lanes do not meet at a junction");
    }
    std::ranges::sort(pairs);
    const Edit edit =
        checkEdit({.what = TurnEdit{anchorSpot(*bake.level, graph, {from, graph.edges[from].lane.lengthM()}),
                                    anchorSpot(*bake.level, graph, {to, 0}), !pairs.empty(), pairs}});
    removeEdits<TurnEdit>(project.edits,
                          [&](const TurnEdit& turn) { return isTurnBetween(turn, bake, from, to); });
    addEdit(project.edits, edit);
}

} // namespace kerbside
