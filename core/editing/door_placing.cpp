#include "core/editing/door_placing.h"

#include "core/anchors/road_anchors.h"
#include "core/editing/road_drawing.h"

#include <algorithm>
#include <charconv>
#include <limits>

namespace kerbside {
namespace {

struct Frontage {
    /// Absent where no street is within a walk.
    RoadId road;
    double z = 0;
};

/// The street that a door at `spot` would stand on. Given a height, a street near that height is preferred,
/// so that a door moved under a flyover stays on the ground.
Frontage frontageAt(const Bake& bake, Vec2 spot, std::optional<double> z)
{
    constexpr double metresAwayPerMetreUp = 4;
    const double walkM = bake.settings.stops.maxWalkM;
    Frontage best;
    double bestM = std::numeric_limits<double>::max();
    for (const Stretch& stretch : bake.graph->stretches) {
        const bool outOfReach =
            distance(stretch.centre.front().pos.xy(), spot) - stretch.centre.back().alongM > walkM;
        if (outOfReach || bake.level->roads[stretch.road].roadClass == RoadClass::Motorway) {
            continue;
        }
        const Vec3 point = nearestOn(stretch.centre, spot).pos;
        const double awayM = distance(point.xy(), spot);
        const double costM = awayM + metresAwayPerMetreUp * std::abs(point.z - z.value_or(point.z));
        if (awayM <= walkM && costM < bestM) {
            best = {stretch.road, point.z};
            bestM = costM;
        }
    }
    if (!best.road) {
        best.z = z ? *z : snappedToRoads(bake, spot, 0).z;
    }
    return best;
}

/// The number in `text` between a prefix and a suffix, or 0.
int numberBetween(std::string_view text, std::string_view prefix, std::string_view suffix)
{
    int number = 0;
    if (text.starts_with(prefix) && text.ends_with(suffix)) {
        std::from_chars(text.data() + prefix.size(), text.data() + text.size(), number);
    }
    return number;
}

/// A prefix, one more than the highest number that any place has there, and a suffix. `labelOf` gives a
/// place's name or its address.
template <class Label>
std::string nextNumbered(const Project& project, const Bake& bake, const std::string& prefix,
                         const std::string& suffix, const Label& labelOf)
{
    int highest = 0;
    for (const Place& place : bake.level->places) {
        highest = std::max(highest, numberBetween(labelOf(place), prefix, suffix));
    }
    for (const Edit& edit : project.edits) {
        if (const auto* added = edit.as<AddedPlace>()) {
            highest = std::max(highest, numberBetween(labelOf(*added), prefix, suffix));
        }
    }
    return prefix + std::to_string(std::int64_t{highest} + 1) + suffix;
}

} // namespace

AddedPlace newAddressAt(const Project& project, const Bake& bake, Vec2 spot)
{
    const Frontage frontage = frontageAt(bake, spot, std::nullopt);
    const std::string street = frontage.road ? bake.level->roads[frontage.road].name : "";
    const auto addressOf = [](const auto& place) { return std::string_view(place.address); };
    AddedPlace added{.pos = atHeight(spot, frontage.z)};
    added.address = street.empty() ? nextNumbered(project, bake, "Door ", "", addressOf)
                                   : nextNumbered(project, bake, "", " " + street, addressOf);
    return added;
}

AddedPlace newLandmarkAt(const Project& project, const Bake& bake, Vec2 spot)
{
    AddedPlace added{.pos = atHeight(spot, frontageAt(bake, spot, std::nullopt).z), .landmark = true};
    added.name = nextNumbered(project, bake, "Landmark ", "",
                              [](const auto& place) { return std::string_view(place.name); });
    return added;
}

Vec3 doorMovedTo(const Bake& bake, Vec3 door, Vec2 spot)
{
    const double streetZ = frontageAt(bake, door.xy(), door.z).z;
    return atHeight(spot, door.z + frontageAt(bake, spot, streetZ).z - streetZ);
}

} // namespace kerbside
