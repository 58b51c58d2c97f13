#include "core/learning/steering_fit.h"

#include "core/base/parallel.h"
#include "core/follower/follower.h"
#include "core/review/lane_walk.h"
#include "core/runtime/base/angles.h"

#include <Eigen/Core>

#include <algorithm>

namespace kerbside {
namespace {

constexpr std::size_t mostBends = 600;
constexpr std::size_t fewestBends = 8;
constexpr double bendS = 7;
/// The driver starts where a noisy sample puts it, and takes this long to forget that.
constexpr double settlingS = 1;
/// Its way must be known as far as it may aim.
constexpr double lookAheadS = 2;
constexpr double frameS = 0.05;
constexpr double longestStepS = 0.55;

/// A few seconds of ordinary driving, in which the road turns.
struct Bend {
    std::span<const DrivenPoint> points;
    std::vector<Move> way;
};

/// No stop, swerve or shunt, and no loss of its lane, between two samples.
bool isOrdinary(const Graph& graph, const DrivenPoint& before, const DrivenPoint& now)
{
    constexpr double crawlingMps = 0.6;
    constexpr double lostM = 6;
    const Sample& sample = now.sample;
    return sample.t - before.sample.t <= longestStepS && sample.speedMps > crawlingMps &&
           sample.offsetM == 0 && now.errorM < lostM &&
           (!now.turn || graph.turns[now.turn].kind != TurnKind::ThreePoint) &&
           (sample.edge == before.sample.edge || turnBetween(graph, before.sample.edge, sample.edge));
}

/// The bend that starts at the first of `points`, if there is one.
std::optional<Bend> bendFrom(const Graph& graph, std::span<const DrivenPoint> points)
{
    Bend bend;
    double turned = 0;
    for (std::size_t i = 1; i < points.size() && isOrdinary(graph, points[i - 1], points[i]); ++i) {
        const double seconds = points[i].sample.t - points.front().sample.t;
        if (const EdgeId edge = points[i].sample.edge; edge != points[i - 1].sample.edge) {
            bend.way.push_back(
                {turnBetween(graph, points[i - 1].sample.edge, edge), Moves::plainState(edge)});
        }
        if (seconds <= bendS) {
            bend.points = points.first(i + 1);
            const bool isEarly = seconds > settlingS && seconds < bendS / 2;
            turned += isEarly ? std::abs(angleBetween(points[i - 1].laneForward, points[i].laneForward)) : 0;
        } else if (turned < fromDegrees(25)) {
            break;
        } else if (seconds > bendS + lookAheadS) {
            return bend;
        }
    }
    return std::nullopt;
}

std::vector<Bend> bendsOf(const DrivenTracks& log)
{
    std::vector<Bend> all;
    for (const DrivenTrack& track : log.tracks) {
        for (std::size_t first = 0; first < track.size(); ++first) {
            if (const auto bend = track[first].turn
                                      ? std::nullopt
                                      : bendFrom(*log.bake.graph, std::span(track).subspan(first))) {
                first += all.emplace_back(*bend).points.size() - 1;
            }
        }
    }
    std::vector<Bend> spread;
    const std::size_t count = std::min(all.size(), mostBends);
    spread.reserve(count);
    for (std::size_t index = 0; index < count; ++index) {
        spread.push_back(std::move(all[index * all.size() / count]));
    }
    return spread;
}

/// Mean squares, across the track and of the heading.
struct Misfit {
    double sideways = 0;
    double heading = 0;
};

/// The driver is held to the log's speeds, since those depend on traffic that the log does not explain.
Misfit driveAgain(const Bake& bake, const Bend& bend)
{
    // The share of its distance behind the log that the driver makes up in a second.
    constexpr double catchingUp = 0.8;
    const DrivenPoint& first = bend.points.front();
    const Sample& start = first.sample;
    Follower driver(bake,
                    {{start.edge, first.alongM}, {start.pos.xy(), direction(start.heading)}, start.speedMps},
                    1, bend.way);
    Misfit misfit;
    double counted = 0;
    double behindM = 0;
    for (std::size_t i = 1; i < bend.points.size(); ++i) {
        const Sample& before = bend.points[i - 1].sample;
        const Sample& now = bend.points[i].sample;
        const int frames = std::max(1, static_cast<int>(std::lround((now.t - before.t) / frameS)));
        for (int frame = 0; frame < frames; ++frame) {
            const double speedMps = mix(before.speedMps, now.speedMps, (frame + 0.5) / frames);
            driver.driveAt(std::max(speedMps + catchingUp * behindM, 0.1), (now.t - before.t) / frames);
        }
        const Vec2 apart = (now.pos - driver.pos).xy();
        behindM = apart.dot(driver.forward());
        if (now.t - start.t > settlingS) {
            misfit.sideways += std::pow(driver.forward().cross(apart), 2);
            misfit.heading += std::pow(angleBetween(driver.forward(), direction(now.heading)), 2);
            ++counted;
        }
    }
    return {misfit.sideways / counted, misfit.heading / counted};
}

/// One pair of numbers, and how badly it fits each bend.
struct Trial {
    double turnRateDegPerS = 0;
    double acceptRadiusM = 0;
    Eigen::ArrayXd costs;

    double cost() const { return costs.sum(); }

