#include "core/vehicles/bus_lines.h"

#include "core/base/input_error.h"
#include "core/stops/kerb_sides.h"
#include "core/stops/pinned_stops.h"
#include "core/vehicles/listed_route.h"

#include <fmt/core.h>

#include <algorithm>

namespace kerbside {
namespace {

struct LineFault {
    std::string clause;
    std::optional<Vec3> pos;
    /// Wider junctions and corners could mend it.
    bool isTooTight = false;
};

class LineRouter {
public:
    explicit LineRouter(const BusTown& town) : m_town(town), m_router(town.graph, town.routing) {}

    /// Sets the line's legs, and gives its first fault.
    std::optional<LineFault> route(BusLine& line)
    {
        const VehicleFit& fit = m_town.fits[line.type];
        m_barred.clear();
        for (const Move move : m_town.graph.moves.all) {
            m_barred.push_back(fit.fits(move.turn) ? 0 : 1);
        }
        std::optional<LineFault> first;
        for (BusCall& call : line.calls) {
            std::optional<LineFault> fault = settle(call, fit);
            first = first ? first : fault;
        }
        line.legs.clear();
        for (std::size_t i = 0; i < line.calls.size() && line.calls.size() > 1; ++i) {
            const BusCall& from = line.calls[i];
            const BusCall& to = line.calls[(i + 1) % line.calls.size()];
            m_router.bar(m_barred);
            line.legs.push_back(from.stop && to.stop
                                    ? m_router.route(from.stop->lanePoint, to.stop->lanePoint)
                                    : std::nullopt);
            if (!first && !line.legs.back()) {
                first = whyNoWay(from, to, fit);
            }
        }
        const bool moves =
            std::ranges::any_of(line.legs, [](const auto& leg) { return leg && !leg->moves.empty(); });
        return first || moves ? first : LineFault{"it needs two stops or more"};
    }

private:
    /// Slides a stop along its kerb until the whole bus is clear of the junctions.
    std::optional<LineFault> settle(BusCall& call, const VehicleFit& fit) const
    {
        if (!call.stop) {
            return LineFault{fmt::format("no lane runs beside its stop {} any more", call.name)};
        }
        const CabSettings& cab = m_town.fits[cabType].type.size;
        const auto [edge, alongM] = call.stop->lanePoint;
        const double lengthM = m_town.graph.edges[edge].lane.lengthM();
        if (m_town.graph.edges[edge].reach != Reach::Served) {
            return LineFault{
                fmt::format("its stop {} is on a road that cannot be both reached and left", call.name),
                call.stop->pos};
        }
        if (fit.fitsEverywhere) {
            return std::nullopt;
        }
        const double halfM = std::min(fit.type.size.lengthM, lengthM) / 2;
        call.stop =
            stopAt(m_town.stops, {edge, std::clamp(alongM, halfM, lengthM - halfM)}, sideOf(*call.stop));
        if (!hasKerbFor(m_town.graph, *call.stop, fit.type.size.lengthM - cab.lengthM)) {
            return LineFault{
                fmt::format("the kerb at its stop {} is too short for the {}", call.name, fit.type.name),
                call.stop->pos};
        }
        return std::nullopt;
    }

    /// Names the first turn on a cab's way that the bus does not fit.
    LineFault whyNoWay(const BusCall& from, const BusCall& to, const VehicleFit& fit)
    {
        m_router.bar({});
        const std::optional<Route> way = m_router.route(from.stop->lanePoint, to.stop->lanePoint);
        for (const Move move : way ? way->moves : std::vector<Move>()) {
            if (!fit.fits(move.turn)) {
                const std::string why = whyUnfit(m_town.level, m_town.graph, fit, move.turn);
                return {fmt::format("the {} fits no way from {} to {}: {}", fit.type.name, from.name, to.name,
                                    why),
                        m_town.graph.junctions[m_town.graph.turns[move.turn].junction].pos, true};
            }
        }
        return {fmt::format("there is no way from {} to {}", from.name, to.name), from.stop->pos};
    }

