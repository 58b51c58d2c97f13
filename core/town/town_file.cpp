#include "core/town/town_file.h"

#include "core/base/input_error.h"
#include "core/conflicts/obstacle_probe.h"
#include "core/graph/graph_hash.h"
#include "core/routing/access_only.h"
#include "core/runtime/base/checksum.h"
#include "core/runtime/town/packed_waypoints.h"
#include "core/runtime/town/town.h"
#include "core/town/fare_parts.h"
#include "core/town/part_writer.h"
#include "core/town/vehicle_parts.h"
#include "core/trips/cruising.h"
#include "core/vehicles/services.h"

#include <unordered_map>

namespace kerbside {
namespace {

std::span<const std::uint8_t> bytesOf(const flatbuffers::FlatBufferBuilder& builder)
{
    return {builder.GetBufferPointer(), builder.GetSize()};
}

/// For each road, the first that has its name. One with no name is a street of its own.
Table<RoadId, RoadId> firstOfEachName(const Level& level)
{
    std::unordered_map<std::string_view, RoadId> byName;
    Table<RoadId, RoadId> firsts;
    for (const RoadId id : level.roads.ids()) {
        const std::string& name = level.roads[id].name;
        firsts.add(name.empty() ? id : byName.try_emplace(name, id).first->second);
    }
    return firsts;
}

class TownWriter : PartWriter {
public:
    TownWriter(flatbuffers::FlatBufferBuilder& into, const Bake& bake, const Progress& progress)
        : PartWriter(into), m_bake(bake), m_graph(*bake.graph), m_conflicts(conflictsOf(bake, progress)),
          m_probe(*bake.level, bake.settings)
    {
    }

    std::string write(const std::vector<Destination>& destinations)
    {
        const auto hash = text(graphHash(m_graph));
        const auto credit = text(m_bake.level->credit);
        const VehicleParts vehicles = writeVehicleParts(builder(), m_bake);
        const auto fares = writeFareParts(builder(), m_bake);
        const auto roadList = roads();
        const auto junctions = tables(m_graph.junctions, [this](const Junction& junction) {
            const schema::Point pos = pointOf(junction.pos);
            const auto mainRoad = junction.mainRoad.empty()
                                      ? 0
                                      : tables(junction.mainRoad, [](EdgeId edge) { return indexOf(edge); });
            return schema::CreateJunction(builder(), &pos, junction.arms,
                                          static_cast<std::uint8_t>(junction.control), mainRoad);
        });
        const auto edges = tables(m_graph.edges.ids(), [this](EdgeId id) { return edge(id); });
        const std::vector<RoadId> accessOnly = accessOnlyRoads(*m_bake.level);
        const auto turns = tables(m_graph.turns.ids(), [&](TurnId id) { return turn(id, accessOnly); });
        const Moves& moves = m_graph.moves;
        const auto states = structs(moves.edgeOf.ids(), [&moves](StateId id) {
            return schema::State(indexOf(moves.edgeOf[id]), moves.first[id.index()], moves.served[id]);
        });
        const auto moveList =
            structs(moves.all, [](Move move) { return schema::Move(indexOf(move.turn), indexOf(move.to)); });
        const auto places = tables(m_bake.level->places.ids(), [this](PlaceId id) { return place(id); });
        const auto named = tables(destinations, [this](const Destination& destination) {
            return schema::CreateDestination(builder(), text(destination.name), indexOf(destination.place));
        });
        const auto sets = tables(m_graph.signalSets, [this](const SignalSet& set) { return signalSet(set); });
        builder().Finish(schema::CreateTown(
            builder(), hash, credit, static_cast<std::uint8_t>(m_bake.level->frame),
            m_bake.settings.rules.driveOn == Side::Right, vehicles.types, vehicles.rules, fares, roadList,
            junctions, edges, turns, states, moveList, static_cast<std::uint32_t>(m_conflicts->regionCount()),
            places, named, 0, vehicles.starts, vehicles.busRoutes, sets, vehicles.ranks, vehicles.entrances,
            vehicles.exits));
        return inEnvelope(bytesOf(builder()));
    }

private:
    static std::string inEnvelope(std::span<const std::uint8_t> town)
    {
        constexpr std::size_t envelopeBytes = 64;
        flatbuffers::FlatBufferBuilder file(town.size() + envelopeBytes);
        file.ForceVectorAlignment(town.size(), 1, sizeof(double));
        const auto body = file.CreateVector(town.data(), town.size());
        schema::FinishTownFileBuffer(
            file, schema::CreateTownFile(file, runtime::townVersion, checksumOf(town), body));
        return {reinterpret_cast<const char*>(file.GetBufferPointer()), file.GetSize()};
    }

    List<Offset<schema::Road>> roads()
    {
        const Table<RoadId, RoadId> streets = firstOfEachName(*m_bake.level);
        return tables(streets.ids(), [&](RoadId road) {
            const auto id = text(m_bake.level->roads[road].id);
            return schema::CreateRoad(builder(), id, text(m_bake.level->roads[road].name),
                                      indexOf(streets[road]));
        });
    }

