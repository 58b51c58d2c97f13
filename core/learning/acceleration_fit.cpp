#include "core/learning/acceleration_fit.h"

#include <Eigen/Cholesky>
#include <Eigen/Core>

#include <algorithm>

namespace kerbside {
namespace {

constexpr double leastGainMps = 2.5;
/// The share of a burst's gain at each end that is left out, since its true ends are blurred.
constexpr double trimmedShare = 0.15;
/// A burst is over once its speed has not risen by `riseMps` in `levelS`.
constexpr double riseMps = 0.15;
constexpr double levelS = 0.65;
constexpr std::size_t fewestBursts = 5;
/// Slopes within this share of each other agree.
constexpr double agreeing = 0.1;

struct Burst {
    double mps2 = 0;
    double gainMps = 0;
};

/// From a parabola through the distances where the log has no speeds, since measured speeds are smoothed.
std::optional<double> slopeOf(std::span<const DrivenPoint> points, bool hasSpeeds)
{
    const Eigen::Index terms = hasSpeeds ? 2 : 3;
    if (std::ssize(points) <= terms) {
        return std::nullopt;
    }
    Eigen::Matrix3d normal = Eigen::Vector3d(0, 0, hasSpeeds ? 1 : 0).asDiagonal();
    Eigen::Vector3d pull = Eigen::Vector3d::Zero();
    double drivenM = 0;
    for (std::size_t i = 0; i < points.size(); ++i) {
        const Sample& now = points[i].sample;
        // Along the heading, since noise would add to every chord's length.
        const Sample& before = points[i == 0 ? 0 : i - 1].sample;
        drivenM +=
            (now.pos - before.pos).xy().dot((direction(now.heading) + direction(before.heading)).unit());
        const double t = now.t - points.front().sample.t;
        const Eigen::Vector3d powers(1, t, hasSpeeds ? 0 : t * t / 2);
        normal += powers * powers.transpose();
        pull += powers * (hasSpeeds ? now.speedMps : drivenM);
    }
    return Eigen::Vector3d(normal.llt().solve(pull))[terms - 1];
}

void addBurst(std::span<const DrivenPoint> points, bool hasSpeeds, std::vector<Burst>& bursts)
{
    const double lowMps = points.front().sample.speedMps;
    const double gainMps = points.back().sample.speedMps - lowMps;
    if (gainMps < leastGainMps || lowMps < -riseMps * 3) {
        return;
    }
    const auto reaching = [&](double share) {
        return std::ranges::find_if(points, [&](const DrivenPoint& point) {
            return point.sample.speedMps >= lowMps + share * gainMps;
        });
    };
    const std::optional<double> mps2 =
        slopeOf({reaching(trimmedShare), reaching(1 - trimmedShare) + 1}, hasSpeeds);
    if (mps2 > 0.0) {
        bursts.push_back({*mps2, gainMps});
    }
}

std::vector<Burst> burstsOf(const DrivenTracks& log)
{
    std::vector<Burst> bursts;
    for (const DrivenTrack& track : log.tracks) {
        std::size_t start = 0;
        std::size_t top = 0;
        for (std::size_t i = 1; i < track.size(); ++i) {
            const Sample& now = track[i].sample;
            const bool isOver = now.t - track[top].sample.t >
                                std::max(levelS, 1.5 * (track[top + 1].sample.t - track[top].sample.t));
            if (isOver || (top == start && now.speedMps < track[start].sample.speedMps)) {
                addBurst(std::span(track).subspan(start, top - start + 1), log.evidence.speeds, bursts);
                start = i;
                top = i;
            } else if (now.speedMps > track[top].sample.speedMps + riseMps) {
                top = i;
            }
        }
    }
    return bursts;
}

} // namespace

Estimate fitAcceleration(const DrivenTracks& log)
{
    const std::vector<Burst> bursts = burstsOf(log);
    Estimate best;
    double mostWeight = 0;
    // Every few, where there are so many that comparing all with all would be slow.
    for (std::size_t index = 0; index < bursts.size(); index += bursts.size() / 500 + 1) {
        Estimate nearby;
        double weight = 0;
        for (const Burst& other : bursts) {
            if (std::abs(other.mps2 / bursts[index].mps2 - 1) < agreeing) {
                weight += other.gainMps * other.gainMps;
                nearby.value += other.gainMps * other.gainMps * other.mps2;
                ++nearby.cases;
            }
        }
        if (weight > mostWeight) {
            mostWeight = weight;
            best = {.value = nearby.value / weight, .cases = nearby.cases};
        }
    }
    if (best.cases >= fewestBursts) {
        best.least = best.value * (1 - agreeing);
        best.most =
            4 * best.cases >= bursts.size() ? std::optional(best.value * (1 + agreeing)) : std::nullopt;
    }
    return best;
}

} // namespace kerbside
