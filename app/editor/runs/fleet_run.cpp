#include "app/editor/runs/fleet_run.h"

#include "core/editing/generated_places.h"
#include "core/fares/pricing.h"
#include "core/run/waits.h"

#include <algorithm>

namespace kerbside::editor {
namespace {

/// About one point for every two pixels of a chart.
constexpr std::size_t chartPoints = 300;
constexpr double trailS = 6;
constexpr double watchedTrailS = 60;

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

std::shared_ptr<const Bake> withPlaces(const std::shared_ptr<const Bake>& town, Project project,
                                       const Progress& progress)
{
    const bool generated = town->addressCount() == 0 && generatePlaces(project, *town) > 0;
    return generated ? bake(town->source, project, town.get(), progress) : town;
}

std::shared_ptr<const Roster> rosterOf(const Simulation& simulation)
{
    Roster roster{.names = simulation.names()};
    for (const VehicleId vehicle : roster.names.ids()) {
        roster.roles.add(simulation.roleOf(vehicle));
    }
    return std::make_shared<const Roster>(std::move(roster));
}

} // namespace

// The player books only between places that are on the map.
FleetRun::FleetRun(const std::shared_ptr<const Bake>& bake, const Project& project, FleetPlan plan,
                   const Progress& progress)
    : m_bake(withPlaces(bake, project, progress)), m_generated(m_bake->addressCount() - bake->addressCount()),
      m_simulation(m_bake, plan, progress), m_booking(bake, m_simulation),
      m_recorder(m_bake, m_simulation.names()), m_roster(rosterOf(m_simulation)),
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
        m_history.note(m_simulation);
        if (std::chrono::steady_clock::now() >= deadline) {
            break;
        }
    }
    m_booking.update();
    m_shownT = std::min(t, m_simulation.time());
    if (m_roster->names.size() != m_simulation.names().size()) {
        m_roster = rosterOf(m_simulation);
    }
    m_recorder.add(m_simulation.takeSamples(), m_simulation.names(), m_simulation.signalChanges());
}

void FleetRun::adoptSettings(const Bake& from, const Progress& progress)
{
    const Settings& settings = from.settings;
    m_simulation.setFareRules(Pricing(settings, from.zoning).rules());
    if (settings.fare.wallet != m_bake->settings.fare.wallet) {
        m_booking.setWallet(settings.fare.wallet);
    }
    const auto changed = std::make_shared<Bake>(*m_bake);
    changed->settings = settings;
    changed->zoning = from.zoning;
    m_bake = changed;
    m_recorder.setBake(m_bake, progress);
}

FleetFrame FleetRun::frame(VehicleId watched, bool withTrails) const
{
    FleetFrame frame;
    frame.t = m_shownT;
    frame.roster = m_roster;
    frame.booking = m_booking.screen();
    frame.lights = lightsAt(*m_bake->graph, m_simulation.signalChanges(), m_shownT);
    const double back = (m_simulation.time() - m_shownT) / m_stepS;
    for (Sample cab : m_simulation.cabs()) {
        const auto before = std::ranges::lower_bound(m_before, cab.vehicle, {}, &Sample::vehicle);
        Lamps& lamps = frame.lamps.emplace_back(Lamps{brakes(cab, cab), m_simulation.indicator(cab.vehicle)});
        if (before != m_before.end() && before->vehicle == cab.vehicle) {
            lamps.braking = brakes(*before, cab);
            cab.pos = mix(cab.pos, before->pos, back);
            cab.heading += wrapAngle(before->heading - cab.heading) * back;
        }
        frame.cabs.add(cab);
        if (withTrails && (cab.vehicle == watched || m_simulation.roleOf(cab.vehicle) != VehicleRole::Car)) {
            frame.trails[cab.vehicle] =
                m_history.trail(cab.vehicle, cab.vehicle == watched ? watchedTrailS : trailS);
            frame.trails[cab.vehicle].push_back(cab.pos);
        }
    }
    if (frame.find(watched) != nullptr) {
        frame.watched = watched;
        Outlook outlook = m_simulation.outlook(watched);
        frame.pathAhead = std::move(outlook.path);
        frame.aim = outlook.aim;
        frame.track = m_history.trail(watched, trailS);
        frame.limitMps = outlook.limitMps;
        if (const RideId ride = m_simulation.rideOf(watched)) {
            frame.rideStop =
                rideStopAt(*m_bake, nextStopOf(m_simulation.rides()[ride], frame.find(watched)->state));
        }
    }
    return frame;
}

FleetFigures FleetRun::figures(bool recorded) const
{
    FleetFigures figures;
    figures.t = m_shownT;
    figures.requested = m_simulation.rides().size();
    figures.bake = m_bake;
    figures.generated = m_generated;
    figures.intervals = m_history.intervals();
    for (const Ride& ride : m_simulation.rides()) {
        if (m_generated == 0) {
            figures.journeys.push_back({ride.from, ride.to, ride.travel});
        }
        figures.unassigned += ride.vehicle || ride.cancelled ? 0 : 1;
        if (ride.charge) {
            figures.charges.push_back(*ride.charge);
        }
    }
    figures.waitsS = waitsOf(m_simulation.rides());
    figures.givenUp = ridesGivenUp(m_simulation.rides());
    for (const VehicleId cab : IdRange<VehicleId>(m_simulation.cabCount())) {
        const RideId ride = m_simulation.rideOf(cab);
        figures.jobs.add(ride ? std::optional(m_simulation.rides()[ride]) : std::nullopt);
    }
    figures.laneError = m_recorder.review().laneError();
    figures.laneErrorOverTime = merged(m_recorder.review().laneErrorBySecond());
    figures.incidents = m_recorder.review().incidents();
    figures.congestion = m_recorder.review().congestion();
    figures.recorded = recorded ? m_recorder.runSoFar(factsOf(m_simulation, "Live simulation")) : nullptr;
    return figures;
}

} // namespace kerbside::editor
