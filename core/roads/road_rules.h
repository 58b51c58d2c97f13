// What a road's own values and the settings come to: its width, its speeds and where its lanes lie.
#pragma once

#include "core/base/units.h"
#include "core/level/level.h"
#include "core/project/settings.h"

#include <algorithm>

namespace kerbside {

/// Chords between waypoints stay this close to the true curve.
constexpr double waypointSagM = 0.04;

/// A roundabout is one-way whether or not its source says so.
inline bool isOneWay(const Road& road)
{
    return road.oneWay || road.roundabout;
}

/// In both directions together.
inline int laneCount(const Road& road)
{
    return std::max(1, road.lanesForward) + (isOneWay(road) ? 0 : std::max(1, road.lanesBackward));
}

/// A class's width is that of two lanes.
inline double roadWidthM(const Road& road, const Settings& settings)
{
    return road.widthM.value_or(settings.roads.of(road.roadClass).widthM *
                                std::max(1.0, laneCount(road) / 2.0));
}

/// Two cabs can run side by side in lanes this wide.
inline double leastLaneWidthM(const Settings& settings)
{
    return settings.cab.widthM + 0.5;
}

/// The posted speed, capped by the road's table of corner radii.
inline double roadSpeedMps(const Road& road, const Settings& settings, double radiusM)
{
    const ClassSettings& usual = settings.roads.of(road.roadClass);
    const CornerSpeeds& table = road.cornerSpeeds ? *road.cornerSpeeds : usual.cornerSpeeds;
    return table.capped(road.speedMps.value_or(fromMph(usual.speedMph)), radiusM);
}

/// From the road's centre towards the kerb, to the middle of the kerb-side lane.
inline double laneOffsetM(const Road& road, const Settings& settings, double widthM)
{
    if (!isOneWay(road) && widthM < settings.roads.singleTrackM) {
        return 0;
    }
    const double laneWidthM = std::max(widthM / laneCount(road), settings.cab.widthM);
    return std::max(0.0, (widthM - laneWidthM) / 2);
}

} // namespace kerbside
