#include "core/review/track_filler.h"

#include "core/review/track.h"
#include "core/runtime/network/lane_id.h"

#include <algorithm>

namespace kerbside {
namespace {

/// However many vehicles there are.
constexpr std::size_t mostHeld = 500'000;
/// A speed is measured over this time either way, which smooths a log's noise.
constexpr double speedSpanS = 0.45;

} // namespace

Vec2 TrackFiller::Vehicle::velocity() const
{
    const Point& now = points[next];
    std::size_t first = next;
    while (first > 0 && now.t - points[first].t < speedSpanS && now.t - points[first - 1].t <= longestGapS) {
        --first;
    }
    std::size_t last = next;
    while (last + 1 < points.size() && points[last].t - now.t < speedSpanS &&
           points[last + 1].t - now.t <= longestGapS) {
        ++last;
    }
    const auto between = [](const Point& from, const Point& to) {
        return to.t - from.t > timeSlackS ? (to.pos - from.pos) * (1 / (to.t - from.t)) : Vec2{};
    };
    // A jump on one side is no part of its speed.
    constexpr double jumpMps = 15;
    const Vec2 before = between(points[first], now);
    const Vec2 after = between(now, points[last]);
    if (first < next && next < last && std::abs(before.length() - after.length()) > jumpMps) {
        return before.length() < after.length() ? before : after;
    }
    return between(points[first], points[last]);
}

void TrackFiller::Vehicle::forgetReleased()
{
    if (next == 0) {
        return;
    }
    std::size_t kept = next - 1;
    match.forgetBefore(points[kept].fix);
    while (kept > 0 && points[next - 1].t - points[kept].t < speedSpanS) {
        --kept;
    }
    points.erase(points.begin(), points.begin() + static_cast<std::ptrdiff_t>(kept));
    next -= kept;
}

std::vector<Sample> TrackFiller::add(std::span<const Sample> samples)
{
    for (const Sample& sample : samples) {
        m_vehicles.resize(std::max(m_vehicles.size(), sample.vehicle.index() + 1));
        std::unique_ptr<Vehicle>& vehicle = m_vehicles[sample.vehicle.index()];
        if (!vehicle) {
            vehicle = std::make_unique<Vehicle>(Vehicle{TrackMatch(m_graph, m_finder)});
        }
        vehicle->points.push_back({sample.t, sample.pos.xy(), vehicle->match.add(sample)});
        m_held.push_back(sample);
    }
    if (m_held.empty()) {
        return {};
    }
    const auto recent = std::ranges::lower_bound(m_held, m_held.back().t - m_heldS, {}, &Sample::t);
    const auto ripe = static_cast<std::size_t>(recent - m_held.begin());
    // Each release goes over all that is held. Where that is long, it waits until it can let go of half.
    const std::size_t half = m_heldS < usualHeldS ? 0 : m_held.size() / 2;
    return ripe >= half || m_held.size() > mostHeld ? release(std::max(ripe, half)) : std::vector<Sample>();
}

std::vector<Sample> TrackFiller::release(std::size_t count)
{
    const auto end = m_held.begin() + static_cast<std::ptrdiff_t>(count);
    std::vector<Sample> samples(m_held.begin(), end);
    m_held.erase(m_held.begin(), end);
    std::vector<Vehicle*> decided;
    std::vector<bool> isDecided(m_vehicles.size());
    for (Sample& sample : samples) {
        Vehicle& vehicle = *m_vehicles[sample.vehicle.index()];
        if (!isDecided[sample.vehicle.index()]) {
            isDecided[sample.vehicle.index()] = true;
            decided.push_back(&vehicle);
            vehicle.match.decide();
        }
        fill(sample, vehicle);
        ++vehicle.next;
    }
    for (Vehicle* vehicle : decided) {
        vehicle->forgetReleased();
    }
    return samples;
}

void TrackFiller::fill(Sample& sample, const Vehicle& vehicle)
{
    // This near its lane, the lane's heading is a better guess than a noisy track's.
    constexpr double onLaneM = 0.4;

    constexpr double creepingMps = 0.3;
    const Point& point = vehicle.points[vehicle.next];
    if (!sample.edge) {
        sample.edge = vehicle.match.edgeAt(point.fix, point.pos);
        sample.lane.reset();
    }
    if (std::isnan(sample.pos.z) || std::isnan(sample.heading)) {
        const LaneReading reading = m_gauge.read(sample);
        sample.pos.z = std::isnan(sample.pos.z) ? reading.believed.z : sample.pos.z;
        if (std::isnan(sample.heading)) {
            const Vec2 travel = vehicle.match.travelAt(point.fix);
            const Lane& lane = reading.turn ? Lanes(m_graph)[reading.lane] : m_graph.edges[sample.edge].lane;
            const bool shunting = reading.turn && m_graph.turns[reading.turn].kind == TurnKind::ThreePoint;
            const bool follows = reading.errorM < onLaneM && travel.dot(reading.forward) > aligned;
            sample.heading = shunting || follows || travel == Vec2{}
                                 ? lane.at(reading.alongM + (reading.turn ? lane.lengthM() : 0)).heading
                                 : travel.heading();
        }
    }
    if (std::isnan(sample.speedMps)) {
        const Vec2 velocity = vehicle.velocity();
        const bool reverses =
            velocity.dot(direction(sample.heading)) < -std::max(creepingMps, aligned * velocity.length());
        sample.speedMps = reverses ? -velocity.length() : velocity.length();
    }
}

} // namespace kerbside
