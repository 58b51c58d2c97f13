#include "core/network/build_graph.h"

#include "core/base/input_error.h"
#include "core/base/parallel.h"
#include "core/graph/map_edge.h"
#include "core/network/control/junction_control.h"
#include "core/network/key_graph.h"
#include "core/network/layout/cut_roads.h"
#include "core/network/layout/joint_edits.h"
#include "core/network/layout/lanes.h"
#include "core/network/layout/limits.h"
#include "core/network/layout/strip_keys.h"
#include "core/network/moves/join_turns.h"
#include "core/network/problems/likely_bounds.h"
#include "core/network/problems/problems.h"
#include "core/network/problems/width_limits.h"
#include "core/network/turns/turn_memory.h"
#include "core/project/vehicle_types.h"
#include "core/roads/road_rules.h"
#include "core/runtime/network/lane_id.h"

#include <fmt/core.h>

#include <algorithm>

namespace kerbside {
namespace {

TracedRoads traceRoads(const Level& level, const Settings& settings, const Progress& progress)
{
    TracedRoads roads(level.roads.size());
    parallelFor<RoadId>(roads.size(), progress, [&](RoadId id) {
        roads[id] = traceRoad(level.roads[id], roadWidthM(level.roads[id], settings));
    });
    return roads;
}

void setAsideShutRoads(const Level& level, const CabSettings& cab, TracedRoads& roads, Graph& graph)
{
    for (const RoadId id : roads.ids()) {
        const std::optional<Problem> tooNarrow = findWidthLimit(level, id, cab);
        if (tooNarrow) {
            graph.problems.push_back(*tooNarrow);
        }
        if (level.roads[id].shut || (tooNarrow && roads[id].usable())) {
            graph.shutRoads.push_back({id, std::move(roads[id].line.points)});
            roads[id] = {};
        }
    }
}

void refuseOverlongStrips(const Level& level, const Layout& layout)
{
    for (const Strip& strip : layout.strips) {
        if (strip.drawn.lengthM() > limits::stretchM) {
            throw InputError(level.source, roadLabel(level.roads[strip.road]),
                             fmt::format("it runs {:.0f} km without a junction, and the limit is {:.0f} km. "
                                         "Check the level's frame and unit",
                                         strip.drawn.lengthM() / 1000, limits::stretchM / 1000));
        }
    }
}

void shapeStrips(const Level& level, const Settings& settings, const Progress& progress, Layout& layout)
{
    const double radiusM = designRadiusM(settings);
    parallelFor<StretchId>(layout.strips.size(), progress, [&](StretchId id) {
        shapeStrip(layout.strips[id], level.roads[layout.strips[id].road], settings, radiusM);
    });
}

void addJunctions(const Layout& layout, const JunctionPlan& plan, Graph& graph)
{
    for (const PlannedJunction& junction : plan.junctions) {
        Vec3 sum;
        for (const JointId joint : junction.joints) {
            sum = sum + layout.joints[joint].pos;
        }
        graph.junctions.add({.pos = sum * (1.0 / static_cast<double>(junction.joints.size())),
                             .arms = static_cast<int>(junction.arms.size())});
    }
}

void addEdges(const Layout& layout, const JunctionPlan& plan, Graph& graph)
{
    graph.stretches.reserve(layout.strips.size());
    graph.edges.reserve(2 * layout.strips.size());
    const auto addEdge = [&](Pass pass) {
        const JunctionId from = plan.junctionOf[layout.startOf(pass)];
        const JunctionId to = plan.junctionOf[layout.endOf(pass)];
        const EdgeId id = graph.edges.add(
            {.from = from, .to = to, .road = layout.strips[pass.strip].road, .stretch = pass.strip});
        for (std::size_t number = 1; number < layout.laneCount(pass); ++number) {
            const auto own = static_cast<std::uint8_t>(number);
            graph.extraLanes.push_back({.edge = id, .fromLane = own, .toLane = own});
        }
        graph.junctions[from].out.push_back(id);
        graph.junctions[to].in.push_back(id);
        return id;
    };
    for (const StretchId id : layout.strips.ids()) {
        const Strip& strip = layout.strips[id];
        Stretch stretch{.road = strip.road,
                        .from = plan.junctionOf[strip.joints[0]],
                        .to = plan.junctionOf[strip.joints[1]],
                        .oneWay = strip.oneWay,
                        .roadFromM = strip.roadM[0],
                        .roadToM = strip.roadM[1]};
        if (!plan.setbacks.inside[id]) {
            stretch.forward = addEdge({id, false});
        }
        if (!plan.setbacks.inside[id] && !strip.oneWay) {
            stretch.backward = addEdge({id, true});
            graph.edges[stretch.forward].opposite = stretch.backward;
            graph.edges[stretch.backward].opposite = stretch.forward;
        }
        graph.stretches.add(std::move(stretch));
    }
}

void layLanes(const Level& level, const Layout& layout, const Setbacks& setbacks, const Settings& settings,
              const Recall& recall, const Progress& progress, Graph& graph)
{
    const Graph& earlier = recall.earlierGraph;
    Table<StretchId, Key> stripKeys(graph.stretches.size());
    Table<EdgeId, Key> edgeKeys(graph.edges.size());
    const auto lay = [&](EdgeId id, std::size_t number) {
        const Edge& edge = graph.edges[id];
        const Pass pass{edge.stretch, id == graph.stretches[edge.stretch].backward};
        const EdgeId same = recall.earlier.edges.find(edgeKeys[id]);
        return same && number < Lanes(earlier).count(same)
                   ? Lanes(earlier)[Lanes(earlier).of(same, number)]
                   : layLane(layout, pass, number, setbacks.atEndsM[edge.stretch], level.roads[edge.road],
                             settings);
    };
    parallelFor<StretchId>(layout.strips.size(), progress, [&](StretchId id) {
        Stretch& stretch = graph.stretches[id];
        stripKeys[id] = layout.strips[id].key;
        const StretchId same = recall.earlier.strips.find(stripKeys[id]);
        stretch.centre = same ? earlier.stretches[same].centre : roundedCentre(layout.strips[id]);
        for (const EdgeId edge : {stretch.forward, stretch.backward}) {
            if (edge) {
                edgeKeys[edge] = stripKeys[id].with(edge == stretch.backward, setbacks.atEndsM[id][0],
                                                    setbacks.atEndsM[id][1]);
                graph.edges[edge].lane = lay(edge, 0);
            }
        }
    });
    parallelFor<std::size_t>(graph.extraLanes.size(), progress, [&](std::size_t index) {
        ExtraLane& outer = graph.extraLanes[index];
        outer.lane = lay(outer.edge, outer.toLane);
    });
    recall.own.strips = KeyIndex(std::move(stripKeys));
    recall.own.edges = KeyIndex(std::move(edgeKeys));
}

std::vector<Problem> findEdgeAndCutOffRoads(const Level& level, const SegmentIndex& segments,
                                            const RuleSettings& rules, Bounds bounds, Graph& graph)
{
    // A few roads that stop near the rim may be faults in the map. This many are the work of whatever cut it
    // out.
    constexpr std::ptrdiff_t leastCutRoads = 8;
    graph.bounds = level.bounds;
    graph.cutOffByMapEdge = cutOffByMapEdge(graph.bounds, graph);
    graph.likelyBounds = likelyBounds(level, graph, segments);
    if (std::ranges::all_of(graph.edges, [](const Edge& edge) { return edge.reach == Reach::Served; })) {
        return {};
    }
    const CauseFinder causes(level, graph, rules);
    std::vector<Problem> problems = findCutOffRoads(level, graph, causes);
    if (bounds == Bounds::Drawn || std::ranges::count(problems, "extract", &Problem::cause) < leastCutRoads) {
        return problems;
    }
    graph.bounds = graph.likelyBounds;
    graph.cutOffByMapEdge = causes.cutOffByLikelyBounds();
    return findCutOffRoads(level, graph, causes);
}

std::vector<Problem> findFaultyRoads(const Level& level, const Layout& layout, const Graph& graph,
                                     const Settings& settings)
{
    std::vector<Problem> problems;
    for (const std::vector<Problem>& found :
         {findWrongWayRoundabouts(level, layout, settings.rules.driveOn), findTightCorners(level, layout),
          findUnusedRoads(level, graph), findNarrowLanes(level, layout, settings),
          findCrowdedJunctions(level, graph)}) {
        problems.insert(problems.end(), found.begin(), found.end());
    }
    return problems;
}

} // namespace

Graph buildGraph(const Level& level, const Settings& settings, const Edits& edits, const Progress& progress,
                 const Graph* earlier, Bounds bounds, const std::vector<JunctionEdit>& junctions)
{
    Graph graph;
    progress.report("Finding junctions", 0);
    TracedRoads roads = traceRoads(level, settings, progress);
    setAsideShutRoads(level, settings.cab, roads, graph);
    const SegmentIndex segments(roads);
    std::vector<Meeting> meetings = findMeetings(level, roads, segments, settings.rules, progress);
    addWelds(level, roads, edits, meetings, graph.problems);
    Layout layout = cutRoads(level, roads, meetings, settings.rules);
    refuseOverlongStrips(level, layout);
    separateJoints(edits, layout, graph.problems);
    keyStrips(level, progress, layout);
    shapeStrips(level, settings, progress, layout);

    progress.report("Fitting turns", 0.15);
    const Bans bans(level, layout, graph.problems);
    const auto memory = std::make_shared<TurnMemory>();
    const Graph noGraph;
    const TurnMemory noMemory;
    const bool recalls = keysUnder(settings, earlier) != nullptr && earlier->turnMemory;
    const Recall recall{recalls ? *earlier : noGraph, recalls ? *earlier->turnMemory : noMemory, *memory};
    JunctionPlan plan = planJunctions(level, layout, bans, settings, recall, progress);

    progress.report("Laying lanes", 0.35);
    addJunctions(layout, plan, graph);
    addEdges(layout, plan, graph);
    layLanes(level, layout, plan.setbacks, settings, recall, progress, graph);

    progress.report("Joining turns", 0.45);
    joinTurns(level, layout, bans, plan, settings, edits, recall, progress, graph);

    controlJunctions(level, settings, junctions, graph);
    graph.turnMemory = memory;
    std::vector<Problem> misses;
    std::vector<Problem> cutOff;
    std::vector<Problem> faults;
    sideBySide([&] { cutOff = findEdgeAndCutOffRoads(level, segments, settings.rules, bounds, graph); },
               [&] {
                   misses = findNearMisses(level, layout, segments, graph, settings.rules);
                   faults = findFaultyRoads(level, layout, graph, settings);
                   graph.keys = std::make_shared<const GraphKeys>(keyGraph(graph, settings));
                   // A city's workings take as long to free as its cut-off roads take to explain.
                   plan = {};
                   layout = {};
               });
    for (std::vector<Problem>* found : {&misses, &cutOff, &faults}) {
        std::ranges::move(*found, std::back_inserter(graph.problems));
    }
    return graph;
}

} // namespace kerbside
