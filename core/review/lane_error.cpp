#include "core/review/lane_error.h"

#include <algorithm>
#include <limits>
#include <tuple>

namespace kerbside {
namespace {

constexpr double fineBinM = 0.0001;
constexpr std::size_t fineBins = 1000;
constexpr double coarseFromM = fineBinM * fineBins;
/// Each bin above the fine ones is this much wider, as a fraction, than the last.
constexpr double coarseGrowth = 0.002;

/// From the sample to one segment of a lane, moved sideways by the sample's offset.
double errorFromM(const Lane& lane, std::size_t segment, const Sample& sample)
{
    const auto moved = [&sample](const Waypoint& point) {
        return sample.offsetM == 0 ? point.pos.xy()
                                   : point.pos.xy() + direction(point.heading).left() * sample.offsetM;
    };
    return distanceToSegment(moved(lane.waypoints[segment]), moved(lane.waypoints[segment + 1]),
                             sample.pos.xy());
}

/// The least error over some segments, and the segment that gives it.
std::pair<double, std::size_t> leastError(const Lane& lane, std::size_t first, std::size_t end,
                                          const Sample& sample)
{
    std::pair<double, std::size_t> least{std::numeric_limits<double>::max(), first};
    for (std::size_t segment = first; segment < std::min(end, lane.waypoints.size() - 1); ++segment) {
        least = std::min(least, {errorFromM(lane, segment, sample), segment});
    }
    return least;
}

} // namespace

double LaneErrorGauge::measure(const Sample& sample)
{
    // An error this small near the last spot is as good as the least. A larger one gets the full search.
    constexpr double onLaneM = 0.05;
    m_lastSeen.resize(std::max(m_lastSeen.size(), sample.vehicle.index() + 1));
    LastSeen& last = m_lastSeen[sample.vehicle.index()];
    const Lane& lane = sample.turn ? m_graph.turns[sample.turn].lane : m_graph.edges[sample.edge].lane;

    const std::size_t hint = last.lane == &lane ? last.segment : 0;
    auto [errorM, segment] = leastError(lane, hint > 0 ? hint - 1 : 0, hint + 3, sample);
    if (errorM > onLaneM || (segment > hint + 1 && errorM > 0)) {
        std::tie(errorM, segment) = leastError(lane, 0, lane.waypoints.size(), sample);
    }
    last = {&lane, segment};
    return errorM;
}

void LaneErrorTally::add(double errorM)
{
    const std::size_t bin =
        errorM < coarseFromM
            ? static_cast<std::size_t>(errorM / fineBinM)
            : fineBins + static_cast<std::size_t>(std::log(errorM / coarseFromM) / std::log1p(coarseGrowth));
    m_bins.resize(std::max(m_bins.size(), bin + 1));
    ++m_bins[bin];
    ++m_count;
    m_maxM = std::max(m_maxM, errorM);
}

double LaneErrorTally::quantile(double fraction) const
{
    std::uint64_t below = 0;
    for (std::size_t bin = 0; bin < m_bins.size(); ++bin) {
        below += m_bins[bin];
        if (static_cast<double>(below) >= fraction * static_cast<double>(m_count)) {
            const double middle = static_cast<double>(bin) + 0.5;
            return std::min(m_maxM, bin < fineBins
                                        ? middle * fineBinM
                                        : coarseFromM * std::pow(1 + coarseGrowth, middle - fineBins));
        }
    }
    return 0;
}

LaneErrorFigures LaneErrorTally::figures() const
{
    return {quantile(0.5), quantile(0.99), m_maxM};
}

} // namespace kerbside
