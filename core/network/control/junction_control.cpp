#include "core/network/control/junction_control.h"

#include "core/anchors/junction_anchors.h"
#include "core/base/text.h"
#include "core/geometry/box_index.h"
#include "core/graph/road_rank.h"
#include "core/network/control/signal_plans.h"
#include "core/network/control/signal_sets.h"
#include "core/runtime/network/lane_id.h"

#include <fmt/core.h>

namespace kerbside {
namespace {

/// A level's own mark may be this far from its junction, and a light or a sign on a map this far.
constexpr double markReachM = 60;
constexpr double roadsideReachM = 40;
/// What stopping and starting again costs at an all-stop.
constexpr double allStopDelayS = 4;

/// The approaches of the highest rank, unless they all have it.
std::vector<EdgeId> usualMainRoad(const Level& level, const Graph& graph, const Junction& junction)
{
    int highest = 0;
    for (const EdgeId edge : junction.in) {
        highest = std::max(highest, approachRank(level, graph, edge));
    }
    std::vector<EdgeId> main = junction.in;
    std::erase_if(main, [&](EdgeId edge) { return approachRank(level, graph, edge) < highest; });
    return main.size() == junction.in.size() ? std::vector<EdgeId>() : main;
}

std::vector<EdgeId> ringInto(const Level& level, const Graph& graph, const Junction& junction)
{
    std::vector<EdgeId> ring = junction.in;
    std::erase_if(ring, [&](EdgeId edge) { return !level.roads[graph.edges[edge].road].roundabout; });
    return ring;
}

/// Of equal roads, the first and whichever faces it.
std::vector<EdgeId> anyMainRoad(const Graph& graph, const Junction& junction)
{
    std::vector<EdgeId> main = junction.in;
    std::erase_if(main, [&](EdgeId edge) {
        return edge != junction.in.front() && !oppose(graph, edge, junction.in.front());
    });
    return main;
}

void setControl(const Level& level, Graph& graph, JunctionId id, Control control)
{
    Junction& junction = graph.junctions[id];
    junction.control = control;
    junction.mainRoad.clear();
    if (control == Control::Roundabout) {
        junction.mainRoad = ringInto(level, graph, junction);
    } else if (control == Control::GiveWay) {
        junction.mainRoad = usualMainRoad(level, graph, junction);
        junction.mainRoad = junction.mainRoad.empty() ? anyMainRoad(graph, junction) : junction.mainRoad;
    }
}

void controlByRoads(const Level& level, Graph& graph)
{
    for (const JunctionId id : graph.junctions.ids()) {
        const Junction& junction = graph.junctions[id];
        if (junction.arms > 2 && !ringInto(level, graph, junction).empty()) {
            setControl(level, graph, id, Control::Roundabout);
        } else if (junction.arms > 2 && !usualMainRoad(level, graph, junction).empty()) {
            setControl(level, graph, id, Control::GiveWay);
        }
    }
}

/// Lights on a map belong to a junction of streets, and not to the mouth of a yard that happens to be nearer.
bool takesRoadsideMark(const Level& level, const Graph& graph, const Junction& junction, Control control)
{
    std::vector<StretchId> streets;
    for (const std::vector<EdgeId>* edges : {&junction.in, &junction.out}) {
        for (const EdgeId edge : *edges) {
            const Edge& own = graph.edges[edge];
            if (level.roads[own.road].roadClass != RoadClass::Service &&
                std::ranges::count(streets, own.stretch) == 0) {
                streets.push_back(own.stretch);
            }
        }
    }
    return control != Control::Signals || (streets.size() > 2 && junction.in.size() > 1);
}

void applyMarks(const Level& level, Graph& graph, ChosenControls& chosen)
{
    std::vector<Box> boxes;
    for (const Junction& junction :
         level.junctions.empty() ? Table<JunctionId, Junction>() : graph.junctions) {
        boxes.push_back(Box::around(junction.pos.xy(), 0));
    }
    const BoxIndex index(boxes);
    std::vector<std::size_t> found;
    std::size_t atNoJunction = 0;
    for (const JunctionMark& mark : level.junctions) {
        double leastM = mark.isRoadside ? roadsideReachM : markReachM;
        JunctionId nearest;
        index.search(Box::around(mark.pos.xy(), leastM), found);
        for (const std::size_t one : found) {
            const Junction& junction = graph.junctions[JunctionId(one)];
            const double awayM =
                mark.isRoadside ? planDistance(junction.pos, mark.pos) : (junction.pos - mark.pos).length();
            if (junction.arms > 2 && awayM < leastM &&
                (!mark.isRoadside || takesRoadsideMark(level, graph, junction, mark.control))) {
                leastM = awayM;
                nearest = JunctionId(one);
            }
        }
        if (nearest) {
            setControl(level, graph, nearest, mark.control);
            chosen[nearest] = nullptr;
        } else if (mark.isRoadside) {
            ++atNoJunction;
        } else {
            graph.problems.push_back(
                {.code = "unused-control",
                 .pos = mark.pos,
                 .message = fmt::format("The level asks for {} here, but no three roads meet within {:g} m.",
                                        controlName(mark.control), markReachM),
                 .fix = "Move the mark to its junction."});
        }
    }
    if (atNoJunction > 0) {
        graph.problems.push_back(
            {.code = "unused-control",
             .severity = Severity::Note,
             .message = fmt::format("{} left out: at no junction of streets, as at a pedestrian crossing.",
                                    counted(atNoJunction, "light or sign", "lights or signs"))});
    }
}

void applyEdit(const Level& level, const JunctionEdit& edit, Graph& graph, ChosenControls& chosen)
{
    const JunctionId id = findJunction(graph, edit);
    if (!id) {
        graph.problems.push_back(
            {.code = "unused-control",
             .pos = edit.pos,
             .message = fmt::format("A junction here was set to {}, but three roads no longer meet.",
                                    controlName(edit.control)),
             .fix = "The choice is kept in the project. Forget it, or mend the roads.",
             .edit = edit.id});
        return;
    }
    setControl(level, graph, id, edit.control);
    chosen[id] = &edit;
    Junction& junction = graph.junctions[id];
    std::vector<EdgeId> main;
    for (const ApproachAnchor& anchor : edit.mainRoad) {
        if (const EdgeId edge = findApproach(graph, junction.in, anchor)) {
            main.push_back(edge);
        }
    }
    junction.mainRoad = edit.control == Control::GiveWay && !main.empty() ? main : junction.mainRoad;
}

/// The time is added at the turn's start, so that a stop before the line is not charged it.
void delayTurn(TurnId id, double seconds, Graph& graph)
{
    const std::size_t firstExtra = graph.edges.size() + graph.turns.size();
    Lanes(graph).forEachLaneOf(id, [&](LaneId lane) {
        Lane& own = lane.index() < firstExtra ? graph.turns[id].lane
                                              : graph.extraLanes[lane.index() - firstExtra].lane;
        for (Waypoint& point : std::span(own.waypoints).subspan(1)) {
            point.afterS += static_cast<float>(seconds);
        }
    });
}

} // namespace

void controlJunctions(const Level& level, const Settings& settings, const std::vector<JunctionEdit>& edits,
                      Graph& graph)
{
    controlByRoads(level, graph);
    ChosenControls chosen;
    applyMarks(level, graph, chosen);
    for (const JunctionEdit& edit : edits) {
        applyEdit(level, edit, graph, chosen);
    }
    gatherSignalSets(level, chosen, settings.rules.driveOn, graph);
    for (const SignalId id : graph.signalSets.ids()) {
        planSignals(level, settings, chosen, id, graph);
    }
    for (const TurnId id : graph.turns.ids()) {
        const Turn& turn = graph.turns[id];
        if (turn.signal) {
            delayTurn(id, graph.signalSets[turn.signal].plan.meanDelayS(turn.signalGroup), graph);
        } else if (graph.junctions[turn.junction].control == Control::AllStop) {
            delayTurn(id, allStopDelayS, graph);
        }
    }
}

} // namespace kerbside