    Offset<schema::Lane> lane(LaneId id)
    {
        const Lane& line = Lanes(m_graph)[id];
        runtime::packWaypoints(line.waypoints, m_packed);
        const auto waypoints = builder().CreateVector(m_packed);
        const auto conflicts = anyStructs(m_conflicts->conflictsOn(id), [](const Conflict& one) {
            return schema::Conflict(one.fromM, one.toM, indexOf(one.rival), one.rivalFromM, one.rivalToM);
        });
        const auto keepClear = anyStructs(m_conflicts->keepClearOn(id), [](const KeepClear& length) {
            return schema::KeepClear(length.fromM, length.toM, indexOf(length.region));
        });
        const auto swerves = anyStructs(m_probe.swervesOn(line), [](const Swerve& swerve) {
            return schema::Swerve(swerve.overFromM, swerve.overToM, swerve.rampM, swerve.offsetM,
                                  swerve.blocked);
        });
        return schema::CreateLane(builder(), 0, conflicts, keepClear, swerves,
                                  static_cast<float>(m_conflicts->partsAtM(id)), m_conflicts->priorityOf(id),
                                  m_conflicts->isTrackToWaitIn(id), waypoints);
    }

    Offset<schema::Edge> edge(EdgeId id)
    {
        const Edge& own = m_graph.edges[id];
        std::vector<LaneId> fromKerb{Lanes::of(id)};
        fromKerb.insert(fromKerb.end(), own.outerLanes.begin(), own.outerLanes.end());
        const auto lanes = tables(fromKerb, [this](LaneId one) { return lane(one); });
        return schema::CreateEdge(builder(), indexOf(own.from), indexOf(own.to), indexOf(own.road),
                                  indexOf(own.opposite), static_cast<std::uint8_t>(own.reach),
                                  isThroughRoad(m_bake, id), lanes);
    }

    Offset<schema::Turn> turn(TurnId id, const std::vector<RoadId>& accessOnly)
    {
        const Turn& own = m_graph.turns[id];
        const LaneId kerbToKerb = Lanes(m_graph).of(id);
        const auto laneTurn = [&](const LaneTurn& way) {
            return schema::CreateLaneTurn(builder(), way.fromLane, way.toLane, way.weaves,
                                          way.lane == kerbToKerb ? 0 : lane(way.lane));
        };
        const auto ways = own.laneTurns.empty() ? 0 : tables(own.laneTurns, laneTurn);
        return schema::CreateTurn(builder(), indexOf(own.from), indexOf(own.to), indexOf(own.junction),
                                  static_cast<std::uint8_t>(own.kind),
                                  leavesAccessOnlyRoad(accessOnly, m_graph, id), turnAppeal(m_bake, id),
                                  lane(kerbToKerb), ways);
    }

    Offset<schema::Place> place(PlaceId index)
    {
        const Place& own = m_bake.level->places[index];
        const auto id = text(own.id);
        const auto address = text(own.address);
        const auto name = text(own.name);
        const schema::Point door = pointOf(own.pos);
        const std::optional<Stop>& served = m_bake.stops->verdicts[index].stop;
        const schema::Stop stop = stopOf(served.value_or(Stop()));
        return schema::CreatePlace(builder(), id, address, name, &door, own.landmark,
                                   served ? &stop : nullptr, own.demand);
    }

    Offset<schema::SignalSet> signalSet(const SignalSet& set)
    {
        const auto groups = tables(set.groups, [this](const SignalGroup& group) {
            return schema::CreateSignalGroup(builder(), group.across,
                                             tables(group.turns, [](TurnId turn) { return indexOf(turn); }));
        });
        const SignalPlan& plan = set.plan;
        const auto stages = structs(plan.stages, [](const SignalStage& stage) {
            return schema::SignalStage(stage.green, stage.greenS);
        });
        return schema::CreateSignalSet(builder(), groups, stages, plan.amberS, plan.allRedS, plan.offsetS,
                                       plan.actuated);
    }

    const Bake& m_bake;
    const Graph& m_graph;
    std::shared_ptr<const ConflictMap> m_conflicts;
    ObstacleProbe m_probe;
    std::vector<std::uint8_t> m_packed;
};

std::string townBytes(const Bake& bake, const std::vector<Destination>& destinations,
                      const Progress& progress)
{
    flatbuffers::FlatBufferBuilder builder;
    return TownWriter(builder, bake, progress).write(destinations);
}

} // namespace

void requireListedRoute(const Bake& bake)
{
    for (const BusLine& line : bake.services ? bake.services->lines : std::vector<BusLine>()) {
        if (line.id.empty() && !line.fault.empty()) {
            throw InputError(bake.level->source, "fleet.busRoute", line.fault);
        }
    }
}

std::string townFile(const Bake& bake, const std::vector<Destination>& destinations, const Progress& progress)
{
    requireListedRoute(bake);
    return townBytes(bake, destinations, progress);
}

std::shared_ptr<const runtime::Town> runtimeTownOf(const Bake& bake, const Progress& progress)
{
    const std::string bytes = townBytes(bake, landmarkDestinations(bake), progress);
    std::string refusal;
    auto town =
        runtime::loadTown({reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()}, refusal);
    if (!town) {
        throw InputError(bake.level->source, "", refusal);
    }
    return town;
}

} // namespace kerbside
