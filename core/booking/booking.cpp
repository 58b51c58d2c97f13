#include "core/booking/booking.h"

#include <array>

namespace kerbside {

std::string_view buttonLabel(BookingButton button)
{
    constexpr std::array<std::string_view, 6> labels{"REQUEST", "NOT ENOUGH CASH", "ON THE WAY",
                                                     "GET IN",  "ENJOY THE RIDE",  "ARRIVED"};
    return labels.at(static_cast<std::size_t>(button));
}

Booking::Booking(std::shared_ptr<const Bake> bake, Simulation& fleet)
    : m_bake(std::move(bake)), m_fleet(fleet), m_router(*m_bake->graph, *m_bake->routing),
      m_wallet(m_bake->settings.fare.wallet), m_rules(fleet.fareRules()), m_occasion(fleet.occasion())
{
    for (Destination& destination : landmarkDestinations(*m_bake)) {
        m_offers.push_back({std::move(destination)});
    }
}

bool Booking::stand(Vec2 pos)
{
    const PlaceId pickup = nearestStop(*m_bake, pos);
    if (m_state != RideState::Idle || !pickup) {
        return false;
    }
    m_player = pos;
    m_pickup = pickup;
    reprice();
    return true;
}

bool Booking::setWallet(Money cash)
{
    if (m_state != RideState::Idle || cash < 0) {
        return false;
    }
    m_wallet = cash;
    return true;
}

bool Booking::chooseClass(VehicleTypeId type)
{
    if (m_state != RideState::Idle || m_fleet.fareRules().classOf(type).type != type) {
        return false;
    }
    m_occasion.type = type;
    reprice();
    return true;
}

Occasion Booking::occasionNow() const
{
    Occasion now = m_fleet.occasion();
    now.type = m_fleet.fareRules().classOf(m_occasion.type).type;
    return now;
}

bool Booking::quote(PlaceId destination)
{
    const auto& verdicts = m_bake->stops->verdicts;
    if (m_state != RideState::Idle || !m_pickup || !verdicts.contains(destination) ||
        !verdicts[destination].stop || laneOf(destination) == laneOf(m_pickup) ||
        !m_fleet.offers(occasionNow().type, m_pickup, destination)) {
        return false;
    }
    const Route route = m_router.route(laneOf(m_pickup), laneOf(destination)).value();
    const Price price = m_fleet.fareRules().price(m_pickup, destination, route.travel, occasionNow());
    m_quote = {m_pickup, destination, route.travel, price.fare(), price};
    m_lines = fareLines(price, *m_fleet.fareRules().zoning);
    m_quotedPath = routePath(*m_bake->graph, route);
    return true;
}

bool Booking::book()
{
    if (m_state != RideState::Idle || !canAfford()) {
        return false;
    }
    m_ride = m_fleet.hail({.from = m_quote->from,
                           .to = m_quote->to,
                           .travel = m_quote->travel,
                           .quote = m_quote->fare,
                           .price = m_quote->price});
    m_state = RideState::ToPickup;
    return true;
}

bool Booking::cancel()
{
    if (m_state != RideState::ToPickup && m_state != RideState::Waiting) {
        return false;
    }
    m_fleet.cancel(m_ride);
    becomeIdle();
    return true;
}

bool Booking::board()
{
    if (m_state != RideState::Waiting) {
        return false;
    }
    m_fleet.board(m_ride);
    m_state = RideState::Riding;
    return true;
}

bool Booking::alight()
{
    if (m_state != RideState::Arrived) {
        return false;
    }
    m_quote.reset();
    becomeIdle();
    return true;
}

bool Booking::press()
{
    return book() || board() || alight();
}

void Booking::update()
{
    if (m_state == RideState::Idle) {
        const Occasion now = occasionNow();
        if (m_rules != m_fleet.fareRules()) {
            reprice();
        } else if (m_rules.bandAt(now.minute) != m_rules.bandAt(m_occasion.minute) ||
                   now.surgePercent != m_occasion.surgePercent) {
            priceOffers();
        }
        return;
    }
    const Ride& ride = m_fleet.rides()[m_ride];
    if (m_state == RideState::ToPickup && ride.vehicle &&
        m_fleet.cab(ride.vehicle).state == RideState::Waiting) {
        m_state = RideState::Waiting;
    } else if (m_state == RideState::Riding && ride.charge) {
        m_wallet -= *ride.charge;
        m_pickup = ride.to;
        m_player = m_bake->level->places[ride.to].pos.xy();
        m_state = RideState::Arrived;
    }
}

void Booking::becomeIdle()
{
    m_state = RideState::Idle;
    m_ride = {};
    reprice();
}

/// The list follows the clock and the surge. A quote that has been given does not.
void Booking::priceOffers()
{
    m_rules = m_fleet.fareRules();
    m_occasion = occasionNow();
    if (!m_pickup) {
        return;
    }
    std::vector<LanePoint> ends;
    ends.reserve(m_offers.size());
    for (const Offer& offer : m_offers) {
        ends.push_back(laneOf(offer.destination.place));
    }
    const std::vector<std::optional<Travel>> travels = m_router.travel(laneOf(m_pickup), ends);
    for (std::size_t i = 0; i < ends.size(); ++i) {
        const PlaceId to = m_offers[i].destination.place;
        m_offers[i].fare.reset();
        if (ends[i] != laneOf(m_pickup) && m_fleet.offers(m_occasion.type, m_pickup, to)) {
            m_offers[i].fare = m_rules.price(m_pickup, to, travels[i].value(), m_occasion).fare();
        }
    }
}

/// Keeps the list and any quote not yet booked true to where the player is, and to the designer's tariff.
void Booking::reprice()
{
    priceOffers();
    m_quotedPath.clear();
    if (const std::optional<RideQuote> old = std::exchange(m_quote, std::nullopt)) {
        quote(old->to);
    }
}

BookingButton Booking::button() const
{
    constexpr std::array byState{BookingButton::Request, BookingButton::OnTheWay, BookingButton::GetIn,
                                 BookingButton::EnjoyTheRide, BookingButton::Arrived};
    const bool tooDear = m_state == RideState::Idle && m_quote && !canAfford();
    return tooDear ? BookingButton::NotEnoughCash : byState.at(static_cast<std::size_t>(m_state));
}

BookingScreen Booking::screen() const
{
    const bool idle = m_state == RideState::Idle;
    const bool over = m_state == RideState::Arrived;
    BookingScreen screen{.state = m_state,
                         .wallet = m_wallet,
                         .player = m_player,
                         .pickup = m_pickup,
                         .offers = m_offers,
                         .quote = m_quote,
                         .button = button(),
                         .canPress = (idle && canAfford()) || m_state == RideState::Waiting || over,
                         .canCancel = m_state == RideState::ToPickup || m_state == RideState::Waiting,
                         .cab = idle || over ? VehicleId() : m_fleet.rides()[m_ride].vehicle,
                         .occasion = occasionNow(),
                         .lines = m_quote ? m_lines : std::vector<FareLine>()};
    if (screen.cab && m_state != RideState::Waiting) {
        Outlook outlook = m_fleet.outlook(screen.cab);
        screen.etaS = outlook.secondsToStop;
        screen.path = std::move(outlook.path);
    } else if (!over) {
        screen.path = m_quotedPath;
    }
    if (m_state == RideState::Riding) {
        screen.player = m_fleet.cab(screen.cab).pos.xy();
    }
    return screen;
}

} // namespace kerbside
