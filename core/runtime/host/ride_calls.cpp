// The C interface: rides.
#include "core/runtime/host/handles.h"

#include <algorithm>

using namespace kerbside;
using namespace kerbside::runtime;

namespace {

KbQuote quoteOf(const Ride& ride)
{
    return {hostIndex(ride.from),
            hostIndex(ride.to),
            ride.quote,
            ride.travel.seconds(),
            ride.travel.lengthM(),
            hostIndex(ride.price.occasion.type),
            ride.price.occasion.minute,
            ride.price.occasion.surgePercent};
}

/// Null where a player could not be sold that ride.
const Route* routeToSell(KbFleet& host, std::int32_t from, std::int32_t to)
{
    const Route* route =
        host.fleet->dispatch().quoter().route(idFromHost<PlaceId>(from), idFromHost<PlaceId>(to));
    return route != nullptr && route->from != route->to ? route : nullptr;
}

/// The ride that a quote stands for, at the tariff's own fare. Nothing where there could be no such quote.
std::optional<Ride> rideOf(KbFleet& host, const KbQuote& quote)
{
    const Route* route = routeToSell(host, quote.from, quote.to);
    const Occasion occasion{quote.minute, idFromHost<VehicleTypeId>(quote.cab_class),
                            std::clamp(quote.surge_percent, 100, 100 * mostFareFactor)};
    const FareRules& rules = host.fleet->dispatch().quoter().rules();
    if (route == nullptr || rules.classOf(occasion.type).type != occasion.type) {
        return std::nullopt;
    }
    Ride ride{idFromHost<PlaceId>(quote.from), idFromHost<PlaceId>(quote.to), route->travel};
    ride.price = rules.price(ride.from, ride.to, ride.travel, occasion);
    ride.quote = ride.price.fare();
    return ride;
}

bool isOffered(const KbFleet& host, const std::optional<Ride>& ride)
{
    return ride && host.fleet->dispatch().quoter().offers(ride->price.occasion.type, ride->from, ride->to);
}

} // namespace

bool kb_fleet_quote(KbFleet* fleet, int32_t from, int32_t to, KbQuote* out)
{
    return kb_fleet_quote_class(fleet, from, to, hostIndex(cabType), out);
}

bool kb_fleet_quote_class(KbFleet* fleet, int32_t from, int32_t to, int32_t cab_class, KbQuote* out)
{
    const Occasion now = fleet->fleet->dispatch().occasion(fleet->fleet->time());
    const std::optional<Ride> ride = rideOf(*fleet, {.from = from,
                                                     .to = to,
                                                     .cab_class = cab_class,
                                                     .minute = now.minute,
                                                     .surge_percent = now.surgePercent});
    const bool isSold = isOffered(*fleet, ride);
    if (isSold) {
        *out = quoteOf(*ride);
    }
    return isSold;
}

size_t kb_fleet_quote_lines(KbFleet* fleet, const KbQuote* quote, KbFareLine* lines, size_t capacity)
{
    const std::optional<Ride> ride = rideOf(*fleet, *quote);
    const std::vector<FareLine> all =
        ride ? fareLines(ride->price, *fleet->fleet->dispatch().quoter().rules().zoning)
             : std::vector<FareLine>();
    for (std::size_t i = 0; i < std::min(all.size(), capacity); ++i) {
        lines[i] = {.kind = static_cast<KbFareLineKind>(all[i].kind), .amount = all[i].amount};
        all[i].label.copy(lines[i].label, sizeof(lines[i].label) - 1);
    }
    return all.size();
}

size_t kb_fleet_quote_route(KbFleet* fleet, const KbQuote* quote, KbVec3* points, size_t capacity)
{
    const Route* route = routeToSell(*fleet, quote->from, quote->to);
    return route ? fleet->town.writePath(routePath(fleet->fleet->town().network, *route), points, capacity)
                 : 0;
}

int32_t kb_fleet_book(KbFleet* fleet, const KbQuote* quote)
{
    std::optional<Ride> ride = rideOf(*fleet, *quote);
    if (!isOffered(*fleet, ride) || quote->fare < 0) {
        return KB_NONE;
    }
    ride->quote = quote->fare;
    return hostIndex(fleet->fleet->dispatch().hail(*ride, true, fleet->fleet->time()));
}

bool kb_fleet_cancel(KbFleet* fleet, int32_t ride)
{
    return fleet->fleet->dispatch().cancel(idFromHost<RideId>(ride), fleet->fleet->time());
}

bool kb_fleet_board(KbFleet* fleet, int32_t ride)
{
    return fleet->fleet->dispatch().board(idFromHost<RideId>(ride), fleet->fleet->time());
}

bool kb_fleet_alight(KbFleet* fleet, int32_t ride)
{
    return fleet->fleet->dispatch().alight(idFromHost<RideId>(ride));
}

bool kb_fleet_ride(const KbFleet* fleet, int32_t ride, KbRide* out)
{
    const Fleet& own = *fleet->fleet;
    const OpenRide* open = own.dispatch().find(idFromHost<RideId>(ride));
    if (open == nullptr || (open->isHailed && open->ride.completedAt && !open->awaitsAlighting)) {
        return false;
    }
    const VehicleId cab = open->ride.vehicle;
    *out = {KB_RIDE_QUEUED, quoteOf(open->ride), hostIndex(cab), -1};
    if (cab) {
        // The other states are numbered as a vehicle's are.
        out->state = static_cast<KbRideState>(own.jobs()[cab].state);
        const Cab& driven = own.careful()->cab(cab);
        if (driven.stopAtM && !own.decisions().isPending(cab)) {
            out->arrives_in_s = driven.isAtStop() ? 0 : driven.course.secondsTo(*driven.stopAtM);
        }
    }
    return true;
}

bool kb_fleet_next_event(KbFleet* fleet, KbEvent* out)
{
    const std::optional<RideEvent> event = fleet->fleet->dispatch().events().take();
    if (event) {
        const Ride& ride = event->open.ride;
        *out = {.kind = static_cast<KbEventKind>(event->kind),
                .time_s = event->t,
                .ride = hostIndex(event->open.id),
                .vehicle = hostIndex(ride.vehicle),
                .booked = event->open.isHailed,
                .quote = quoteOf(ride),
                .charge = ride.charge.value_or(0),
                .gave_up = ride.gaveUp};
    }
    return event.has_value();
}
