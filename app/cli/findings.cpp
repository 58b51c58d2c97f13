#include "app/cli/findings.h"

#include "app/cli/terminal.h"
#include "core/base/text.h"
#include "core/export/json_parts.h"
#include "core/graph/junction_name.h"
#include "core/report/causes.h"
#include "core/review/congestion.h"
#include "core/run/waits.h"

#include <fmt/core.h>

#include <algorithm>

namespace kerbside::cli {
namespace {

/// A review sorts its incidents only when it is finished, and that of a snapshot never is.
std::vector<Incident> incidentsByTime(const Review& review)
{
    std::vector<Incident> incidents = review.incidents();
    std::ranges::stable_sort(incidents, {}, &Incident::t);
    return incidents;
}

/// The rest are counted, and are all in the JSON.
constexpr std::size_t mostShown = 5;

void writeErrors(JsonWriter& json, const ReviewFigures& figures)
{
    constexpr int decimals = 5;
    for (const auto& [key, error] :
         {std::pair("laneErrorM", figures.lane), {"waypointErrorM", figures.waypoint}}) {
        json.key(key).beginObject().key("median").number(error.medianM, decimals);
        json.key("p99").number(error.p99M, decimals).key("max").number(error.maxM, decimals);
        json.key("mean").number(error.meanM, decimals).end();
    }
    json.key("samples").integer(figures.samples).key("drivenM").number(figures.drivenM, 1);
}

void writeIncident(JsonWriter& json, const Incident& incident, const VehicleNames& names)
{
    json.beginObject().key("kind").text(incident.kind).key("vehicle").text(names[incident.vehicle]);
    json.key("t")
        .number(incident.t)
        .key("endT")
        .number(incident.endT)
        .key("worstT")
        .number(incident.worstT)
        .key("pos")
        .position(incident.pos);
    json.key("believedPos").position(incident.believedPos).key("edge").id(incident.edge);
    json.key("size").number(incident.size).key("unit").text(incident.unit).key("others").beginArray();
    for (const VehicleId other : incident.others) {
        json.text(names[other]);
    }
    json.end().key("message").text(incident.message);
    json.key("cause").text(incident.cause).key("fix").text(incident.fix).end();
}

/// Those that were driven, by their greatest lane error.
template <class IdType>
std::vector<IdType> worstFirst(const Table<IdType, ReviewFigures>& figures)
{
    std::vector<IdType> ids;
    for (const IdType id : figures.ids()) {
        if (figures[id].samples > 0) {
            ids.push_back(id);
        }
    }
    std::ranges::stable_sort(ids, std::greater(), [&figures](IdType id) { return figures[id].lane.maxM; });
    return ids;
}

std::string showError(const LaneErrorFigures& error)
{
    return fmt::format("median {:.3f} m, p99 {:.3f} m, max {:.3f} m", error.medianM, error.p99M, error.maxM);
}

void printVehicles(const Review& review)
{
    const Table<VehicleId, ReviewFigures> figures = review.vehicleFigures();
    const std::vector<VehicleId> worst = worstFirst(figures);
    for (std::size_t i = 0; i < std::min(worst.size(), mostShown); ++i) {
        const ReviewFigures& own = figures[worst[i]];
        printLine(fmt::format("{:<8} {}: {} at {:.1f} s; {}", i == 0 ? "Worst" : "", review.names()[worst[i]],
                              showError(own.lane), own.worstT, counted(own.incidents, "incident")));
    }
}

/// Incidents with one cause are listed together, with the cause and the fix said once.
void printIncidents(const Bake& bake, std::span<const Incident> incidents)
{
    for (const Cause& cause : causesOf(incidents)) {
        const std::vector<const Incident*>& group = cause.incidents;
        printLine();
        for (const Incident* incident : std::span(group).first(std::min(group.size(), mostShown))) {
            printLine(fmt::format("  [{}] at {:.1f} s, {}: {}", incident->kind, incident->t,
                                  showPosition(bake, incident->pos), incident->message));
        }
        if (group.size() > mostShown) {
            printLine(fmt::format("  and {} more; --json lists them all", group.size() - mostShown));
        }
        printLine("    Likely cause: " + group.front()->cause);
        printLine("    Usual fix: " + group.front()->fix);
    }
}

} // namespace

void writeFindings(JsonWriter& json, const Bake& bake, const Review& review)
{
    constexpr std::size_t mostEdges = 20;
    writeErrors(json, review.fleetFigures());
    json.key("incidentKinds").beginArray();
    for (const std::string_view kind : incidentKinds) {
        json.text(kind);
    }
    json.end().key("incidents").beginArray();
    const std::vector<Incident> incidents = incidentsByTime(review);
    for (const Incident& incident : incidents) {
        writeIncident(json, incident, review.names());
    }
    json.end().key("causes").beginArray();
    for (const Cause& cause : causesOf(incidents)) {
        json.beginObject().key("cause").text(cause.worst->cause).key("fix").text(cause.worst->fix);
        json.key("incidents").integer(cause.incidents.size()).key("vehicles").integer(cause.vehicleCount());
        json.key("worst").integer(cause.worst - incidents.data()).end();
    }
    json.end().key("byVehicle").beginArray();
    const Table<VehicleId, ReviewFigures> vehicles = review.vehicleFigures();
    for (const VehicleId id : vehicles.ids()) {
        writeErrors(json.beginObject().key("vehicle").text(review.names()[id]), vehicles[id]);
        json.key("incidents").integer(vehicles[id].incidents).end();
    }
    json.end().key("worstEdges").beginArray();
    const Table<EdgeId, ReviewFigures> edges = review.edgeFigures();
    const std::vector<EdgeId> worst = worstFirst(edges);
    for (const EdgeId id : std::span(worst).first(std::min(worst.size(), mostEdges))) {
        writeRoadMembers(json.beginObject().key("edge").id(id),
                         bake.level->roads[bake.graph->edges[id].road]);
        writeErrors(json, edges[id]);
        json.key("incidents").integer(edges[id].incidents).end();
    }
    json.end().key("worstJunctions").beginArray();
    for (const auto& [id, total] : worstJunctions(*bake.graph, review.congestion(), false, mostEdges)) {
        json.beginObject()
            .key("junction")
            .id(id)
            .key("name")
            .text(junctionInWords(*bake.level, *bake.graph, id));
        json.key("pos").position(bake.graph->junctions[id].pos).key("vehicles").number(total.vehicles, 0);
        json.key("delayS").number(total.delayS, 0).key("meanDelayS").number(total.meanDelayS(), 1);
        json.key("longestQueueM").number(total.longestQueueM, 1).end();
    }
    json.end();
}

void writeRides(JsonWriter& json, const Bake& bake, const Table<RideId, Ride>& rides,
                const VehicleNames& names)
{
    const auto place = [&](const char* key, PlaceId id) {
        id ? json.key(key).text(bake.level->places[id].id) : json.key(key).null();
    };
    const auto moment = [&json](const char* key, const std::optional<double>& t) {
        t ? json.key(key).number(*t) : json.key(key).null();
    };
    const WaitFigures waits = waitFigures(waitsOf(rides));
    json.key("waitS").beginObject().key("mean").number(waits.meanS).key("median").number(waits.medianS);
    json.key("p90").number(waits.p90S).key("rides").integer(waits.count).end();
    json.key("ridesGivenUp").integer(ridesGivenUp(rides));
    json.key("rides").beginArray();
    for (const Ride& ride : rides) {
        json.beginObject();
        place("from", ride.from);
        place("to", ride.to);
        ride.vehicle ? json.key("vehicle").text(names[ride.vehicle]) : json.key("vehicle").null();
        moment("requestedS", ride.requestedAt);
        moment("cabArrivedS", ride.cabArrivedAt);
        moment("pickedUpS", ride.pickedUpAt);
        moment("completedS", ride.completedAt);
        json.key("lengthM").number(ride.travel.lengthM());
        // A log gives the quote only with the charge.
        ride.quote == 0 && !ride.charge ? json.key("quote").null() : json.key("quote").integer(ride.quote);
        json.key("charge").integer(ride.charge).key("gaveUp").flag(ride.gaveUp).end();
    }
    json.end();
}

void printRides(const Bake& bake, const Table<RideId, Ride>& rides)
{
    std::vector<Money> charges;
    std::size_t completed = 0;
    for (const Ride& ride : rides) {
        completed += ride.completedAt ? 1 : 0;
        if (ride.charge) {
            charges.push_back(*ride.charge);
        }
    }
    const std::size_t givenUp = ridesGivenUp(rides);
    printLine(fmt::format("Rides    {} requested, {} completed{}", rides.size(), completed,
                          givenUp > 0 ? fmt::format(", {} given up", givenUp) : ""));
    if (const WaitFigures waits = waitFigures(waitsOf(rides)); waits.count > 0) {
        printLine(fmt::format("Waits    mean {:.0f} s, median {:.0f} s, p90 {:.0f} s", waits.meanS,
                              waits.medianS, waits.p90S));
    }
    if (!charges.empty()) {
        printLine("Charged  " + showSpread(bake, spreadOf(charges, bake.settings.fare.tariff.minimum)));
    }
}

void printFindings(const Bake& bake, const Review& review)
{
    const ReviewFigures fleet = review.fleetFigures();
    const std::vector<Incident> incidents = incidentsByTime(review);
    printLine("Lane     error " + showError(fleet.lane));
    printLine("Waypoint distance " + showError(fleet.waypoint));
    printVehicles(review);
    constexpr std::size_t mostJunctions = 3;
    const char* heading = "Delay   ";
    for (const auto& [id, total] : worstJunctions(*bake.graph, review.congestion(), false, mostJunctions)) {
        printLine(fmt::format(
            "{} {}: {:.0f} s a vehicle, and a queue of up to {:.0f} m", std::exchange(heading, "        "),
            junctionInWords(*bake.level, *bake.graph, id), total.meanDelayS(), total.longestQueueM));
    }
    printLine(fmt::format("Found    {}{}", counted(incidents.size(), "incident"),
                          incidents.empty() ? "" : ": " + countsByKind(incidents)));
    printIncidents(bake, incidents);
}

} // namespace kerbside::cli
