// What is charted of a run: its measures over time, and each vehicle's states.
#pragma once

#include "core/report/time_series.h"
#include "core/review/lane_gauge.h"

#include <span>

namespace kerbside {

/// A vehicle that is not sampled for longer than this is taken to have been away.
constexpr double longestDrawnGapS = 10;

/// Of the whole fleet, or of one vehicle.
struct RunSeries {
    /// None for the fleet.
    VehicleId vehicle;
    TimeSeries laneErrorM;
    /// One vehicle's is in mph, with its limit. The fleet's is each one's percentage of its own limit.
    TimeSeries speed;
    TimeSeries limit;
    /// Above the lane.
    TimeSeries heightM;
    /// In major units, as each ride ends.
    TimeSeries quotes;
    TimeSeries charges;
    /// From request to pickup, at each pickup.
    TimeSeries waitsS;

    /// In time order.
    void add(const Sample& sample, const LaneReading& reading);
    void setWaits(const Table<RideId, Ride>& rides);
};

struct StatePeriod {
    TimeSpan span;
    RideState state = RideState::Idle;

    bool operator==(const StatePeriod&) const = default;
};

/// Each vehicle's periods, in time order. They touch, except where it was away.
using StateStrips = Table<VehicleId, std::vector<StatePeriod>>;

void extendStrips(StateStrips& strips, std::span<const Sample> samples);

} // namespace kerbside
