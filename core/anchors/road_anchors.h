// Makes anchors on roads, and finds the roads again in a level that may have changed since.
#pragma once

#include "core/project/edits.h"
#include "core/roads/centreline.h"

#include <vector>

namespace kerbside {

/// An object that has kept its id and name may have moved this far and still be the same one.
constexpr double furthestMoveM = 15;
/// Without that, it must lie this near where it was, across and in height.
constexpr double sameGroundM = 2.5;

/// To the millimetre, which keeps project files short.
Vec3 tidied(Vec3 point);

/// Part of a road, by distances along its line.
struct RoadSpan {
    RoadId road;
    double fromM = 0;
    double toM = 0;
    /// The road's points run against the anchor's line.
    bool reversed = false;
};

/// How far across from an anchor made on the road `anchorId` a road may lie and still be the same ground.
/// An importer may make an OpenDRIVE road "7" into "7:forward" and "7:backward", either side of its median.
double sameGroundForM(const Road& road, std::string_view anchorId);

/// A road's line, where its width does not matter.
Centreline lineOf(const Road& road);
Centreline lineOf(const RoadAnchor& anchor);

/// On a closed road, `toM` may pass the end.
RoadAnchor anchorRoad(const Road& road, double fromM, double toM);
RoadAnchor anchorRoad(const Road& road);

/// The road that now lies along the anchor, in as many pieces as it has been cut into. Where none does, the
/// road that still has its id and name, if that has not gone far. In order of road, then of distance.
std::vector<RoadSpan> findRoad(const Level& level, const RoadAnchor& anchor);

/// The roads that may pass within `reachM` of a point, as seen from above.
std::vector<RoadId> roadsNear(const Level& level, Vec2 point, double reachM);

/// The point of a line nearest another as seen from above, looking only between two distances.
CentrePoint nearestOn(const std::vector<CentrePoint>& line, Vec2 point, double fromM = 0, double toM = 1e12);
Vec2 directionOn(const std::vector<CentrePoint>& line, double alongM);

} // namespace kerbside
