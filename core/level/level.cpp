#include "core/level/level.h"

namespace kerbside {

std::string roadLabel(const Road& road)
{
    return road.name.empty() ? "road " + road.id : road.name;
}

std::string roadInWords(const Road& road)
{
    constexpr std::array<const char*, allRoadClasses.size()> kinds{"motorway", "main road", "street", "lane",
                                                                   "service road"};
    if (!road.name.empty()) {
        return road.name;
    }
    return std::string("an unnamed ") +
           (road.roundabout ? "roundabout" : kinds.at(static_cast<std::size_t>(road.roadClass)));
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
