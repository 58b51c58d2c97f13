#include "core/fleet/simulation.h"

#include "core/fleet/careful_driver.h"
#include "core/fleet/cruising.h"
#include "core/fleet/dispatch.h"
#include "core/fleet/starts.h"
#include "core/fleet/traffic.h"

#include <utility>

namespace kerbside {
namespace {

Sample sampleOf(VehicleId id, const Cab& cab, double t)
{
    return {.t = t,
            .vehicle = id,
            // Height comes from the route, never from the vehicle.
            .pos = atHeight(cab.body.pose.pos, cab.course.line().pos.z),
            .heading = cab.body.pose.forward.heading(),
            .speedMps = cab.body.speedMps,
            .steering = cab.body.steering,
            .edge = cab.course.leg().edge,
            .turn = cab.course.leg().turn,
            .state = cab.state,
            .offsetM = cab.pullIn.at(cab.course.readingM()).metres};
}

Cabs startingCabs(const Bake& bake, std::size_t count, std::uint64_t seed)
{
    Cabs cabs;
    for (const LanePoint spot : startingSpots(bake, count, seed)) {
        Course course(*bake.graph, bake.settings.cab, spot);
        const Pose pose{course.line().pos.xy(), course.line().forward};
        cabs.add({.body = {pose}, .course = std::move(course)});
    }
    return cabs;
}

} // namespace

struct Simulation::Fleet {
    Fleet(std::shared_ptr<const Bake> town, FleetPlan plan)
        : bake(std::move(town)), random(plan.seed), cabs(startingCabs(*bake, plan.cabs, random.next())),
          dispatch(*bake, plan.cabs, random.next()), traffic(*bake->graph, bake->settings)
    {
    }

    double time() const { return static_cast<double>(steps) * bake->settings.fleet.stepS; }

    void cruise()
    {
        for (Cab& cab : cabs) {
            if (cab.state == RideState::Idle) {
                keepCruising(cab, *bake, random);
            }
        }
    }

    void sampleIfDue()
    {
        // Half a step's grace, since the two clocks round differently.
        const double everyS = bake->settings.review.traceEveryS;
        const double dueUpTo = time() + bake->settings.fleet.stepS / 2;
        if (nextSampleAt > dueUpTo) {
            return;
        }
        nextSampleAt = (std::floor(dueUpTo / everyS) + 1) * everyS;
        for (const VehicleId id : cabs.ids()) {
            samples.push_back(sampleOf(id, cabs[id], time()));
            samples.back().payment = std::exchange(cabs[id].payment, std::nullopt);
        }
    }

    std::shared_ptr<const Bake> bake;
    Random random;
    Cabs cabs;
    Dispatch dispatch;
    Traffic traffic;
    std::uint64_t steps = 0;
    double nextSampleAt = 0;
    std::vector<Sample> samples;
};

Simulation::Simulation(std::shared_ptr<const Bake> bake, FleetPlan plan)
    : m_fleet(std::make_unique<Fleet>(std::move(bake), plan))
{
    m_fleet->cruise();
    m_fleet->sampleIfDue();
}

Simulation::~Simulation() = default;

void Simulation::step()
{
    Fleet& fleet = *m_fleet;
    const Settings& settings = fleet.bake->settings;
    fleet.traffic.sense(fleet.cabs);
    for (Cab& cab : fleet.cabs) {
        driveCarefully(cab, settings.cab, settings.fleet.stepS);
    }
    ++fleet.steps;
    fleet.dispatch.update(fleet.cabs, fleet.time());
    fleet.cruise();
    fleet.sampleIfDue();
}

double Simulation::time() const
{
    return m_fleet->time();
}

std::size_t Simulation::cabCount() const
{
    return m_fleet->cabs.size();
}

std::vector<Sample> Simulation::cabs() const
{
    std::vector<Sample> samples;
    samples.reserve(cabCount());
    for (const VehicleId id : m_fleet->cabs.ids()) {
        samples.push_back(sampleOf(id, m_fleet->cabs[id], time()));
    }
    return samples;
}

Sample Simulation::cab(VehicleId id) const
{
    return sampleOf(id, m_fleet->cabs[id], time());
}

std::vector<Sample> Simulation::takeSamples()
{
    return std::exchange(m_fleet->samples, {});
}

const Table<RideId, Ride>& Simulation::rides() const
{
    return m_fleet->dispatch.rides();
}

std::size_t Simulation::ridesCompleted() const
{
    return m_fleet->dispatch.completed();
}

RideId Simulation::rideOf(VehicleId cab) const
{
    return m_fleet->cabs[cab].ride;
}

std::vector<Vec3> Simulation::pathAhead(VehicleId cab) const
{
    const Cab& own = m_fleet->cabs[cab];
    return own.course.pathTo(own.stopAtM.value_or(own.course.legs().back().toM));
}

double Simulation::secondsToStop(VehicleId cab) const
{
    const Cab& own = m_fleet->cabs[cab];
    const Graph& graph = *m_fleet->bake->graph;
    const double nowM = own.course.readingM();
    const double stopM = std::max(own.stopAtM.value_or(nowM), nowM);
    double seconds = 0;
    for (const Course::Leg& leg : own.course.legs()) {
        const Lane& lane = leg.turn ? graph.turns[leg.turn].lane : graph.edges[leg.edge].lane;
        seconds += lane.at(stopM - leg.fromM).afterS - lane.at(nowM - leg.fromM).afterS;
    }
    return seconds;
}

const Tariff& Simulation::tariff() const
{
    return m_fleet->dispatch.tariff();
}

void Simulation::setTariff(const Tariff& tariff)
{
    m_fleet->dispatch.setTariff(tariff);
}

RideId Simulation::hail(const Ride& ride)
{
    return m_fleet->dispatch.hail(ride, time());
}

void Simulation::board(RideId ride)
{
    m_fleet->dispatch.board(m_fleet->cabs, ride, time());
}

void Simulation::cancel(RideId ride)
{
    m_fleet->dispatch.cancel(m_fleet->cabs, ride);
    m_fleet->cruise();
}

} // namespace kerbside
