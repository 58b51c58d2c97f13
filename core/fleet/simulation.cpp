#include "core/fleet/simulation.h"

#include "core/base/parallel.h"
#include "core/fleet/start_fleet.h"
#include "core/roads/road_tracker.h"
#include "core/runtime/careful/lights.h"
#include "core/town/town_file.h"

#include <algorithm>
#include <map>
#include <utility>

namespace kerbside {
namespace {

void runInParallel(void* /*user*/, std::size_t count, runtime::ParallelLoop::Work work, void* job)
{
    // Long runs let the runtime fetch each vehicle's data well before it is needed.
    constexpr std::size_t runs = 8;
    parallelFor<std::size_t>(
        runs, {}, [=](std::size_t run) { work(job, count * run / runs, count * (run + 1) / runs); });
}

std::shared_ptr<const runtime::Town> checkedTown(const Bake& bake, const Progress& progress)
{
    requireListedRoute(bake);
    return runtimeTownOf(bake, progress);
}

/// Of roads that part here, the one that a path follows.
RoadId branchTaken(const RoadSpace& space, std::span<const RoadId> branches, const std::vector<Vec3>& path)
{
    // Far enough for the roads to have parted, and no further than a driver plans.
    constexpr double aheadM = 40;
    return std::ranges::min(branches, {}, [&](RoadId road) {
        const Vec3 there = space.atDistance(road, aheadM).pos;
        double leastM = planDistance(path.front(), there);
        for (std::size_t i = 1; i < path.size(); ++i) {
            leastM = std::min(leastM, distanceToSegment(path[i - 1].xy(), path[i].xy(), there.xy()));
        }
        return leastM;
    });
}

} // namespace

struct Simulation::Host {
    Host(std::shared_ptr<const Bake> baked, FleetPlan plan, const Progress& progress)
        : bake(std::move(baked)), cabs(plan.cabs), seed(plan.seed),
          fleet(startFleet(*bake, checkedTown(*bake, progress), plan))
    {
        if (fleet->careful() != nullptr) {
            fleet->careful()->lend({runInParallel});
        }
        for (const VehicleId id : fleet->jobs().ids()) {
            enrol(id);
        }
        if (std::ranges::any_of(bake->source->roads,
                                [](const Road& road) { return road.section.has_value(); })) {
            space.emplace(bake->source, bake->settings);
            trackers = Table<VehicleId, RoadTracker>(names.size(), RoadTracker(*space));
        }
        takeStep();
    }

    /// Gives the vehicle in a slot of the fleet an id of its own.
    void enrol(VehicleId slot)
    {
        const runtime::Job& job = fleet->jobs()[slot];
        holders.renew(slot, {names.add(fleet->nameOf(slot).data()), job.number});
        vehicles.add({slot, job.role});
    }

    Sample ownSample(Sample sample) const
    {
        sample.vehicle = holders[sample.vehicle].vehicle;
        return sample;
    }

    void takeSignals()
    {
        const runtime::Signals* shown =
            fleet->careful() != nullptr ? &fleet->careful()->traffic().lights() : nullptr;
        if (shown == nullptr || std::exchange(signalsSeen, shown->revision()) == shown->revision()) {
            return;
        }
        for (const SignalSet& set : fleet->town().network.signalSets) {
            for (const SignalGroup& group : set.groups) {
                const Light light = shown->light(group.turns.front());
                if (std::exchange(lights[group.turns.front()], light) != light) {
                    for (const TurnId turn : group.turns) {
                        signalChanges.push_back({fleet->time(), turn, light});
                    }
                }
            }
        }
    }

    void takeEvents()
    {
        while (const std::optional<runtime::RideEvent> event = fleet->dispatch().events().take()) {
            rides.renew(event->open.id, event->open.ride);
            completed += event->kind == runtime::RideEvent::Kind::Ended ? 1 : 0;
        }
    }

    /// Records what the fleet's last step did.
    void takeStep()
    {
        takeEvents();
        takeSignals();
        for (const VehicleId slot :
             IdRange<VehicleId>(bake->settings.traffic.cars > 0 ? holders.size() : 0)) {
            if (holders[slot].number != fleet->jobs()[slot].number) {
                enrol(slot);
            }
        }
        std::ranges::transform(fleet->newSamples(), std::back_inserter(samples),
                               [this](const Sample& one) { return ownSample(one); });
        for (const VehicleId id : trackers.ids()) {
            track(id);
        }
    }

    void track(VehicleId vehicle)
    {
        const Sample now = fleet->drivers().sample(vehicle);
        RoadTracker& tracker = trackers[vehicle];
        tracker.update(now.pos);
        const std::span<const RoadId> branches =
            tracker.offer(2 * now.speedMps * bake->settings.fleet.stepS + bake->settings.cab.lengthM);
        if (!branches.empty()) {
            tracker.choose(branchTaken(*space, branches, fleet->drivers().outlook(vehicle).path));
        }
    }

