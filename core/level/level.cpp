#include "core/level/level.h"

namespace kerbside {

std::string roadLabel(const Road& road)
{
    return road.name.empty() ? "road " + road.id : road.name;
}

const std::string& placeLabel(const Place& place)
{
    if (!place.name.empty()) {
        return place.name;
    }
    return place.address.empty() ? place.id : place.address;
}

Box levelBounds(const Level& level)
{
    Box bounds;
    for (const Road& road : level.roads) {
        for (const RoadPoint& point : road.points) {
            bounds.include(point.pos.xy());
        }
    }
    for (const Place& place : level.places) {
        bounds.include(place.pos.xy());
    }
    return bounds;
}

} // namespace kerbside
