#include "core/level/move_origin.h"

#include "core/base/units.h"

#include <algorithm>

namespace kerbside {
namespace {

/// The plane that touches the WGS 84 ellipsoid at an origin, in Earth-centred coordinates.
struct TangentPlane {
    explicit TangentPlane(GeoOrigin origin)
    {
        constexpr double equatorialRadiusM = 6'378'137;
        constexpr double eccentricitySquared = 0.00669437999014;
        const Vec2 longitude = direction(fromDegrees(origin.longitude));
        const Vec2 latitude = direction(fromDegrees(origin.latitude));
        const double normalM =
            equatorialRadiusM / std::sqrt(1 - eccentricitySquared * latitude.y * latitude.y);
        centre =
            atHeight(longitude * (normalM * latitude.x), normalM * (1 - eccentricitySquared) * latitude.y);
        east = atHeight(longitude.left(), 0);
        north = atHeight(longitude * -latitude.y, latitude.x);
    }

    Vec3 centre;
    Vec3 east;
    Vec3 north;
};

double dot(Vec3 a, Vec3 b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

Vec3 moved(Vec3 point, const TangentPlane& from, const TangentPlane& to)
{
    const Vec3 offset = from.centre + from.east * point.x + from.north * point.y - to.centre;
    return {dot(offset, to.east), dot(offset, to.north), point.z};
}

} // namespace

Vec3 movedToOrigin(Vec3 point, GeoOrigin from, GeoOrigin to)
{
    return moved(point, TangentPlane(from), TangentPlane(to));
}

Level movedToOrigin(Level level, GeoOrigin origin)
{
    const TangentPlane from(level.origin.value());
    const TangentPlane to(origin);
    const auto move = [&](Vec3& point) { point = moved(point, from, to); };
    for (Road& road : level.roads) {
        for (RoadPoint& point : road.points) {
            move(point.pos);
        }
    }
    for (Place& place : level.places) {
        move(place.pos);
    }
    for (Obstacle& obstacle : level.obstacles) {
        move(obstacle.pos);
    }
    for (LaneArrows& arrows : level.laneArrows) {
        move(arrows.at.pos);
    }
    for (LaneLinks& links : level.laneLinks) {
        move(links.from.pos);
        move(links.to.pos);
    }
    for (JunctionMark& mark : level.junctions) {
        move(mark.pos);
    }
    for (BusStop& stop : level.busStops) {
        move(stop.pos);
    }
    const auto moveRing = [&move](std::vector<Vec2>& ring) {
        for (Vec2& corner : ring) {
            Vec3 point = atHeight(corner, 0);
            move(point);
            corner = point.xy();
        }
    };
    for (Area& area : level.areas) {
        moveRing(area.outline);
        std::ranges::for_each(area.holes, moveRing);
    }
    for (LineFeature& line : level.lines) {
        std::ranges::for_each(line.points, move);
    }
    moveRing(level.bounds);
    for (Problem& problem : level.problems) {
        if (problem.pos) {
            move(*problem.pos);
        }
    }
    level.origin = origin;
    return level;
}

} // namespace kerbside
