#include "core/sizing/fleet_size.h"

#include "core/base/input_error.h"
#include "core/base/text.h"
#include "core/run/waits.h"
#include "core/runtime/fleet/demand.h"
#include "core/sizing/trials.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace kerbside {
namespace {

SizeResult summed(std::size_t cabs, const std::vector<Trial>& trials)
{
    Trial together;
    for (const Trial& trial : trials) {
        together.waitsS.insert(together.waitsS.end(), trial.waitsS.begin(), trial.waitsS.end());
        together.givenUp += trial.givenUp;
        together.utilisation += trial.utilisation / static_cast<double>(trials.size());
        together.takingsPerCabHour += trial.takingsPerCabHour / static_cast<double>(trials.size());
    }
    const auto spread = [&](const auto& measure) {
        SeedSpread found{measure(together), measure(together), measure(together)};
        for (const Trial& trial : trials) {
            found.least = std::min(found.least, measure(trial));
            found.most = std::max(found.most, measure(trial));
        }
        return found;
    };
    return {.cabs = cabs,
            .meanWaitS = spread([](const Trial& one) { return waitFigures(one.waitsS).meanS; }),
            .p90WaitS = spread([](const Trial& one) { return waitFigures(one.waitsS).p90S; }),
            .givenUpPercent = spread([](const Trial& one) {
                return 100.0 * static_cast<double>(one.givenUp) /
                       std::max(static_cast<double>(one.waitsS.size()), 1.0);
            }),
            .utilisationPercent = spread([](const Trial& one) { return 100 * one.utilisation; }),
            .takingsPerCabHour = spread([](const Trial& one) { return one.takingsPerCabHour; })};
}

/// How many cabs would be busy if each were already at its next pickup.
double cabsCarrying(const TrialTown& trials)
{
    constexpr int rides = 200;
    const runtime::Town& town = trials.town();
    const runtime::PlaceOdds odds(town);
    Router router = town.router();
    Random random(1);
    double rideS = 2 * town.settings.fleet.boardingS;
    for (int ride = 0; ride < rides; ++ride) {
        const PlaceId from = odds.draw(random);
        const LanePoint to = town.stopOf(odds.draw(random, from)).lanePoint;
        rideS += router.route(town.stopOf(from).lanePoint, to).value().travel.seconds() / rides;
    }
    return rideS * trials.requestsPerHour(0) / 3600;
}

/// With cabs to spare, a wait is a fixed part and the drive of the nearest cab, which is twice as near for
/// four times as many. This is the number of cabs at which that curve, through two results, reaches a target.
std::optional<double> cabsByCurve(const SizeResult& fewer, const SizeResult& more, double targetS)
{
    const auto farness = [](const SizeResult& one) { return 1 / std::sqrt(static_cast<double>(one.cabs)); };
    const double gainS = fewer.meanWaitS.all - more.meanWaitS.all;
    if (fewer.utilisationPercent.all > 50 || gainS <= 0 || fewer.meanWaitS.all < targetS) {
        return std::nullopt;
    }
    const double wanted =
        farness(more) - (more.meanWaitS.all - targetS) / gainS * (farness(fewer) - farness(more));
    constexpr double never = 1e-4;
    return std::ceil(1 / std::pow(std::max(wanted, never), 2));
}

class SizeSearch {
public:
    SizeSearch(const Bake& bake, double targetS, const Progress& progress,
               const std::function<void(const std::vector<SizeResult>&)>& onSweep)
        : m_trials(bake, progress), m_targetS(targetS), m_progress(progress), m_onSweep(onSweep)
    {
    }

    FleetSize run()
    {
        const std::string hopeless = grow();
        std::optional<std::size_t> cabs;
        if (const auto first = std::ranges::find_if(m_sweep, &SizeResult::meetsTarget);
            first != m_sweep.end()) {
            cabs = narrow(first == m_sweep.begin() ? 0 : std::prev(first)->cabs, first->cabs);
        }
        const std::string explanation = cabs ? answer(tried(*cabs)) : refusal(hopeless);
        return {cabs, m_trials.requestsPerHour(0), m_sweep, explanation};
    }

private:
    SizeResult tried(std::size_t cabs)
    {
        const auto place = std::ranges::lower_bound(m_sweep, cabs, {}, &SizeResult::cabs);
        if (place != m_sweep.end() && place->cabs == cabs) {
            return *place;
        }
        // How many sizes it will take is not known, so each is a quarter of what is left.
        m_progress.report("Trying " + counted(cabs, "cab"), 1 - std::pow(0.75, m_sweep.size()));
        SizeResult result = summed(cabs, m_trials.run(cabs, m_progress));
        result.meetsTarget =
            result.meanWaitS.all < m_targetS && result.givenUpPercent.all <= mostGivenUpPercent;
        m_sweep.insert(place, result);
        if (m_onSweep) {
            m_onSweep(m_sweep);
        }
        return result;
    }

