#include "app/storage/run/street_blob.h"

#include "app/storage/run/town_fields.h"
#include "core/runtime/network/lane_id.h"
#include "core/vehicles/services.h"

#include <algorithm>

namespace kerbside {
namespace {

void describeStreets(auto& archive, auto& graph, auto& stops)
{
    archive(graph.extraLanes, graph.signalSets);
    for (auto& junction : graph.junctions) {
        archive(junction.control, junction.mainRoad);
    }
    for (auto& edge : graph.edges) {
        archive(edge.outerLanes);
    }
    for (auto& turn : graph.turns) {
        archive(turn.laneTurns, turn.signal, turn.signalGroup);
    }
    for (auto& stand : stops.stands) {
        archive(stand.name, stand.lengthM);
    }
}

void require(bool holds)
{
    if (!holds) {
        throw Damaged("its lanes or signals do not hold together");
    }
}

void checkLanes(const Graph& graph)
{
    const Lanes lanes(graph);
    for (const ExtraLane& extra : graph.extraLanes) {
        require(extra.lane.waypoints.size() >= 2 &&
                (extra.edge ? !extra.turn && graph.edges.contains(extra.edge)
                            : graph.turns.contains(extra.turn)));
    }
    for (const EdgeId id : graph.edges.ids()) {
        for (std::size_t number = 1; number < lanes.count(id); ++number) {
            const LaneId lane = lanes.of(id, number);
            require(lane.index() < lanes.size() && lanes.edge(lane) == id && lanes.toLane(lane) == number &&
                    lanes.fromLane(lane) == number &&
                    lanes[lane].waypoints.size() == graph.edges[id].lane.waypoints.size());
        }
    }
    for (const TurnId id : graph.turns.ids()) {
        const Turn& turn = graph.turns[id];
        for (const LaneTurn& way : turn.laneTurns) {
            require(way.lane.index() < lanes.size() && lanes.turn(way.lane) == id &&
                    graph.edges.contains(turn.from) && graph.edges.contains(turn.to) &&
                    lanes.fromLane(way.lane) < lanes.count(turn.from) &&
                    lanes.toLane(way.lane) < lanes.count(turn.to));
        }
        require(!turn.signal || (graph.signalSets.contains(turn.signal) &&
                                 turn.signalGroup < graph.signalSets[turn.signal].groups.size()));
    }
}

void checkControls(const Graph& graph)
{
    const auto isEdge = [&graph](EdgeId edge) { return graph.edges.contains(edge); };
    for (const Junction& junction : graph.junctions) {
        require(junction.control <= Control::Signals && std::ranges::all_of(junction.mainRoad, isEdge));
    }
    for (const SignalSet& set : graph.signalSets) {
        require(!set.junctions.empty() && !set.plan.stages.empty() && set.groups.size() <= mostSignalGroups &&
                std::ranges::all_of(set.junctions,
                                    [&graph](JunctionId id) { return graph.junctions.contains(id); }));
        for (const SignalGroup& group : set.groups) {
            require(isEdge(group.approach) && !group.turns.empty() &&
                    std::ranges::all_of(group.turns,
                                        [&graph](TurnId turn) { return graph.turns.contains(turn); }));
        }
    }
}

} // namespace

void packStreets(ArchiveWriter& archive, const Bake& bake)
{
    describeStreets(archive, *bake.graph, *bake.stops);
    std::vector<std::vector<std::uint8_t>> driven;
    for (const Table<TurnId, bool>& turns :
         bake.services ? bake.services->turns : decltype(Services::turns)()) {
        driven.emplace_back(turns.begin(), turns.end());
    }
    archive(driven);
}

std::shared_ptr<const Services> unpackStreets(ArchiveReader& archive, const Level& level,
                                              const Settings& settings, Graph& graph, Stops& stops)
{
    describeStreets(archive, graph, stops);
    checkLanes(graph);
    checkControls(graph);
    std::vector<std::vector<std::uint8_t>> driven;
    archive(driven);
    Services services{.fits = std::make_shared<const VehicleFits>(fitVehicles(level, graph, settings))};
    driven.resize(services.fits->size());
    for (const std::vector<std::uint8_t>& flags : driven) {
        require(flags.empty() || flags.size() == graph.turns.size());
        Table<TurnId, bool>& turns = services.turns[services.turns.add({})];
        for (const std::uint8_t flag : flags) {
            turns.add(flag != 0);
        }
    }
    return std::make_shared<const Services>(std::move(services));
}

} // namespace kerbside
