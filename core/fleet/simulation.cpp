#include "core/fleet/simulation.h"

#include "core/fleet/advisers.h"
#include "core/fleet/bus_service.h"
#include "core/fleet/dispatch.h"
#include "core/fleet/lapping.h"
#include "core/fleet/starts.h"

#include <utility>

namespace kerbside {
namespace {

struct Roster {
    Jobs jobs;
    Table<VehicleId, std::string> names;

    Roster(std::size_t cabs, const FleetSettings& settings)
    {
        enrol(VehicleRole::Cab, cabs);
        enrol(VehicleRole::Bus, static_cast<std::size_t>(settings.buses));
        enrol(VehicleRole::Patrol, static_cast<std::size_t>(settings.patrols));
    }

    void enrol(VehicleRole role, std::size_t count)
    {
        for (std::size_t i = 1; i <= count; ++i) {
            jobs.add({.role = role});
            names.add(std::string(roleName(role)) + "-" + std::to_string(i));
        }
    }
};

std::unique_ptr<Drivers> startingDrivers(const Bake& bake, std::size_t cabs, Random& random,
                                         const Progress& progress)
{
    const std::size_t vehicles =
        cabs + static_cast<std::size_t>(bake.settings.fleet.buses + bake.settings.fleet.patrols);
    const auto conflicts = conflictsOf(bake, progress);
    std::vector<Start> starts;
    for (const LanePoint spot : startingSpots(bake, vehicles, random.next(), *conflicts)) {
        starts.push_back(cleanStart(*bake.graph, spot));
    }
    return makeDrivers(bake, starts, random.next(), conflicts);
}

} // namespace

struct Simulation::Fleet {
    Fleet(std::shared_ptr<const Bake> town, FleetPlan plan, const Progress& progress)
        : bake(std::move(town)), cabs(plan.cabs), random(plan.seed),
          drivers(startingDrivers(*bake, cabs, random, progress)), roster(cabs, bake->settings.fleet),
          decisions(*bake, *drivers, roster.jobs.size()),
          dispatch(*bake, roster.jobs, *drivers, decisions, Demand(*bake, cabs, random.next())),
          advisers(*bake, roster.jobs, *drivers, decisions, random.next()),
          buses(*bake, roster.jobs, decisions)
    {
        if (Lapping::hasSections(*bake->source)) {
            lapping.emplace(*bake, roster.jobs, *drivers, decisions, random.next());
        }
    }

    double time() const { return static_cast<double>(steps) * bake->settings.fleet.stepS; }

    void decide()
    {
        decisions.beginTick(time());
        dispatch.update(time());
        buses.update(time());
        advisers.update(time());
        if (lapping) {
            lapping->update();
        }
        decisions.makeWaiting();
    }

    Sample sampleOf(VehicleId id) const
    {
        Sample sample = drivers->sample(id);
        sample.t = time();
        sample.vehicle = id;
        sample.state = roster.jobs[id].state;
        return sample;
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
        for (const VehicleId id : roster.jobs.ids()) {
            samples.push_back(sampleOf(id));
            samples.back().payment = std::exchange(roster.jobs[id].payment, std::nullopt);
        }
    }

    std::shared_ptr<const Bake> bake;
    std::size_t cabs;
    Random random;
    std::unique_ptr<Drivers> drivers;
    Roster roster;
    Decisions decisions;
    Dispatch dispatch;
    Advisers advisers;
    BusService buses;
    std::optional<Lapping> lapping;
    std::uint64_t steps = 0;
    double nextSampleAt = 0;
    std::vector<Sample> samples;
};

Simulation::Simulation(std::shared_ptr<const Bake> bake, FleetPlan plan, const Progress& progress)
    : m_fleet(std::make_unique<Fleet>(std::move(bake), plan, progress))
{
    m_fleet->sampleIfDue();
}

Simulation::~Simulation() = default;

void Simulation::step()
{
    Fleet& fleet = *m_fleet;
    fleet.drivers->sense();
    fleet.decide();
    fleet.drivers->steer();
    fleet.drivers->move();
    ++fleet.steps;
    fleet.sampleIfDue();
}

double Simulation::time() const
{
    return m_fleet->time();
}

Workload Simulation::workload() const
{
    return {m_fleet->decisions.madeThisTick(), m_fleet->decisions.waiting(),
            m_fleet->advisers.oldestAdviceS(time())};
}

std::size_t Simulation::vehicleCount() const
{
    return m_fleet->roster.jobs.size();
}

std::size_t Simulation::cabCount() const
{
    return m_fleet->cabs;
}

VehicleRole Simulation::roleOf(VehicleId vehicle) const
{
    return m_fleet->roster.jobs[vehicle].role;
}

const Table<VehicleId, std::string>& Simulation::names() const
{
    return m_fleet->roster.names;
}

std::vector<Sample> Simulation::cabs() const
{
    std::vector<Sample> samples;
    samples.reserve(vehicleCount());
    for (const VehicleId id : m_fleet->roster.jobs.ids()) {
        samples.push_back(m_fleet->sampleOf(id));
    }
    return samples;
}

Sample Simulation::cab(VehicleId id) const
{
    return m_fleet->sampleOf(id);
}

std::vector<Sample> Simulation::takeSamples()
{
    std::vector<Sample> taken = std::exchange(m_fleet->samples, {});
    m_fleet->samples.reserve(taken.size());
    return taken;
}

std::size_t Simulation::samplesWaiting() const
{
    return m_fleet->samples.size();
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
    return m_fleet->roster.jobs[cab].ride;
}

Outlook Simulation::outlook(VehicleId vehicle) const
{
    return m_fleet->drivers->outlook(vehicle);
}

std::optional<double> Simulation::laps(VehicleId vehicle) const
{
    return m_fleet->lapping ? m_fleet->lapping->lapsOf(vehicle) : std::nullopt;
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
    m_fleet->dispatch.board(ride, time());
}

void Simulation::cancel(RideId ride)
{
    m_fleet->dispatch.cancel(ride);
}

} // namespace kerbside