    /// Until a fleet meets the target. Gives the reason where it stops short of that.
    std::string grow()
    {
        std::size_t cabs = static_cast<std::size_t>(std::ceil(1.5 * cabsCarrying(m_trials))) + 1;
        std::size_t tooMany = std::numeric_limits<std::size_t>::max();
        std::optional<SizeResult> last;
        while (true) {
            const std::size_t fewest = last ? last->cabs : 0;
            for (; cabs > fewest && !m_trials.hasRoomFor(cabs); cabs = fewest + (cabs - fewest) / 2) {
                tooMany = cabs;
            }
            if (cabs <= fewest + fewest / 8) {
                return "The roads have no room for many more.";
            }
            const SizeResult now = tried(cabs);
            if (now.meetsTarget) {
                return {};
            }
            if (std::string why = last ? whyNoMore(*last, now) : ""; !why.empty()) {
                return why;
            }
            const auto own = static_cast<double>(cabs);
            const double guess = (last ? cabsByCurve(*last, now, m_targetS) : std::nullopt).value_or(2 * own);
            cabs = std::min(static_cast<std::size_t>(std::clamp(guess, std::ceil(1.25 * own), 2 * own)),
                            tooMany - 1);
            last = now;
        }
    }

    /// Nothing where a larger fleet may yet do.
    std::string whyNoMore(const SizeResult& fewer, const SizeResult& more) const
    {
        const bool isMostlyIdle = more.utilisationPercent.all < 50;
        const bool gained = more.meanWaitS.all < 0.95 * fewer.meanWaitS.all ||
                            more.givenUpPercent.all < 0.95 * fewer.givenUpPercent.all;
        if (!gained && 2 * more.cabs >= 3 * fewer.cabs) {
            return isMostlyIdle
                       ? "More cabs gain almost nothing, since the wait is then the drive to the door. "
                         "Ranks near busy places may cut it."
                       : "More cabs only fill the streets and hold each other up.";
        }
        // Half of the curve's answer, to allow for chance in the two results.
        const double needed = cabsByCurve(fewer, more, m_targetS).value_or(0) / 2;
        if (more.utilisationPercent.all < 15 && needed > static_cast<double>(more.cabs) &&
            !m_trials.hasRoomFor(static_cast<std::size_t>(needed))) {
            return "The wait is then the drive to the door, and the roads have no room for enough cabs to "
                   "shorten it so far.";
        }
        return {};
    }

    /// `tooFew` misses the target and `enough` meets it.
    std::size_t narrow(std::size_t tooFew, std::size_t enough)
    {
        while (enough - tooFew > 1) {
            const std::optional<double> guess =
                tooFew > 0 ? cabsByCurve(tried(tooFew), tried(enough), m_targetS) : std::nullopt;
            const std::size_t middle = std::clamp(
                guess ? static_cast<std::size_t>(*guess) : (tooFew + enough) / 2, tooFew + 1, enough - 1);
            (tried(middle).meetsTarget ? enough : tooFew) = middle;
        }
        return enough;
    }

    std::string demand() const
    {
        const std::optional<int> hour = m_trials.busiestHour();
        return fmt::format("{:.4g} requests an hour{}", m_trials.requestsPerHour(0),
                           hour ? ", as in the busiest hour from " + timeOfDayText(60 * *hour) : "");
    }

    std::string answer(const SizeResult& result) const
    {
        return fmt::format(
            "It takes {} to keep the mean wait under {:g} s at {}. The mean wait is then {:.1f} s, "
            "and nine passengers in ten wait under {:.0f} s.",
            counted(result.cabs, "cab"), m_targetS, demand(), result.meanWaitS.all, result.p90WaitS.all);
    }

    std::string refusal(const std::string& why) const
    {
        if (m_sweep.empty()) {
            return "The roads have no room for a cab beside the town's other vehicles.";
        }
        const SizeResult best =
            std::ranges::min(m_sweep, {}, [](const SizeResult& one) { return one.meanWaitS.all; });
        const std::string givenUp =
            best.givenUpPercent.all > mostGivenUpPercent
                ? fmt::format(", and {:.0f}% of passengers give up", best.givenUpPercent.all)
                : "";
        return fmt::format(
            "No fleet meets a mean wait of {:g} s at {}. The best found is {:.0f} s, with {}{}. {}",
            m_targetS, demand(), best.meanWaitS.all, counted(best.cabs, "cab"), givenUp, why);
    }

    TrialTown m_trials;
    double m_targetS;
    const Progress& m_progress;
    const std::function<void(const std::vector<SizeResult>&)>& m_onSweep;
    std::vector<SizeResult> m_sweep;
};

} // namespace

FleetSize sizeFleet(const Bake& bake, double targetWaitS, const Progress& progress,
                    const std::function<void(const std::vector<SizeResult>&)>& onSweep)
{
    if (!bake.settings.fleet.requestsPerHour) {
        throw InputError("sizing the fleet needs the whole town's demand: set fleet.requestsPerHour");
    }
    return SizeSearch(bake, targetWaitS, progress, onSweep).run();
}

} // namespace kerbside