    std::shared_ptr<const Bake> bake;
    std::size_t cabs;
    std::uint64_t seed;
    std::unique_ptr<runtime::Fleet> fleet;
    /// A car that comes on to the map takes over the slot in the fleet of one that has left.
    struct Vehicle {
        VehicleId slot;
        VehicleRole role = VehicleRole::Cab;
    };
    struct Holder {
        VehicleId vehicle;
        std::uint32_t number = 0;
    };
    Table<VehicleId, std::string> names;
    Table<VehicleId, Vehicle> vehicles;
    /// By slot.
    Table<VehicleId, Holder> holders;
    std::vector<SignalChange> signalChanges;
    /// By the first turn of each group.
    std::map<TurnId, std::optional<Light>> lights;
    std::uint64_t signalsSeen = 0;
    Table<RideId, Ride> rides;
    std::size_t completed = 0;
    std::vector<Sample> samples;
    /// These count laps, on a level whose roads have sections.
    std::optional<RoadSpace> space;
    Table<VehicleId, RoadTracker> trackers;
};

Simulation::Simulation(std::shared_ptr<const Bake> bake, FleetPlan plan, const Progress& progress)
    : m_host(std::make_unique<Host>(std::move(bake), plan, progress))
{
}

Simulation::~Simulation() = default;

void Simulation::step()
{
    m_host->fleet->step();
    m_host->takeStep();
}

double Simulation::time() const
{
    return m_host->fleet->time();
}

Workload Simulation::workload() const
{
    const runtime::Fleet& fleet = *m_host->fleet;
    return {fleet.decisions().madeThisTick(), fleet.decisions().waiting(),
            fleet.advisers().oldestAdviceS(time())};
}

std::size_t Simulation::vehicleCount() const
{
    return m_host->holders.size();
}

std::uint64_t Simulation::seed() const
{
    return m_host->seed;
}

std::optional<Side> Simulation::indicator(VehicleId vehicle) const
{
    const auto* careful = m_host->fleet->careful();
    const VehicleId slot = m_host->vehicles[vehicle].slot;
    return careful != nullptr ? runtime::indicatorOf(careful->cab(slot), m_host->fleet->town(),
                                                     careful->traffic().wantedSide(slot))
                              : std::nullopt;
}

std::size_t Simulation::cabCount() const
{
    return m_host->cabs;
}

VehicleRole Simulation::roleOf(VehicleId vehicle) const
{
    return m_host->vehicles[vehicle].role;
}

bool Simulation::isPresent(VehicleId vehicle) const
{
    const VehicleId slot = m_host->vehicles[vehicle].slot;
    return m_host->holders[slot].vehicle == vehicle && m_host->fleet->has(slot);
}

const std::vector<SignalChange>& Simulation::signalChanges() const
{
    return m_host->signalChanges;
}

const Table<VehicleId, std::string>& Simulation::names() const
{
    return m_host->names;
}

std::vector<Sample> Simulation::cabs() const
{
    std::vector<Sample> samples;
    samples.reserve(vehicleCount());
    for (const VehicleId slot : m_host->holders.ids()) {
        if (m_host->fleet->has(slot)) {
            samples.push_back(m_host->ownSample(m_host->fleet->sampleOf(slot)));
        }
    }
    std::ranges::sort(samples, {}, &Sample::vehicle);
    return samples;
}

Sample Simulation::cab(VehicleId id) const
{
    return m_host->ownSample(m_host->fleet->sampleOf(m_host->vehicles[id].slot));
}

std::vector<Sample> Simulation::takeSamples()
{
    std::vector<Sample> taken = std::exchange(m_host->samples, {});
    m_host->samples.reserve(taken.size());
    return taken;
}

std::size_t Simulation::samplesWaiting() const
{
    return m_host->samples.size();
}

const Table<RideId, Ride>& Simulation::rides() const
{
    return m_host->rides;
}

std::size_t Simulation::ridesCompleted() const
{
    return m_host->completed;
}

RideId Simulation::rideOf(VehicleId cab) const
{
    return m_host->fleet->jobs()[m_host->vehicles[cab].slot].ride;
}

Outlook Simulation::outlook(VehicleId vehicle) const
{
    return m_host->fleet->drivers().outlook(m_host->vehicles[vehicle].slot);
}

std::optional<double> Simulation::laps(VehicleId vehicle) const
{
    return m_host->space && isPresent(vehicle) ? m_host->trackers[m_host->vehicles[vehicle].slot].laps()
                                               : std::nullopt;
}

const Tariff& Simulation::tariff() const
{
    return fareRules().classes.front().tariff;
}

void Simulation::setTariff(const Tariff& tariff)
{
    FareRules rules = fareRules();
    rules.classes.front().tariff = tariff;
    setFareRules(std::move(rules));
}

const FareRules& Simulation::fareRules() const
{
    return m_host->fleet->dispatch().quoter().rules();
}

void Simulation::setFareRules(FareRules rules)
{
    m_host->fleet->dispatch().quoter().setRules(std::make_shared<const FareRules>(std::move(rules)));
}

Occasion Simulation::occasion() const
{
    return m_host->fleet->dispatch().occasion(time());
}

bool Simulation::offers(VehicleTypeId cabClass, PlaceId from, PlaceId to) const
{
    return m_host->fleet->dispatch().quoter().offers(cabClass, from, to);
}

RideId Simulation::hail(const Ride& ride)
{
    const RideId id = m_host->fleet->dispatch().hail(ride, false, time());
    m_host->takeEvents();
    return id;
}

void Simulation::board(RideId ride)
{
    m_host->fleet->dispatch().board(ride, time());
    m_host->takeEvents();
}

void Simulation::cancel(RideId ride)
{
    m_host->fleet->dispatch().cancel(ride, time());
    m_host->takeEvents();
}

} // namespace kerbside
