#include "core/fleet/bus_service.h"

#include "core/base/input_error.h"
#include "core/base/text.h"
#include "core/level/names.h"
#include "core/trips/destinations.h"

#include <fmt/core.h>

#include <algorithm>

namespace kerbside {
namespace {

PlaceId placeOnRoute(const Bake& bake, std::string_view name)
{
    const std::vector<PlaceId> places = placesCalled(*bake.level, name);
    std::string fault;
    if (places.empty()) {
        const PlaceId like = placeSpeltLike(*bake.level, name);
        fault = "is no place in this town";
        fault += like ? fmt::format("; the nearest is \"{}\"", placeLabel(bake.level->places[like])) : "";
    } else if (places.size() > 1) {
        fault = fmt::format("could be any of {} places; give its id", places.size());
    } else if (!bake.stops->verdicts[places[0]].stop) {
        fault = "has no stop";
    } else {
        return places[0];
    }
    throw InputError(bake.level->source, "fleet.busRoute", fmt::format("\"{}\" {}", name, fault));
}

/// Up to a dozen landmarks, in the order of their bearings from the middle of them all.
std::vector<PlaceId> roundOfLandmarks(const Bake& bake)
{
    constexpr std::size_t mostCalls = 12;
    const std::vector<Destination> all = landmarkDestinations(bake);
    Box bounds;
    for (const Destination& destination : all) {
        bounds.include(bake.level->places[destination.place].pos.xy());
    }
    std::vector<std::pair<double, PlaceId>> bearings;
    bearings.reserve(all.size());
    for (const Destination& destination : all) {
        const Vec2 pos = bake.level->places[destination.place].pos.xy();
        bearings.emplace_back((pos - bounds.centre()).heading(), destination.place);
    }
    std::ranges::sort(bearings);
    std::vector<PlaceId> calls(std::min(mostCalls, all.size()));
    for (std::size_t i = 0; i < calls.size(); ++i) {
        calls[i] = bearings[i * bearings.size() / calls.size()].second;
    }
    return calls;
}

} // namespace

std::vector<PlaceId> busRoute(const Bake& bake)
{
    std::vector<PlaceId> calls;
    for (const std::string_view name : splitList(bake.settings.fleet.busRoute, ';')) {
        calls.push_back(placeOnRoute(bake, name));
    }
    if (calls.empty()) {
        calls = roundOfLandmarks(bake);
    }
    if (calls.size() < 2) {
        throw InputError(bake.level->source, "fleet.busRoute", "a bus route needs two places or more");
    }
    return calls;
}

BusService::BusService(const Bake& bake, Jobs& jobs, Decisions& decisions)
    : m_bake(bake), m_jobs(jobs), m_decisions(decisions)
{
    for (const VehicleId id : jobs.ids()) {
        if (jobs[id].role == VehicleRole::Bus) {
            m_buses.push_back({id});
        }
    }
    if (!m_buses.empty()) {
        m_calls = busRoute(bake);
    }
    for (std::size_t i = 0; i < m_buses.size(); ++i) {
        m_buses[i].call = i * m_calls.size() / m_buses.size();
        sendOn(m_buses[i]);
    }
}

void BusService::sendOn(const Bus& bus)
{
    m_jobs[bus.vehicle].state = RideState::Riding;
    m_decisions.ask(bus.vehicle, Goal::parkingAt(m_bake.stops->verdicts[m_calls[bus.call]].stop.value()),
                    true);
}

void BusService::update(double now)
{
    for (Bus& bus : m_buses) {
        Job& job = m_jobs[bus.vehicle];
        if (job.state == RideState::Riding && m_decisions.hasArrived(bus.vehicle)) {
            job.state = RideState::Waiting;
            // Some get off, and then some get on.
            job.doorsCloseAt = now + 2 * m_bake.settings.fleet.boardingS;
        } else if (job.state == RideState::Waiting && now >= job.doorsCloseAt) {
            bus.call = (bus.call + 1) % m_calls.size();
            sendOn(bus);
        }
    }
}

} // namespace kerbside