    /// The bends agree that it fits worse than another, by more than chance.
    bool isRuledOutBy(const Trial& best) const
    {
        constexpr double leastStandardErrors = 2.5;
        const Eigen::ArrayXd worse = costs - best.costs;
        const double variance = (worse - worse.mean()).square().mean() / static_cast<double>(worse.size());
        return worse.mean() > leastStandardErrors * std::sqrt(variance);
    }
};

/// The least and the most of one number among the trials that are not ruled out. A side on which no trial is
/// ruled out is left open.
Estimate estimateFrom(const std::vector<Trial>& trials, double Trial::*number)
{
    const Trial& best = *std::ranges::min_element(trials, {}, &Trial::cost);
    double least = best.*number;
    double most = least;
    for (const Trial& trial : trials) {
        if (!trial.isRuledOutBy(best)) {
            least = std::min(least, trial.*number);
            most = std::max(most, trial.*number);
        }
    }
    const auto [lowest, highest] = std::ranges::minmax_element(trials, {}, number);
    return {best.*number, (*lowest).*number < least ? std::optional(least) : std::nullopt,
            (*highest).*number > most ? std::optional(most) : std::nullopt,
            static_cast<std::size_t>(best.costs.size())};
}

class Fitter {
public:
    Fitter(const DrivenTracks& log, const Progress& progress)
        : m_bake(log.bake), m_hasHeadings(log.evidence.headings), m_bends(bendsOf(log)), m_progress(progress)
    {
        DriverSettings& driver = m_bake.settings.driver;
        driver = {
            .profile = DriverProfile::Waypoint, .gateM = driver.gateM, .snapRadiusM = driver.snapRadiusM};
    }

    /// A slower turn and a wider radius make nearly the same path. So each turn rate is given the radius that
    /// suits it best, and only then are the rates compared.
    SteeringFit fit()
    {
        constexpr int coarseRates = 13;
        constexpr double coarseStep = 1.35;
        constexpr double fastestDegPerS = 600;
        constexpr int fineRates = 5;
        constexpr double fineStep = 1.055;
        if (m_bends.size() < fewestBends) {
            return {{.cases = m_bends.size()}, {.cases = m_bends.size()}};
        }
        Trial trial = bestRadius(fastestDegPerS, 3, 1.4, 6);
        for (int rate = 1; rate < coarseRates; ++rate) {
            m_progress.report("Fitting the steering", 0.5 * rate / coarseRates);
            trial = bestRadius(trial.turnRateDegPerS / coarseStep, trial.acceptRadiusM, 1.04, 2);
        }
        const Trial rough = best();
        for (int rate = -fineRates; rate <= fineRates; ++rate) {
            m_progress.report("Fitting the steering", 0.75 + 0.25 * rate / fineRates);
            bestRadius(rough.turnRateDegPerS * std::pow(fineStep, rate), rough.acceptRadiusM, 1.015, 2);
        }
        std::vector<Misfit> misfits = misfitsAt(best().turnRateDegPerS, best().acceptRadiusM);
        std::ranges::sort(misfits, {}, &Misfit::sideways);
        return {estimateFrom(m_trials, &Trial::turnRateDegPerS),
                estimateFrom(m_trials, &Trial::acceptRadiusM),
                std::sqrt(misfits[misfits.size() / 2].sideways)};
    }

private:
    const Trial& best() const { return *std::ranges::min_element(m_trials, {}, &Trial::cost); }

    std::vector<Misfit> misfitsAt(double turnRateDegPerS, double acceptRadiusM)
    {
        m_bake.settings.driver.turnRateDegPerS = turnRateDegPerS;
        m_bake.settings.driver.acceptRadiusM = acceptRadiusM;
        std::vector<Misfit> misfits(m_bends.size());
        parallelFor<std::size_t>(m_bends.size(), m_progress, [&](std::size_t index) {
            misfits[index] = driveAgain(m_bake, m_bends[index]);
        });
        return misfits;
    }

    /// Logarithms weigh each bend by its own noise, so one with a swerve that the log does not declare has
    /// little say.
    Trial tried(double turnRateDegPerS, double acceptRadiusM)
    {
        constexpr double finestM = 0.01;
        constexpr double finestAngle = fromDegrees(0.2);
        Trial trial{turnRateDegPerS, acceptRadiusM, Eigen::ArrayXd(m_bends.size())};
        std::ranges::transform(
            misfitsAt(turnRateDegPerS, acceptRadiusM), trial.costs.begin(), [this](const Misfit& misfit) {
                return std::log(misfit.sideways + finestM * finestM) +
                       (m_hasHeadings ? std::log(misfit.heading + finestAngle * finestAngle) : 0);
            });
        return m_trials.emplace_back(std::move(trial));
    }

    /// Walks downhill from a guess by a factor, which shrinks each time that neither way is better.
    Trial bestRadius(double turnRateDegPerS, double guessM, double factor, int halvings)
    {
        constexpr double leastM = 0.2;
        constexpr double mostM = 30;
        Trial found = tried(turnRateDegPerS, guessM);
        for (int halving = 0; halving < halvings; ++halving) {
            for (const double step : {factor, 1 / factor}) {
                const double fromM = found.acceptRadiusM;
                for (bool isBetter = true; isBetter;) {
                    Trial next =
                        tried(turnRateDegPerS, std::clamp(found.acceptRadiusM * step, leastM, mostM));
                    isBetter = next.cost() < found.cost();
                    if (isBetter) {
                        found = std::move(next);
                    }
                }
                if (found.acceptRadiusM != fromM) {
                    break;
                }
            }
            factor = std::sqrt(factor);
        }
        return found;
    }

    Bake m_bake;
    bool m_hasHeadings;
    std::vector<Bend> m_bends;
    const Progress& m_progress;
    std::vector<Trial> m_trials;
};

} // namespace

SteeringFit fitSteering(const DrivenTracks& log, const Progress& progress)
{
    return Fitter(log, progress).fit();
}

} // namespace kerbside
