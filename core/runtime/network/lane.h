// A line that a vehicle follows: the waypoints of an edge or of a turn.
#pragma once

#include "core/runtime/base/vec.h"

#include <cstddef>
#include <span>
#include <vector>

namespace kerbside {

struct Waypoint {
    Vec3 pos;
    /// Distance and driving time from the start of the lane, at the waypoints' speeds.
    float alongM = 0;
    float afterS = 0;
    /// The line's direction; in a three-point turn, the way the vehicle faces.
    float heading = 0;
    /// One over the radius, left positive; in a three-point turn, that of the rear axle's path.
    float curvature = 0;
    float speedMps = 0;
    /// Of the whole road.
    float widthM = 0;
    /// From the line to the kerb on the driving side.
    float kerbM = 0;
    /// The vehicle backs up to reach this waypoint.
    bool reverse = false;
};

/// Where a lane passes nearest to a point, as seen from above.
struct LaneMatch {
    double alongM = 0;
    double distanceM = 0;
};

/// Of a run of one lane's waypoints.
LaneMatch nearestAmong(std::span<const Waypoint> waypoints, Vec2 point);

/// Always has two waypoints or more.
struct Lane {
    std::vector<Waypoint> waypoints;

    double lengthM() const { return waypoints.back().alongM; }
    double seconds() const { return waypoints.back().afterS; }

    /// The index of the waypoint that starts the segment holding `alongM`.
    std::size_t segmentAt(double alongM) const;
    /// Interpolated, and held to the lane's ends.
    Waypoint at(double alongM) const;
    /// The same, where the segment is known.
    Waypoint at(double alongM, std::size_t segment) const;
    LaneMatch nearest(Vec2 point) const;
    /// The distance along another lane of the same edge that is abreast of a distance along this one.
    double abreastM(double alongM, const Lane& other) const;
    /// Adds the points from one distance to another to `path`, without repeating its last point.
    void appendPath(double fromM, double toM, std::vector<Vec3>& path) const;
    /// Works out `alongM` and `afterS` from the positions and speeds.
    void measure();
};

} // namespace kerbside
