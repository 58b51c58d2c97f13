#include "app/editor/document/fleet_run.h"

#include <algorithm>

namespace kerbside::editor {
namespace {

/// About one point for every two pixels of a chart.
constexpr std::size_t chartPoints = 300;

std::vector<LaneErrorSecond> merged(const std::vector<LaneErrorSecond>& seconds)
{
    const std::size_t group = seconds.size() / chartPoints + 1;
    std::vector<LaneErrorSecond> points;
    for (std::size_t first = 0; first < seconds.size(); first += group) {
        const std::size_t count = std::min(group, seconds.size() - first);
        LaneErrorSecond point{seconds[first].t, 0, 0};
        for (const LaneErrorSecond& second : std::span(seconds).subspan(first, count)) {
            point.meanM += second.meanM / static_cast<double>(count);
            point.maxM = std::max(point.maxM, second.maxM);
        }
        points.push_back(point);
    }
    return points;
}

} // namespace

FleetRun::FleetRun(const std::shared_ptr<const Bake>& bake, FleetPlan plan)
    : m_simulation(bake, plan), m_booking(bake, m_simulation), m_review(bake),
      m_stepS(bake->settings.fleet.stepS)
{
}

void FleetRun::advanceTo(double t, std::chrono::milliseconds budget, const Progress& progress)
{
    const auto deadline = std::chrono::steady_clock::now() + budget;
    while (m_simulation.time() < t) {
        progress.throwIfCancelled();
        const bool lastStep = m_simulation.time() + m_stepS >= t;
        m_before = lastStep ? m_simulation.cabs() : std::vector<Sample>();
        m_simulation.step();
        if (std::chrono::steady_clock::now() >= deadline) {
            break;
        }
    }
    m_booking.update();
    m_shownT = std::min(t, m_simulation.time());
    m_review.add(m_simulation.takeSamples());
}

FleetFrame FleetRun::frame(VehicleId watched) const
{
    FleetFrame frame;
    frame.t = m_shownT;
    frame.booking = m_booking.screen();
    const double back = (m_simulation.time() - m_shownT) / m_stepS;
    for (Sample cab : m_simulation.cabs()) {
        if (!m_before.empty()) {
            const Sample& before = m_before.at(cab.vehicle.index());
            cab.pos = mix(cab.pos, before.pos, back);
            cab.heading += wrapAngle(before.heading - cab.heading) * back;
        }
        frame.cabs.add(cab);
    }
    if (frame.cabs.contains(watched)) {
        frame.watched = watched;
        frame.pathAhead = m_simulation.pathAhead(watched);
    }
    return frame;
}

FleetFigures FleetRun::figures() const
{
    FleetFigures figures;
    figures.t = m_shownT;
    figures.requested = m_simulation.rides().size();
    double waitedS = 0;
    double pickedUp = 0;
    for (const Ride& ride : m_simulation.rides()) {
        figures.journeys.push_back({ride.from, ride.to, ride.travel});
        figures.unassigned += ride.vehicle || ride.cancelled ? 0 : 1;
        if (ride.charge) {
            figures.charges.push_back(*ride.charge);
        }
        if (ride.pickedUpAt) {
            waitedS += *ride.pickedUpAt - ride.requestedAt;
            ++pickedUp;
        }
    }
    if (pickedUp > 0) {
        figures.meanWaitS = waitedS / pickedUp;
    }
    for (const VehicleId cab : IdRange<VehicleId>(m_simulation.vehicleCount())) {
        const RideId ride = m_simulation.rideOf(cab);
        figures.jobs.add(ride ? std::optional(m_simulation.rides()[ride]) : std::nullopt);
    }
    figures.laneError = m_review.laneError();
    figures.laneErrorOverTime = merged(m_review.laneErrorBySecond());
    figures.incidents = m_review.incidents();
    return figures;
}

} // namespace kerbside::editor
