// The host's obstacles against a lane, whoever drives it: where they block it, and the way round them.
#pragma once

#include "core/runtime/traffic/road_user.h"

namespace kerbside::runtime {

/// How far along a lane a cab could get before it touched an obstacle, if it would.
std::optional<double> touchOnLaneM(const TrafficState& traffic, LaneId lane, const HostObstacle& obstacle);

/// The swerve round an obstacle and any that stand close by it, by distances along a lane of an edge. It may
/// take the whole width of the road. There is none near a junction, in a single track, or where the road is
/// too narrow.
std::optional<Swerve> swerveRoundObstacle(const TrafficState& traffic, LaneId id,
                                          const HostObstacle& obstacle, const DrivingSettings& settings);

/// Whether a cab could make a swerve on an edge, and come to rest beyond it, without touching any obstacle.
bool isClearOfObstacles(const TrafficState& traffic, LaneId id, const Swerve& swerve,
                        const DrivingSettings& settings);

/// Whether a swerve, by distances along an edge, keeps clear of its junctions and of wherever cabs take
/// turns.
bool hasRoomToPass(const TrafficState& traffic, LaneId id, const Swerve& swerve);

} // namespace kerbside::runtime
