#include "core/sizing/trials.h"

#include "core/base/input_error.h"
#include "core/base/parallel.h"
#include "core/fleet/start_fleet.h"
#include "core/town/town_file.h"

#include <algorithm>

namespace kerbside {
namespace {

constexpr double warmUpS = 300;
/// After the last request that counts, for its cab to come.
constexpr double longestOverrunS = 900;

/// Notes what one run does between two moments.
class TrialLog {
public:
    TrialLog(runtime::Fleet& fleet, std::size_t cabs, double endS)
        : m_fleet(fleet), m_cabs(cabs), m_endS(endS)
    {
    }

    /// Gives false once the run has nothing more to tell.
    bool noteStep()
    {
        const double now = m_fleet.time();
        while (const std::optional<runtime::RideEvent> event = m_fleet.dispatch().events().take()) {
            m_rides.renew(event->open.id, event->open.ride);
            if (event->kind == runtime::RideEvent::Kind::Ended && counts(now)) {
                m_takings += event->open.ride.quote;
            }
        }
        if (now < m_nextLookS) {
            return true;
        }
        m_nextLookS += TrialTown::lookEveryS;
        if (counts(now)) {
            look();
            return true;
        }
        return now < m_endS + longestOverrunS && std::ranges::any_of(m_rides, [this](const Ride& ride) {
                   return counts(ride.requestedAt) && !ride.cabArrivedAt && !ride.cancelled;
               });
    }

    Trial finish()
    {
        const std::optional<double> patienceS = m_fleet.town().settings.fleet.patienceS;
        for (const Ride& ride : m_rides) {
            if (counts(ride.requestedAt)) {
                m_trial.givenUp += ride.gaveUp ? 1 : 0;
                m_trial.waitsS.push_back(ride.gaveUp
                                             ? patienceS.value()
                                             : ride.waitS().value_or(m_fleet.time() - ride.requestedAt));
            }
        }
        const auto cabs = static_cast<double>(m_cabs);
        m_trial.utilisation = static_cast<double>(m_hired) / cabs / static_cast<double>(m_trial.looks.size());
        m_trial.takingsPerCabHour = static_cast<double>(m_takings) / cabs * 3600 / (m_endS - warmUpS);
        return std::move(m_trial);
    }

private:
    bool counts(double t) const { return t >= warmUpS && t < m_endS; }

    void look()
    {
        std::vector<Opening>& free = m_trial.looks.emplace_back();
        for (const VehicleId id : IdRange<VehicleId>(m_cabs)) {
            const runtime::Job& job = m_fleet.jobs()[id];
            m_hired += job.isForHire() ? 0 : 1;
            if (job.isForHire() && !job.isQueuing && m_fleet.drivers().canBeSent(id)) {
                free.push_back(m_fleet.drivers().opening(id));
            }
        }
    }

    runtime::Fleet& m_fleet;
    std::size_t m_cabs;
    double m_endS;
    double m_nextLookS = warmUpS;
    Table<RideId, Ride> m_rides;
    Money m_takings = 0;
    std::size_t m_hired = 0;
    Trial m_trial;
};

} // namespace

TrialTown::TrialTown(const Bake& bake, const Progress& progress) : m_bake(bake)
{
    FleetSettings& fleet = m_bake.settings.fleet;
    if (const auto peak = std::ranges::max_element(fleet.dayProfile); peak != fleet.dayProfile.end()) {
        m_busiestHour = static_cast<int>(peak - fleet.dayProfile.begin());
        const double busyness = fleet.busynessAt(60 * *m_busiestHour);
        fleet.requestsPerCabHour = std::min(fleet.requestsPerCabHour * busyness, 3600.0);
        fleet.requestsPerHour =
            fleet.requestsPerHour ? std::optional(*fleet.requestsPerHour * busyness) : std::nullopt;
        fleet.clock.startS = 3600.0 * *m_busiestHour;
        fleet.dayProfile.clear();
    }
    fleet.clock.rate = 0;
    if (!fleet.hasDemand()) {
        throw InputError("the town has no demand: set fleet.requestsPerHour above 0");
    }
    requireListedRoute(m_bake);
    m_town = runtimeTownOf(m_bake, progress);
    if (runtime::PlaceOdds(*m_town).size() < 2) {
        throw InputError(bake.level->source, "", "fewer than two served addresses have any demand");
    }
}

double TrialTown::requestsPerHour(std::size_t cabs) const
{
    const FleetSettings& fleet = m_bake.settings.fleet;
    return fleet.requestsPerHour.value_or(fleet.requestsPerCabHour * static_cast<double>(cabs));
}

bool TrialTown::hasRoomFor(std::size_t cabs) const
{
    std::string refusal;
    for (std::uint64_t seed = 1; seed <= seeds && refusal.empty(); ++seed) {
        runtime::Fleet::create(m_town, {.cabs = cabs, .seed = seed}, refusal);
    }
    return refusal.empty();
}

Trial TrialTown::runOne(std::size_t cabs, std::uint64_t seed, const Progress& progress) const
{
    // An hour, or longer where an hour has too few requests to judge by.
    constexpr double enoughRequests = 20;
    constexpr double mostHours = 8;
    const double hours = std::clamp(enoughRequests / requestsPerHour(cabs), 1.0, mostHours);
    const std::unique_ptr<runtime::Fleet> fleet = startFleet(m_bake, m_town, {cabs, seed});
    TrialLog log(*fleet, cabs, warmUpS + 3600 * hours);
    while (log.noteStep()) {
        progress.throwIfCancelled();
        fleet->step();
    }
    return log.finish();
}

std::vector<Trial> TrialTown::run(std::size_t cabs, const Progress& progress) const
{
    std::vector<Trial> trials(seeds);
    parallelFor<std::size_t>(seeds, progress,
                             [&](std::size_t index) { trials[index] = runOne(cabs, index + 1, progress); });
    return trials;
}

} // namespace kerbside