    const BusTown& m_town;
    Router m_router;
    std::vector<std::uint8_t> m_barred;
};

BusLine drawnLine(const BusTown& town, const BusRouteEdit& route, LineRouter& router,
                  std::vector<Problem>& problems)
{
    const VehicleTypeId type = fitNamed(town.fits, route.type);
    BusLine line{route.id, route.name, type ? type : cabType, static_cast<std::size_t>(route.buses)};
    for (const BusCallEdit& call : route.calls) {
        line.calls.push_back({call.name, stopOn(town.stops, call.kerb)});
    }
    std::optional<LineFault> fault = router.route(line);
    fault = type ? fault : LineFault{fmt::format("there is no vehicle type \"{}\"", route.type)};
    if (fault) {
        line.fault = fault->clause;
        const std::optional<Vec3> start =
            route.calls.empty() ? std::nullopt : std::optional(route.calls.front().kerb.spot.pos);
        // A route that is still being drawn is no error.
        problems.push_back(
            {.code = "bus-route",
             .severity = route.calls.size() < 2 ? Severity::Warning : Severity::Error,
             .pos = fault->pos ? fault->pos : start,
             .message = fmt::format("Bus route {} does not run, because {}.", route.name, fault->clause),
             .fix = fault->isTooTight
                        ? "Move its stops, give it a smaller vehicle, or lay the junctions out for this one."
                        : "Change its stops or its vehicle type.",
             .edit = route.id,
             .cause = fault->isTooTight ? town.fits[line.type].type.name : ""});
    }
    return line;
}

/// It takes the largest of the bus, the van and the cab that fits.
BusLine listedLine(const BusTown& town, const ServiceOrders& orders, LineRouter& router,
                   std::vector<Problem>& problems)
{
    BusLine listed{.name = "Town service", .buses = static_cast<std::size_t>(orders.listedBuses)};
    try {
        for (const PlaceId place : listedRoute(town.level, town.stops, orders.listedRoute)) {
            listed.calls.push_back({placeLabel(town.level.places[place]), town.stops.verdicts[place].stop});
        }
    } catch (const InputError& error) {
        listed.fault = error.what();
    }
    std::optional<LineFault> busFault;
    for (const char* name : {"bus", "van", "cab"}) {
        BusLine line = listed;
        line.type = fitNamed(town.fits, name);
        if (!line.type || !listed.fault.empty()) {
            continue;
        }
        const std::optional<LineFault> fault = router.route(line);
        if (!fault && busFault) {
            problems.push_back(
                {.code = "bus-route",
                 .severity = Severity::Note,
                 .pos = busFault->pos,
                 .message = fmt::format("The buses of fleet.buses are the size of a {}, because {}.", name,
                                        busFault->clause),
                 .fix = "Draw a bus route over roads that a bus fits."});
        }
        if (!fault) {
            return line;
        }
        busFault = busFault ? busFault : fault;
        listed.fault = line.type == cabType ? fault->clause : "";
    }
    problems.push_back({.code = "bus-route",
                        .severity = Severity::Error,
                        .message = fmt::format("The buses of fleet.buses do not run: {}.", listed.fault),
                        .fix = "Correct fleet.busRoute, or draw a bus route on the map."});
    return listed;
}

} // namespace

std::vector<BusLine> planBusLines(const BusTown& town, const ServiceOrders& orders,
                                  std::vector<Problem>& problems)
{
    std::vector<BusLine> lines;
    if (orders.routes.empty() && orders.listedBuses == 0) {
        return lines;
    }
    LineRouter router(town);
    for (const BusRouteEdit& route : orders.routes) {
        lines.push_back(drawnLine(town, route, router, problems));
    }
    if (orders.listedBuses > 0) {
        lines.push_back(listedLine(town, orders, router, problems));
    }
    return lines;
}

} // namespace kerbside
