#include "core/town/vehicle_parts.h"

#include "core/base/units.h"
#include "core/graph/map_edge.h"
#include "core/town/part_writer.h"
#include "core/vehicles/services.h"

namespace kerbside {
namespace {

/// Cars come on and go off this far from the end of a road, clear of where others turn round.
constexpr double gateInsetM = 20;
constexpr double shortestGateM = 15;

/// A bake that was put together by hand has only cabs.
Services servicesOf(const Bake& bake)
{
    if (bake.services) {
        return *bake.services;
    }
    VehicleFits fits;
    fits.add({{"cab", bake.settings.cab}});
    return {.fits = std::make_shared<const VehicleFits>(fits),
            .turns = Table<VehicleTypeId, Table<TurnId, bool>>(1)};
}

class VehicleWriter : PartWriter {
public:
    VehicleWriter(flatbuffers::FlatBufferBuilder& into, const Bake& bake)
        : PartWriter(into), m_bake(bake), m_services(servicesOf(bake))
    {
    }

    VehicleParts write()
    {
        VehicleParts parts;
        parts.types = tables(m_services.turns.ids(), [this](VehicleTypeId id) { return type(id); });
        parts.rules = rules();
        std::vector<BusLine> running = m_services.lines;
        std::erase_if(running, [](const BusLine& line) { return !line.fault.empty(); });
        parts.busRoutes = tables(running, [this](const BusLine& line) { return busRoute(line); });
        parts.ranks = tables(stands(StandKind::Rank), [this](const Stand& stand) { return rank(stand); });
        parts.starts =
            anyStructs(stands(StandKind::Start), [](const Stand& stand) { return stopOf(stand.stop); });
        const MapGates ends = findMapGates(*m_bake.graph);
        parts.entrances = gates(ends.entrances, false);
        parts.exits = gates(ends.exits, true);
        return parts;
    }

private:
    Offset<schema::VehicleType> type(VehicleTypeId id)
    {
        const auto& [name, size, topSpeedMph] = (*m_services.fits)[id].type;
        const Table<TurnId, bool>& made = m_services.turns[id];
        const auto turns =
            made.empty() ? 0 : builder().CreateVector(std::vector<std::uint8_t>(made.begin(), made.end()));
        return schema::CreateVehicleType(builder(), text(name), size.lengthM, size.widthM, size.wheelbaseM,
                                         size.turningRadiusM, size.accelerationMps2, size.brakingMps2,
                                         size.sidewaysMps2, size.steeringDegPerS, fromMph(topSpeedMph),
                                         turns);
    }

    Offset<schema::FleetRules> rules()
    {
        const Settings& settings = m_bake.settings;
        const FleetSettings& fleet = settings.fleet;
        const auto count = [](std::int64_t value) { return static_cast<std::uint32_t>(value); };
        const auto share = [](runtime::TypeShare one) { return schema::Share(indexOf(one.type), one.share); };
        const auto cabMix = anyStructs(m_services.cabMix, share);
        const auto carMix = anyStructs(m_services.carMix, share);
        const auto profile = fleet.dayProfile.empty() ? 0 : builder().CreateVector(fleet.dayProfile);
        return schema::CreateFleetRules(
            builder(), fleet.stepS, fleet.requestsPerCabHour, fleet.landmarkPercent, fleet.boardingS,
            fleet.gapM, fleet.headwayS, fleet.idling == Idling::Ranks, count(fleet.buses),
            count(fleet.patrols), count(fleet.decisionsPerTick), fleet.adviceEveryS, settings.probe.swerveM,
            settings.review.traceEveryS, count(settings.traffic.cars), indexOf(m_services.patrolType), cabMix,
            carMix, fleet.requestsPerHour.value_or(-1), fleet.patienceS.value_or(-1), profile,
            fleet.clock.startS, fleet.clock.rate);
    }

    Offset<schema::BusRoute> busRoute(const BusLine& line)
    {
        const auto stops = structs(line.calls, [](const BusCall& call) { return stopOf(call.stop.value()); });
        return schema::CreateBusRoute(builder(), 0, text(line.name), indexOf(line.type),
                                      static_cast<std::uint32_t>(line.buses), stops);
    }

    std::vector<Stand> stands(StandKind kind) const
    {
        std::vector<Stand> ofKind = m_bake.stops->stands;
        std::erase_if(ofKind, [kind](const Stand& stand) { return stand.kind != kind; });
        return ofKind;
    }

    Offset<schema::Rank> rank(const Stand& stand)
    {
        const auto bays = structs(rankBays(*m_bake.stops, stand, m_bake.settings),
                                  [](const Stop& bay) { return stopOf(bay); });
        return schema::CreateRank(builder(), text(stand.name), bays);
    }

    /// Through traffic uses no yard and no single track, and mostly uses main roads.
    List<const schema::Gate*> gates(const std::vector<EdgeId>& edges, bool isExit)
    {
        std::vector<schema::Gate> used;
        for (const EdgeId id : edges) {
            const Edge& edge = m_bake.graph->edges[id];
            const Road& road = m_bake.level->roads[edge.road];
            const double lengthM = edge.lane.lengthM();
            const bool isSingleTrack =
                edge.opposite && edge.lane.waypoints.front().widthM < m_bake.settings.roads.singleTrackM;
            if (lengthM >= shortestGateM && road.roadClass != RoadClass::Service && !road.accessOnly &&
                !isSingleTrack) {
                const double insetM = std::min(gateInsetM, lengthM / 2);
                used.emplace_back(indexOf(id), road.roadClass <= RoadClass::Main ? 4 : 1,
                                  isExit ? lengthM - insetM : insetM);
            }
        }
        return anyStructs(used, [](schema::Gate gate) { return gate; });
    }

    const Bake& m_bake;
    Services m_services;
};

} // namespace

VehicleParts writeVehicleParts(flatbuffers::FlatBufferBuilder& builder, const Bake& bake)
{
    return VehicleWriter(builder, bake).write();
}

} // namespace kerbside
