#include "core/review/congestion_meter.h"

#include <algorithm>

namespace kerbside {
namespace {

constexpr double memoryS = 60;
/// Slower than this, a vehicle is in a queue.
constexpr double crawlingMps = 2;
/// Recent figures smaller than this are dropped.
constexpr double forgotten = 0.01;

} // namespace

void CongestionMeter::surveyFleet(ReviewContext& context, double t)
{
    const double sinceS = std::min(t - std::exchange(m_lastT, t).value_or(t), longestGapS);
    std::map<LaneId, LaneCongestion>& lanes = context.congestion.lanes;
    const double kept = std::exp(-sinceS / memoryS);
    std::erase_if(m_busy, [&](LaneCongestion* busy) {
        LaneCongestion& lane = *busy;
        lane.queueM = 0;
        lane.recentVehicles *= kept;
        lane.recentDelayS *= kept;
        if (lane.recentVehicles + lane.recentDelayS < forgotten) {
            lane.recentVehicles = lane.recentDelayS = 0;
        }
        return lane.recentVehicles + lane.recentDelayS == 0;
    });
    m_lanes.resize(context.tracks.size());
    m_figures.resize(context.tracks.size());
    for (const VehicleId id : context.present) {
        const Track& track = context.tracks[id];
        LaneId& own = m_lanes[id.index()];
        const bool hasEntered =
            !track.reading.turn && std::exchange(own, track.reading.lane) != track.reading.lane;
        const bool serves = track.now.state == RideState::Waiting || track.now.state == RideState::Arrived;
        if (!own || (!hasEntered && (track.isParked || serves))) {
            continue;
        }
        m_figures[id.index()] = hasEntered ? &lanes[own] : m_figures[id.index()];
        LaneCongestion& lane = *m_figures[id.index()];
        const double speedMps = std::abs(track.now.speedMps);
        const double lostS =
            sinceS * std::clamp(1 - speedMps / std::max(track.reading.limitMps, crawlingMps), 0.0, 1.0);
        if (lane.recentVehicles + lane.recentDelayS == 0 && (hasEntered || lostS > 0)) {
            m_busy.push_back(&lane);
        }
        lane.vehicles += hasEntered ? 1 : 0;
        lane.recentVehicles += hasEntered ? 1 : 0;
        lane.delayS += lostS;
        lane.recentDelayS += lostS;
        if (speedMps < crawlingMps && lostS > 0) {
            lane.queueM += context.sizeOf(track).lengthM + context.bake.settings.fleet.gapM;
            lane.longestQueueM = std::max(lane.longestQueueM, lane.queueM);
        }
    }
}

} // namespace kerbside
