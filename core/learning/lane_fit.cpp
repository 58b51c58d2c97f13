#include "core/learning/lane_fit.h"

#include <Eigen/Cholesky>
#include <Eigen/Core>

#include <algorithm>

namespace kerbside {
namespace {

constexpr double onLaneM = 1;
constexpr double finestReachM = 3;
/// The cosine of the widest angle between a probe and its lane.
constexpr double sameWay = 0.8;
/// Each number of the fit is scaled so that 1 moves a typical probe by a metre. A change that the probes
/// resist by less than this share is not fixed by them.
constexpr double leastStiffness = 0.005;

double medianOf(std::vector<double> values)
{
    std::ranges::sort(values);
    return values.empty() ? 0 : values[values.size() / 2];
}

} // namespace

LaneFitter::LaneFitter(const LaneFinder& finder, std::span<const TrackProbe> probes)
    : m_finder(finder), m_probes(probes)
{
    const double each = 1 / static_cast<double>(probes.size());
    for (const TrackProbe& probe : probes) {
        m_middle = m_middle + probe.pos.xy() * each;
    }
    for (const TrackProbe& probe : probes) {
        m_spread += std::pow(distance(probe.pos.xy(), m_middle), 2) * each;
    }
    m_spread = std::sqrt(m_spread);
}

const NearLane* LaneFitter::laneFor(const TrackProbe& probe, const LaneFit& fit, double reachM) const
{
    const Vec2 forward = fit.change.turned(probe.forward).unit();
    m_finder.find(fit.change(probe.pos.xy()) - forward.left() * fit.leftM, reachM, m_near);
    std::erase_if(m_near, [forward](const NearLane& lane) { return lane.forward.dot(forward) < sameWay; });
    return m_near.empty() ? nullptr : &*std::ranges::min_element(m_near, {}, &NearLane::distanceM);
}

double LaneFitter::roughShare(const Similarity& change) const
{
    constexpr double nearM = 7;
    const std::size_t count = std::min<std::size_t>(48, m_probes.size());
    std::size_t misses = 0;
    for (std::size_t tried = 0; tried < count; ++tried) {
        misses += laneFor(m_probes[tried], {change}, nearM) == nullptr ? 1 : 0;
        if (misses > 3 + tried / 3) {
            return 0;
        }
    }
    return 1 - static_cast<double>(misses) / static_cast<double>(count);
}

/// One step of point-to-line least squares. A similarity is linear in its axis and its shift.
void LaneFitter::improve(LaneFit& fit, double reachM) const
{
    using Vector = Eigen::Matrix<double, 5, 1>;
    using Matrix = Eigen::Matrix<double, 5, 5>;
    Matrix normal = Matrix::Zero();
    Vector pull = Vector::Zero();
    double weights = 1;
    for (const TrackProbe& probe : m_probes) {
        if (const NearLane* lane = laneFor(probe, fit, reachM)) {
            const Vec2 left = lane->forward.left();
            const Vec2 away = (probe.pos.xy() - m_middle) * (1 / m_spread);
            const double errorM = left.dot(fit.change(probe.pos.xy()) - lane->pos) - fit.leftM;
            // Cauchy's weights, so that a vehicle that is really off its lane has little say.
            const double weight = 1 / (1 + std::pow(errorM / (reachM / 6), 2));
            const Vector slope(left.dot(away), left.dot(away.left()), left.x, left.y, -1);
            normal += weight * slope * slope.transpose();
            pull -= weight * errorM * slope;
            weights += weight;
        }
    }
    const Matrix stiffness = leastStiffness * weights * Matrix::Identity();
    fit.isDetermined = Matrix(normal - stiffness).llt().info() == Eigen::Success;
    // While the matches are rough, the fleet's own offset would only slide the probes on to wrong lanes.
    normal(4, 4) += reachM > 2 * finestReachM ? 1e3 * weights : 0;
    const Vector step = Matrix(normal + stiffness / 10).llt().solve(pull);
    const Vec2 middle = fit.change(m_middle) + Vec2{step[2], step[3]};
    fit.change.axis = fit.change.axis + Vec2{step[0], step[1]} * (1 / m_spread);
    fit.change.shift = atHeight(middle - fit.change.turned(m_middle), 0);
    fit.leftM += step[4];
}

void LaneFitter::measure(LaneFit& fit) const
{
    std::vector<double> errorsM;
    std::vector<double> risesM;
    for (const TrackProbe& probe : m_probes) {
        const NearLane* lane = laneFor(probe, fit, finestReachM);
        errorsM.push_back(lane != nullptr ? lane->distanceM : finestReachM);
        if (errorsM.back() < onLaneM) {
            fit.share += 1 / static_cast<double>(m_probes.size());
            if (!std::isnan(probe.pos.z)) {
                risesM.push_back(lane->z - probe.pos.z * fit.change.scale());
            }
        }
    }
    fit.medianM = medianOf(errorsM);
    fit.change.shift.z = medianOf(risesM);
}

LaneFit LaneFitter::settle(LaneFit fit, double reachM) const
{
    constexpr double narrowing = 0.8;
    constexpr int finestSteps = 5;
    while (reachM > finestReachM) {
        improve(fit, reachM);
        reachM *= narrowing;
    }
    for (int step = 0; step < finestSteps; ++step) {
        improve(fit, finestReachM);
    }
    measure(fit);
    return fit;
}

double LaneFitter::apartM(const Similarity& one, const Similarity& other) const
{
    return std::hypot(distance(one(m_middle), other(m_middle)), distance(one.axis, other.axis) * m_spread);
}

} // namespace kerbside
