#include "importers/logs/logged_rides.h"

#include "core/geometry/box_index.h"

#include <algorithm>
#include <utility>

namespace kerbside::logs {
namespace {

bool isOpen(const Ride& ride)
{
    return !ride.completedAt && !ride.cancelled;
}

} // namespace

class LoggedRides::StopFinder {
public:
    explicit StopFinder(const Stops& stops)
    {
        std::vector<Box> boxes;
        for (const PlaceId id : stops.verdicts.ids()) {
            if (const std::optional<Stop>& stop = stops.verdicts[id].stop) {
                m_stops.emplace_back(id, stop->pos.xy());
                boxes.push_back(Box::around(stop->pos.xy(), 0));
            }
        }
        m_index = BoxIndex(boxes);
    }

    PlaceId nearest(const std::optional<Vec3>& pos) const
    {
        constexpr double reachM = 10;
        std::vector<std::size_t> found;
        if (pos) {
            m_index.search(Box::around(pos->xy(), reachM), found);
        }
        const auto apartM = [&](std::size_t index) { return distance(m_stops[index].second, pos->xy()); };
        return found.empty() ? PlaceId() : m_stops[std::ranges::min(found, {}, apartM)].first;
    }

private:
    std::vector<std::pair<PlaceId, Vec2>> m_stops;
    BoxIndex m_index;
};

LoggedRides::LoggedRides(const Bake& bake)
    : m_stops(bake.stops ? std::make_shared<const StopFinder>(*bake.stops) : nullptr)
{
}

std::optional<Payment> SampleMaker::paymentAt(const Entry& entry, Vehicle& vehicle)
{
    // A game may write zeros where it has nothing to say, and may repeat a charge for as long as it shows it.
    const bool quotes = entry.quote != Entry::noMoney && entry.quote != 0;
    vehicle.quote = quotes ? entry.quote : vehicle.quote;
    const bool charges =
        entry.charge != Entry::noMoney &&
        (entry.charge != 0 || (quotes && (!entry.state || entry.state == RideState::Arrived)));
    const std::int32_t before = std::exchange(vehicle.charge, charges ? entry.charge : Entry::noMoney);
    if (!charges || before == entry.charge) {
        return std::nullopt;
    }
    const std::int32_t quote = std::exchange(vehicle.quote, Entry::noMoney);
    m_unquoted += quote == Entry::noMoney ? 1 : 0;
    return Payment{quote == Entry::noMoney ? entry.charge : quote, entry.charge};
}

std::optional<Sample> SampleMaker::make(const Entry& entry)
{
    m_vehicles.resize(std::max(m_vehicles.size(), entry.vehicle.index() + 1));
    Vehicle& vehicle = m_vehicles[entry.vehicle.index()];
    vehicle.state = entry.state.value_or(vehicle.state);
    const std::optional<Payment> payment = paymentAt(entry, vehicle);
    if (std::exchange(vehicle.lastT, entry.t) == entry.t && !payment) {
        ++m_repeats;
        return std::nullopt;
    }
    return Sample{.t = entry.t,
                  .vehicle = entry.vehicle,
                  .pos = entry.pos,
                  .heading = entry.heading,
                  .speedMps = entry.speedMps,
                  .edge = entry.edge,
                  .state = vehicle.state,
                  .offsetM = entry.offsetM,
                  .payment = payment,
                  .lane = entry.lane,
                  .type = VehicleTypeId(entry.type)};
}

void LoggedRides::begin(Vehicle& vehicle, const Sample& sample)
{
    vehicle.ride = m_rides.add({.requestedAt = sample.t, .vehicle = sample.vehicle});
    m_ends.add({});
}

void LoggedRides::complete(RideId id, const Sample& sample)
{
    m_rides[id].completedAt = sample.t;
    m_ends[id].to = sample.pos;
}

void LoggedRides::changeState(Vehicle& vehicle, const Sample& sample)
{
    const bool fetches = sample.state == RideState::ToPickup;
    if (vehicle.ride && isOpen(m_rides[vehicle.ride])) {
        Ride& ride = m_rides[vehicle.ride];
        if (ride.pickedUpAt && sample.state != RideState::Waiting && sample.state != RideState::Riding) {
            complete(vehicle.ride, sample);
        } else if (sample.state == RideState::Idle) {
            ride.cancelled = true;
        }
    }
    // A bus waits at its stops, and that is no ride.
    if ((fetches || sample.state == RideState::Riding) && !(vehicle.ride && isOpen(m_rides[vehicle.ride]))) {
        begin(vehicle, sample);
    }
    if (sample.state == RideState::Waiting && vehicle.state == RideState::ToPickup &&
        !m_rides[vehicle.ride].pickedUpAt) {
        m_rides[vehicle.ride].cabArrivedAt = sample.t;
    }
    if (sample.state == RideState::Riding && !m_rides[vehicle.ride].pickedUpAt) {
        m_rides[vehicle.ride].pickedUpAt = sample.t;
        m_ends[vehicle.ride].from = sample.pos;
        vehicle.pos = sample.pos;
    }
    vehicle.state = sample.state;
}

void LoggedRides::add(const Sample& sample)
{
    m_vehicles.resize(std::max(m_vehicles.size(), sample.vehicle.index() + 1));
    Vehicle& vehicle = m_vehicles[sample.vehicle.index()];
    // In whole metres, or noise would add up while it stands.
    if (vehicle.state == RideState::Riding && planDistance(vehicle.pos, sample.pos) >= 1) {
        m_ends[vehicle.ride].lengthM += planDistance(std::exchange(vehicle.pos, sample.pos), sample.pos);
    }
    if (sample.payment) {
        if (!vehicle.ride || m_rides[vehicle.ride].charge || m_rides[vehicle.ride].cancelled) {
            begin(vehicle, sample);
        }
        Ride& ride = m_rides[vehicle.ride];
        ride.quote = sample.payment->quote;
        ride.charge = sample.payment->charge;
        if (!ride.completedAt) {
            complete(vehicle.ride, sample);
        }
    }
    if (sample.state != vehicle.state) {
        changeState(vehicle, sample);
    }
}

Table<RideId, Ride> LoggedRides::soFar() const
{
    Table<RideId, Ride> rides = m_rides;
    for (const RideId id : rides.ids()) {
        Ride& ride = rides[id];
        if (m_stops) {
            ride.from = m_stops->nearest(m_ends[id].from);
            ride.to = m_stops->nearest(m_ends[id].to);
        }
        if (ride.pickedUpAt && ride.completedAt) {
            ride.travel = {std::llround(1000 * (*ride.completedAt - *ride.pickedUpAt)),
                           std::llround(1000 * m_ends[id].lengthM)};
        }
    }
    return rides;
}

} // namespace kerbside::logs
