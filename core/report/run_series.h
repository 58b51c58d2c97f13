// What is charted of a run: its measures over time, and each vehicle's states.
#pragma once

#include "core/report/time_series.h"
#include "core/review/comfort.h"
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
    /// The fleet's speeds as a percentage of its limits, all together, less those of vehicles at their stops.
    TimeSeries meanSpeed;
    /// Above the lane.
    TimeSeries heightM;
    /// In minor units, as each ride ends.
    TimeSeries quotes;
    TimeSeries charges;
    /// From the request until the cab came, as each cab comes.
    TimeSeries waitsS;
    /// What passengers feel, as a percentage of the limits of `comfort`.
    TimeSeries discomfort;
    ComfortMeter comfort;
    /// The sums for `meanSpeed` over the second that began at `t`.
    struct Pace {
        double t = 0;
        double speedsMps = 0;
        double limitsMps = 0;
    } pace;

    /// In time order.
    void add(const Sample& sample, const LaneReading& reading);
    /// For the fleet, in time order.
    void addMeanSpeeds(std::span<const Sample> samples, std::span<const LaneReading> readings);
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
