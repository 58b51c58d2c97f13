#include "core/runtime/fleet/fleet.h"

#include "core/runtime/fleet/starts.h"

#include <algorithm>
#include <charconv>
#include <utility>

namespace kerbside::runtime {
namespace {

/// For the routes that vehicles are on, and for a queue of some thousands of requests.
std::size_t poolBytes(const Town& town, std::size_t vehicles)
{
    const auto edgesAcross =
        static_cast<std::size_t>(std::sqrt(static_cast<double>(town.network.edges.size())));
    constexpr std::size_t forRequests = std::size_t{2} << 20U;
    return forRequests + vehicles * (1024 + 16 * edgesAcross);
}

std::unique_ptr<Drivers> driversFor(std::shared_ptr<const Town> town, const FleetOptions& options,
                                    std::span<const Start> starts, std::uint64_t seed)
{
    if (options.otherDrivers) {
        return options.otherDrivers(starts, seed);
    }
    return std::make_unique<CarefulDrivers>(std::move(town), starts, seed, CarefulDrivers::Company::Traffic);
}

/// Every vehicle that a fleet starts with, in order.
std::vector<Job> jobsAtStart(const Town& town, const FleetOptions& options)
{
    std::vector<Job> jobs;
    const auto addMix = [&jobs](VehicleRole role, std::span<const TypeShare> mix, std::size_t count) {
        std::vector<VehicleTypeId> types;
        appendMix(types, mix, count);
        for (const VehicleTypeId type : types) {
            jobs.push_back({.role = role, .type = type});
        }
    };
    addMix(VehicleRole::Cab, town.cabMix, options.cabs);
    for (std::uint32_t route = 0; route < town.busRoutes.size(); ++route) {
        const TownBusRoute& line = town.busRoutes[route];
        jobs.insert(jobs.end(), line.buses, {.role = VehicleRole::Bus, .type = line.type, .route = route});
    }
    jobs.insert(jobs.end(), static_cast<std::size_t>(town.settings.fleet.patrols),
                {.role = VehicleRole::Patrol, .type = town.patrolType});
    addMix(VehicleRole::Car, town.carMix, town.cars);
    for (Job& job : jobs) {
        job.type = options.otherDrivers ? cabType : job.type;
    }
    return jobs;
}

} // namespace

std::unique_ptr<Fleet> Fleet::create(std::shared_ptr<const Town> town, const FleetOptions& options,
                                     std::string& refusal)
{
    // Far more cabs than would fit nose to tail are refused before any memory is spent on them.
    double roadM = 0;
    for (const Edge& edge : town->network.edges) {
        roadM += edge.lane.lengthM();
    }
    if (static_cast<double>(options.cabs) > roadM) {
        refusal = describeShortfall(startingSpots(*town, options.cabs, options.seed).size(), options.cabs);
        return nullptr;
    }
    const std::vector<Job> jobs = jobsAtStart(*town, options);
    // Asking for one spot at least tells whether any cab could work the town.
    std::vector<VehicleTypeId> types(std::max<std::size_t>(jobs.size(), 1), cabType);
    std::ranges::transform(jobs, types.begin(), &Job::type);
    Random random(options.seed);
    std::vector<Start> starts = startsFor(*town, types, town->cars, random.next());
    if (starts.size() < types.size()) {
        const TownVehicleType& unplaced = town->types[types[starts.size()]];
        refusal = unplaced.goesEverywhere() ? describeShortfall(starts.size(), jobs.size())
                                            : "the roads that the vehicle type " + unplaced.name +
                                                  " fits have no room for that many";
        return nullptr;
    }
    starts.resize(jobs.size());
    std::unique_ptr<Fleet> fleet(new Fleet(std::move(town), options, starts, random));
    for (const VehicleId id : IdRange<VehicleId>(jobs.size())) {
        fleet->enrol(id, jobs[id.index()]);
        if (jobs[id.index()].role == VehicleRole::Bus) {
            fleet->m_buses.sendTo(id, fleet->m_buses.nextCallFor(id));
        }
    }
    if (fleet->m_careful != nullptr) {
        fleet->m_careful->warmUp();
    }
    fleet->sampleIfDue();
    return fleet;
}

std::unique_ptr<Fleet> Fleet::blank(std::shared_ptr<const Town> town, std::size_t slots)
{
    const std::vector<Start> starts(slots, cleanStart(town->network, {EdgeId(0), 0}));
    std::unique_ptr<Fleet> fleet(new Fleet(std::move(town), {}, starts, Random(0)));
    for (const VehicleId id : IdRange<VehicleId>(slots)) {
        fleet->enrol(id, {});
    }
    return fleet;
}

Fleet::Fleet(std::shared_ptr<const Town> town, const FleetOptions& options, std::span<const Start> starts,
             Random random)
    : m_town(std::move(town)), m_random(random),
      m_drivers(driversFor(m_town, options, starts, m_random.next())),
      m_careful(options.otherDrivers ? nullptr : static_cast<CarefulDrivers*>(m_drivers.get())),
      m_odds(*m_town), m_decisions(*m_town, m_pool, m_jobs, *m_drivers,
                                   m_careful ? &m_careful->traffic().closures() : nullptr),
      m_dispatch(*m_town, m_pool, m_jobs, *m_drivers, m_decisions,
                 Demand(*m_town, m_odds, options.hasPassengers ? std::optional(options.cabs) : std::nullopt,
                        m_random.next())),
      m_advisers(*m_town, m_odds, m_jobs, *m_drivers, m_decisions, m_random.next()),
      m_buses(*m_town, m_jobs, m_decisions),
      m_cars(*m_town, m_jobs, *m_drivers, m_decisions, m_careful, m_random.next()), m_away(m_pool)
{
    m_pool.reserve(poolBytes(*m_town, starts.size()));
    m_samples.reserve(starts.size());
}

void Fleet::enrol(VehicleId vehicle, Job job)
{
    job.number = ++m_enrolled.at(static_cast<std::size_t>(job.role));
    m_jobs.renew(vehicle, job);
    m_cars.enrol(vehicle);
    m_decisions.enrol(vehicle);
    m_dispatch.enrol(vehicle);
    m_advisers.enrol(vehicle, time());
}

void Fleet::step()
{
    if (m_enrolled.at(static_cast<std::size_t>(VehicleRole::Car)) > 0 && m_cars.isDue(time())) {
        guideCars();
    }
    m_drivers->sense();
    m_decisions.beginTick(time());
    if (m_careful != nullptr) {
        for (const VehicleId id : m_careful->traffic().lost()) {
            m_decisions.resume(id, true);
        }
        m_careful->traffic().lost().clear();
    }
    m_dispatch.update(time());
    m_buses.update(time());
    m_advisers.update(time());
    m_decisions.makeWaiting();
    m_drivers->steer();
    m_drivers->move();
    ++m_steps;
    sampleIfDue();
}

std::array<char, 24> Fleet::nameOf(VehicleId vehicle) const
{
    std::array<char, 24> name{};
    char* end = std::ranges::copy(roleName(m_jobs[vehicle].role), name.data()).out;
    *end++ = '-';
    std::to_chars(end, &name.back(), m_jobs[vehicle].number);
    return name;
}

Sample Fleet::sampleOf(VehicleId vehicle) const
{
    Sample sample = m_drivers->sample(vehicle);
    sample.t = time();
    sample.vehicle = vehicle;
    sample.state = m_jobs[vehicle].state;
    return sample;
}

void Fleet::sampleIfDue()
{
    m_samples.clear();
    // Half a step's grace, since the two clocks round differently.
    const double dueUpTo = time() + m_town->settings.fleet.stepS / 2;
    if (m_nextSampleAt > dueUpTo) {
        return;
    }
    m_nextSampleAt = (std::floor(dueUpTo / m_town->traceEveryS) + 1) * m_town->traceEveryS;
    for (const VehicleId id : m_jobs.ids()) {
        if (m_jobs[id].isPresent) {
            m_samples.push_back(sampleOf(id));
            m_samples.back().payment = std::exchange(m_jobs[id].payment, std::nullopt);
        }
    }
}

std::optional<LanePoint> Fleet::freeSpot(VehicleTypeId type, std::optional<Vec3> nearTo)
{
    m_careful->traffic().showAll();
    std::optional<LanePoint> best;
    double leastCost = unlimited;
    for (const EdgeId id : m_town->network.edges.ids()) {
        const Edge& edge = m_town->network.edges[id];
        for (const double alongM : edge.reach == Reach::Served && m_town->types[type].drives(id)
                                       ? spotsAlong(*m_town, id)
                                       : std::vector<double>()) {
            const double cost = nearTo ? (edge.lane.at(alongM).pos - *nearTo).length() : m_random.fraction();
            if (cost < leastCost && m_careful->traffic().hasRoomAt({id, alongM})) {
                leastCost = cost;
                best = {id, alongM};
            }
        }
    }
    return best;
}

void Fleet::countCabs()
{
    const auto cabs = std::ranges::count_if(m_jobs, [](const Job& job) { return job.is(VehicleRole::Cab); });
    m_dispatch.demand().setCabs(static_cast<std::size_t>(cabs), time());
}

VehicleId Fleet::add(VehicleRole role, std::optional<Vec3> nearTo)
{
    Job job{.role = role, .type = role == VehicleRole::Patrol ? m_town->patrolType : cabType};
    if (role == VehicleRole::Bus) {
        std::vector<int> buses(m_town->busRoutes.size());
        if (buses.empty()) {
            return {};
        }
        for (const Job& other : m_jobs) {
            buses[other.route] += other.is(VehicleRole::Bus) ? 1 : 0;
        }
        job.route = static_cast<std::uint32_t>(std::ranges::min_element(buses) - buses.begin());
        job.type = m_town->busRoutes[job.route].type;
    }
    const std::optional<LanePoint> spot = freeSpot(job.type, nearTo);
    if (!spot) {
        return {};
    }
    VehicleId id(0);
    while (m_jobs.contains(id) && (m_jobs[id].isPresent || std::ranges::find(m_away, id) != m_away.end())) {
        id = VehicleId(id.index() + 1);
    }
    Start start = cleanStart(m_town->network, *spot);
    start.type = job.type;
    m_careful->add(id, start);
    enrol(id, job);
    m_pool.reserve(poolBytes(*m_town, m_jobs.size()));
    m_samples.reserve(m_jobs.size());
    if (role == VehicleRole::Bus) {
        m_buses.sendTo(id, m_buses.nextCallFor(id));
    }
    countCabs();
    return id;
}

void Fleet::takeOff(VehicleId vehicle)
{
    m_dispatch.dismiss(vehicle, time());
    m_careful->remove(vehicle);
    m_jobs[vehicle].isPresent = false;
    std::erase_if(m_samples, [vehicle](const Sample& sample) { return sample.vehicle == vehicle; });
}

void Fleet::remove(VehicleId vehicle)
{
    takeOff(vehicle);
    countCabs();
}

void Fleet::guideCars()
{
    // Enough to fill the road round a player who drives fast, and few enough to cost a step little.
    constexpr int triesAtOnce = 4;
    for (int i = 0; i < triesAtOnce && !m_away.empty(); ++i) {
        const VehicleId slot = m_away.front();
        m_away.erase(m_away.begin());
        if (const std::optional<Start> start = m_cars.findEntrance(m_jobs[slot].type)) {
            m_careful->add(slot, *start);
            enrol(slot, {.role = VehicleRole::Car, .type = start->type});
        } else {
            m_away.push_back(slot);
        }
    }
    for (const VehicleId id : m_jobs.ids()) {
        if (m_jobs[id].is(VehicleRole::Car) && !m_cars.guide(id)) {
            takeOff(id);
            m_away.push_back(id);
        }
    }
}

void Fleet::persist(Archive& archive)
{
    archive(m_random, *m_careful, m_jobs, m_enrolled, m_decisions, m_dispatch, m_advisers, m_cars, m_away,
            m_steps, m_nextSampleAt);
}

} // namespace kerbside::runtime
