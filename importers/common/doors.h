// Finds the front door of a building that is known only by its outline.
#pragma once

#include "core/geometry/box_index.h"
#include "core/level/level.h"

#include <unordered_map>

namespace kerbside {

struct Wall {
    Vec2 from;
    Vec2 to;
};

/// Safe to use from several threads.
class DoorFinder {
public:
    explicit DoorFinder(const Table<RoadId, Road>& roads);

    /// The middle of the wall that faces `street` or, where that is not near, the nearest road.
    Vec2 door(const std::vector<Wall>& walls, const std::string& street) const;

    /// Of the nearest road, for a door whose source gives no height.
    double heightNear(Vec2 door) const;

    /// The same large value wherever no road of that name is near.
    double distanceToStreetM(Vec2 point, const std::string& street) const;

private:
    /// The first of a road's spans, and the one after its last.
    using SpanRun = std::pair<std::size_t, std::size_t>;

    std::optional<Vec3> nearestOnStreet(Vec2 centre, const std::string& street) const;
    std::optional<Vec3> nearestOnAnyRoad(Vec2 centre) const;
    std::optional<Vec3> nearestAmong(Vec2 centre, const std::vector<std::size_t>& spans, double reachM) const;

    std::vector<std::pair<Vec3, Vec3>> m_spans;
    std::unordered_map<std::string, std::vector<SpanRun>> m_runsOfStreet;
    BoxIndex m_index;
};

} // namespace kerbside
