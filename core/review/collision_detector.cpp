#include "core/review/collision_detector.h"

#include "core/ground/ground.h"
#include "core/level/rings.h"

#include <algorithm>
#include <array>

namespace kerbside {
namespace {

constexpr std::string_view throughBuilding = "{vehicle} drives {size:.0f} m through a building by {road}.";
constexpr std::string_view throughObstacle = "{vehicle} drives through an obstacle by {road}.";
constexpr std::string_view strayed = "It left its lane, and nothing in the game stopped it.";
constexpr std::string_view stayOnLane =
    "Fix whatever took it off its lane, and give scenery a collision shape.";

constexpr Fault strayedIntoBuildingFault{"collision", "m", throughBuilding, strayed, stayOnLane};
constexpr Fault strayedIntoObstacleFault{"collision", "m", throughObstacle, strayed, stayOnLane};
constexpr Fault buildingOnLaneFault{"collision", "m", throughBuilding,
                                    "The building stands on the line that the vehicle means to drive.",
                                    "Move the road or the building, or close the road to traffic."};
constexpr Fault obstacleOnLaneFault{
    "collision", "m", throughObstacle,
    "The obstacle stands on the line that the vehicle means to drive, and the vehicle does not go round.",
    "Move the obstacle clear of the lane, or let the vehicle's probe see it."};

/// How far a vehicle moves before its surroundings are looked up again.
constexpr double lookUpEveryM = 20;
/// A vehicle drives over anything lower.
constexpr double groundClearanceM = 0.15;
/// A vehicle this near the line that it means to drive is keeping to it.
constexpr double onLaneM = 1;

/// Half the length and half the width of the body, less the depth that counts as no collision.
Vec2 coreOf(const ReviewContext& context, const Track& track)
{
    // A heading that was worked out from the track may put a corner this far from where it is.
    const double marginM = context.limits.collisionM + (context.evidence.headings ? 0 : 0.35);
    const CabSettings& size = context.sizeOf(track);
    return {std::max(size.lengthM / 2 - marginM, 0.01), std::max(size.widthM / 2 - marginM, 0.01)};
}

bool hits(const Obstacle& obstacle, const Sample& body, Vec2 core)
{
    const Vec2 apart = (obstacle.pos - body.pos).xy();
    if (apart.length() > obstacle.radiusM + core.x + core.y || obstacle.pos.z >= body.pos.z + roofM ||
        obstacle.pos.z + obstacle.heightM <= body.pos.z + groundClearanceM) {
        return false;
    }
    const Vec2 forward = direction(body.heading);
    return Vec2{std::max(std::abs(apart.dot(forward)) - core.x, 0.0),
                std::max(std::abs(apart.cross(forward)) - core.y, 0.0)}
               .length() < obstacle.radiusM;
}

} // namespace

CollisionDetector::CollisionDetector(const Level& level) : m_level(level), m_buildings(level)
{
    std::vector<Box> boxes;
    boxes.reserve(level.obstacles.size());
    for (const Obstacle& obstacle : level.obstacles) {
        boxes.push_back(Box::around(obstacle.pos.xy(), obstacle.radiusM));
    }
    m_obstacles = BoxIndex(boxes);
}

void CollisionDetector::lookUp(Surroundings& nearby, Vec2 pos, double reachM) const
{
    const Box area = Box::around(pos, reachM + lookUpEveryM);
    nearby.lookedUpAt = pos;
    nearby.buildings = m_buildings.in(area);
    nearby.obstacles.clear();
    std::vector<std::size_t> found;
    m_obstacles.search(area, found);
    for (const std::size_t index : found) {
        nearby.obstacles.push_back(&m_level.obstacles[index]);
    }
}

bool CollisionDetector::isInBuilding(const ReviewContext& context, const Track& track,
                                     const Surroundings& nearby) const
{
    // A geographic map seldom gives a road's width or its archways, so a lane that meets a wall there says
    // nothing of the driver. The bake warns once of a road that runs through a building.
    if (m_level.origin && track.reading.errorM < onLaneM) {
        return false;
    }
    const Vec3 pos = track.now.pos;
    const Vec2 core = coreOf(context, track);
    const Box reach = Box::around(pos.xy(), core.length());
    return std::ranges::any_of(nearby.buildings, [&](const Buildings::Entry& building) {
        if (!building.box.overlaps(reach)) {
            return false;
        }
        const Vec2 forward = direction(track.now.heading);
        const Vec2 ahead = forward * core.x;
        const Vec2 left = forward.left() * core.y;
        const std::array corners{ahead + left, ahead - left, -ahead - left, left - ahead, ahead + left};
        for (std::size_t side = 1; side < corners.size(); ++side) {
            if (!partsInArea(*building.area, pos.xy() + corners.at(side - 1), pos.xy() + corners.at(side))
                     .empty()) {
                return m_buildings.blocks(*building.area, pos);
            }
        }
        return false;
    });
}

void CollisionDetector::watch(ReviewContext& context, const Track& track)
{
    if (!track.stride) {
        return;
    }
    m_vehicles.resize(context.tracks.size());
    Surroundings& nearby = m_vehicles[track.now.vehicle.index()];
    const Vec2 core = coreOf(context, track);
    if (!nearby.lookedUpAt || distance(*nearby.lookedUpAt, track.now.pos.xy()) > lookUpEveryM) {
        lookUp(nearby, track.now.pos.xy(), core.x + core.y);
    }
    const bool inBuilding = isInBuilding(context, track, nearby);
    if (!inBuilding && std::ranges::none_of(nearby.obstacles, [&](const Obstacle* obstacle) {
            return hits(*obstacle, track.now, core);
        })) {
        nearby.episode.miss();
        return;
    }
    const Fault& onLane = inBuilding ? buildingOnLaneFault : obstacleOnLaneFault;
    const Fault& offLane = inBuilding ? strayedIntoBuildingFault : strayedIntoObstacleFault;
    nearby.insideM = (nearby.episode.isRecent(track.now.t) ? nearby.insideM : 0) + track.stride->lengthM;
    nearby.episode.see(context.incidents, track.reading.errorM < onLaneM ? onLane : offLane, track.snapshot(),
                       track.now.t, nearby.insideM, 0);
}

} // namespace kerbside
