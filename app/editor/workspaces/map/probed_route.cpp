#include "app/editor/workspaces/map/probed_route.h"

#include "core/fares/pricing.h"
#include "core/satnav/satnav.h"
#include "core/trips/quote.h"

#include <algorithm>

namespace kerbside::editor {
namespace {

/// How far an edit may move a road from a spot that was clicked on it.
constexpr double driftM = 8;

/// An end, as it is in one bake.
struct Found {
    ProbedRoute::End end;
    PlaceId place;
    std::vector<LanePoint> spots;
    /// Why there are no spots.
    std::string refusal;
};

Found findDoor(const Town& town, const ProbeEnd& end)
{
    for (const PlaceId id : town.level().places.ids()) {
        const Place& place = town.level().places[id];
        if (place.id != end.place) {
            continue;
        }
        Found found{.end = {placeLabel(place), place.pos}, .place = id};
        if (const std::optional<Stop>& stop = town.stops().verdicts[id].stop) {
            found.spots.push_back(stop->lanePoint);
        } else {
            found.refusal = found.end.name + ". " + describeVerdict(town.stops(), id);
        }
        return found;
    }
    return {.end = {end.place, end.pos},
            .refusal = "The door \"" + end.place + "\" is no longer in the town."};
}

Found findSpot(const Town& town, Vec3 pos)
{
    const Graph& graph = town.graph();
    Found found{.end = {"No road", pos}, .refusal = "There is no longer an open road at one end."};
    std::vector<std::size_t> nearby;
    town.stretches.search(Box::around(pos.xy(), driftM), nearby);
    double bestM = driftM;
    for (const std::size_t index : nearby) {
        const Stretch& stretch = graph.stretches[StretchId(index)];
        const double awayM = (nearestOn(stretch.centre, pos.xy()).pos - pos).length();
        if (stretch.insideJunction() || awayM >= bestM) {
            continue;
        }
        bestM = awayM;
        found = {.end = {roadInWords(town.level().roads[stretch.road]), pos}};
        for (const EdgeId edge : {stretch.forward, stretch.backward}) {
            if (edge) {
                found.spots.push_back({edge, graph.edges[edge].lane.nearest(pos.xy()).alongM});
            }
        }
    }
    return found;
}

void appendWay(const Lane& lane, double fromM, double toM, std::vector<Waypoint>& way)
{
    const double startM = (way.empty() ? 0 : way.back().alongM) - fromM;
    const auto add = [&](Waypoint waypoint) {
        waypoint.alongM = static_cast<float>(startM + waypoint.alongM);
        if (way.empty() || planDistance(waypoint.pos, way.back().pos) > 0.001) {
            way.push_back(waypoint);
        }
    };
    add(lane.at(fromM));
    for (const Waypoint& waypoint : lane.waypoints) {
        if (waypoint.alongM > fromM && waypoint.alongM < toM) {
            add(waypoint);
        }
    }
    add(lane.at(toM));
}

std::vector<Waypoint> wayOf(const Graph& graph, const Route& route)
{
    std::vector<Waypoint> way;
    for (std::size_t index = 0; index < route.edges.size(); ++index) {
        const Lane& lane = graph.edges[route.edges[index]].lane;
        const bool last = index == route.moves.size();
        appendWay(lane, index == 0 ? route.from.alongM : 0, last ? route.to.alongM : lane.lengthM(), way);
        if (!last) {
            const Lane& turn = graph.turns[route.moves[index].turn].lane;
            appendWay(turn, 0, turn.lengthM(), way);
        }
    }
    return way;
}

std::optional<Route> quickest(Router& router, const std::vector<LanePoint>& from,
                              const std::vector<LanePoint>& to)
{
    std::optional<Route> best;
    for (const LanePoint start : from) {
        for (const LanePoint end : to) {
            std::optional<Route> route = router.route(start, end);
            if (route && (!best || route->travel < best->travel)) {
                best = std::move(route);
            }
        }
    }
    return best;
}

Quote quoteBetween(const Bake& bake, Router& router, const Found& from, const Found& to)
{
    if (from.place && to.place) {
        return quoteJourney(bake, router, from.place, to.place);
    }
    if (from.spots.empty() || to.spots.empty()) {
        return {.refusal = from.spots.empty() ? from.refusal : to.refusal};
    }
    Quote quote{.route = quickest(router, from.spots, to.spots)};
    if (quote.route) {
        const Pricing pricing(bake.settings, bake.zoning);
        quote.price =
            pricing.rules().price(from.place, to.place, quote.route->travel, pricing.usualOccasion());
    } else {
        quote.blockage = findBlockage(*bake.level, *bake.graph, from.spots.front(), to.spots.front());
        quote.refusal = quote.blockage->message;
    }
    return quote;
}

Path satnavWay(const Bake& bake, Vec3 from, Vec3 to)
{
    const auto route = satnavRoute(buildSatnav(*bake.level, *bake.graph, bake.settings.satnav), from, to);
    return route ? pathThrough(route->path) : Path();
}

} // namespace

std::optional<ProbeEnd> roadEndAt(const Town& town, Vec2 point, double reachM)
{
    std::vector<std::size_t> nearby;
    town.stretches.search(Box::around(point, reachM), nearby);
    std::optional<ProbeEnd> best;
    std::pair<double, double> bestRank{reachM, 0};
    for (const std::size_t index : nearby) {
        const Stretch& stretch = town.graph().stretches[StretchId(index)];
        const CentrePoint centre = nearestOn(stretch.centre, point);
        const std::pair rank{std::max(0.0, distance(centre.pos.xy(), point) - centre.widthM / 2),
                             -centre.pos.z};
        if (!stretch.insideJunction() && rank < bestRank) {
            bestRank = rank;
            best = ProbeEnd{{}, centre.pos};
        }
    }
    return best;
}

ProbedRoute probeRoute(const Town& town, const std::vector<ProbeEnd>& ends, const Progress& progress)
{
    const Bake& bake = *town.bake;
    const Graph& graph = town.graph();
    ProbedRoute probed;
    std::vector<Found> found;
    for (const ProbeEnd& end : ends) {
        found.push_back(end.place.empty() ? findSpot(town, end.pos) : findDoor(town, end));
        probed.ends.push_back(found.back().end);
    }
    if (found.size() < 2) {
        return probed;
    }
    Router router(graph, *bake.routing);
    const Quote quote = quoteBetween(bake, router, found[0], found[1]);
    probed.price = quote.price;
    probed.refusal = quote.refusal;
    if (quote.route) {
        probed.travel = quote.route->travel;
        probed.way = wayOf(graph, *quote.route);
        progress.throwIfCancelled();
        probed.satnav = satnavWay(bake, probed.way.front().pos, probed.way.back().pos);
    } else if (const std::optional<Blockage>& blockage = quote.blockage) {
        probed.blocked = blockage->reached;
        if (blockage->edge) {
            const double alongM = graph.edges[blockage->edge].lane.nearest(blockage->reached.xy()).alongM;
            if (const auto route = quickest(router, found[0].spots, {{blockage->edge, alongM}})) {
                probed.way = wayOf(graph, *route);
            }
        }
    }
    return probed;
}

} // namespace kerbside::editor
