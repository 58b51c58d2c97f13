// What a review remembers of one vehicle's motion, for every detector to read.
#pragma once

#include "core/review/lane_gauge.h"

#include <optional>

namespace kerbside {

/// Slack for times that were summed from steps or rounded in a log.
constexpr double timeSlackS = 1e-4;

/// Nothing is known of what a vehicle did in a longer silence.
constexpr double longestGapS = 15;

/// The cosine of 45 degrees. Directions closer than this go the same way.
constexpr double aligned = 0.707;

/// Vehicles further apart in height than this are on different decks.
constexpr double deckGapM = 2.5;

/// A vehicle at one moment, as an incident records it.
struct Snapshot {
    VehicleId vehicle;
    double t = 0;
    Vec3 pos;
    Vec3 believed;
    EdgeId edge;
};

/// A move long enough for its direction to show through the noise in a log's positions.
struct Stride {
    Snapshot from;
    Vec2 direction;
    double lengthM = 0;
    double riseM = 0;
    /// Of the direction, and of the vehicle itself half-way along.
    double course = 0;
    double heading = 0;
};

struct Track {
    Sample now;
    LaneReading reading;
    /// The same as `now` on the first sample, and after a gap.
    Sample before;
    /// This is the vehicle's first sample, or the first after a gap in the log.
    bool fresh = true;
    /// It got here faster than it could have driven.
    bool jumped = false;
    /// The stride that ended at this sample, if one did.
    std::optional<Stride> stride;
    /// Where the last stride ended. The vehicle has been within a stride of it ever since.
    Snapshot rest;
    double restHeading = 0;
    /// The sum of its strides.
    double drivenM = 0;
    /// As of the last survey of the fleet, it is parked, or waits in traffic that is getting through.
    bool hasReasonToStand = false;
    bool isParked = false;

    void advance(const Sample& sample, const LaneReading& measured);

    Snapshot snapshot() const { return {now.vehicle, now.t, now.pos, reading.believed, now.edge}; }
    LanePoint spot() const { return {now.edge, reading.alongM}; }
    double stoodS() const { return now.t - rest.t; }
};

using Tracks = Table<VehicleId, Track>;

} // namespace kerbside
