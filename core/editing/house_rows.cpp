#include "core/editing/house_rows.h"

#include "core/anchors/road_anchors.h"
#include "core/base/input_error.h"
#include "core/editing/outline_editing.h"
#include "core/editing/road_drawing.h"
#include "core/editing/road_editing.h"
#include "core/editing/stop_editing.h"
#include "core/level/rings.h"
#include "core/project/edit_list.h"
#include "core/roads/road_rules.h"

#include <algorithm>
#include <charconv>

namespace kerbside {
namespace {

constexpr double plotWidthM = 12;
constexpr double houseWidthM = 9;
constexpr double houseDepthM = 8;
/// From the kerb to the front wall.
constexpr double frontGardenM = 4;
/// A house keeps this far from every kerb, and half as far from anything else.
constexpr double clearanceM = 2;
/// Where a plot is taken, the next is tried this much further on.
constexpr double shuffleM = 1;

/// Whether a segment comes within `reachM` of a ring or of the ground inside it.
bool comesNear(std::span<const Vec2> ring, Vec2 from, Vec2 to, double reachM)
{
    Vec2 before = ring.back();
    for (const Vec2 corner : ring) {
        if (crossingFraction(before, corner, from, to) ||
            std::min({distanceToSegment(from, to, corner), distanceToSegment(before, corner, from),
                      distanceToSegment(before, corner, to)}) < reachM) {
            return true;
        }
        before = corner;
    }
    return ringContains(ring, from);
}

/// Everything near a road that a house must keep off.
class Surroundings {
public:
    Surroundings(const Project& project, const Bake& bake, const Box& area) : m_area(area)
    {
        const Level& level = *bake.level;
        for (const RoadId id : level.roads.ids()) {
            if (const Road& road = level.roads[id]; road.roundabout && road.closed) {
                std::vector<Vec2> island;
                std::ranges::transform(road.points, std::back_inserter(island),
                                       [](const RoadPoint& point) { return point.pos.xy(); });
                addRing(island);
            }
        }
        for (const Stretch& stretch : bake.graph->stretches) {
            for (std::size_t i = 1; i < stretch.centre.size(); ++i) {
                addStrip(stretch.centre[i - 1].pos.xy(), stretch.centre[i].pos.xy(),
                         stretch.centre[i].widthM / 2 + clearanceM);
            }
        }
        for (const LineFeature& line : level.lines) {
            for (std::size_t i = 1; line.level != LineLevel::Tunnel && i < line.points.size(); ++i) {
                addStrip(line.points[i - 1].xy(), line.points[i].xy(), line.widthM / 2);
            }
        }
        for (const Area& piece : bake.source->areas) {
            if (piece.kind != AreaKind::Green) {
                addRing(piece.outline);
            }
        }
        for (const DrawnBuilding& building : project.buildings) {
            addRing(building.outline);
        }
    }

    void addRing(const std::vector<Vec2>& ring)
    {
        if (ring.empty() || !ringBox(ring).overlaps(m_area)) {
            return;
        }
        m_rings.push_back(ring);
        for (std::size_t i = 0; i < ring.size(); ++i) {
            addStrip(ring[i], ring[(i + 1) % ring.size()], clearanceM / 2);
        }
    }

    bool hasRoomFor(std::span<const Vec2> outline) const
    {
        const Box box = ringBox(outline);
        const auto isTouched = [&](const Strip& strip) {
            return strip.box.overlaps(box) && comesNear(outline, strip.from, strip.to, strip.reachM);
        };
        const auto holdsIt = [&](const std::vector<Vec2>& ring) {
            return ringContains(ring, outline.front());
        };
        return std::ranges::none_of(m_strips, isTouched) && std::ranges::none_of(m_rings, holdsIt);
    }

private:
    struct Strip {
        Vec2 from;
        Vec2 to;
        double reachM = 0;
        Box box;
    };

    void addStrip(Vec2 from, Vec2 to, double reachM)
    {
        if (const Box box = ringBox(std::array{from, to}).grown(reachM); box.overlaps(m_area)) {
            m_strips.push_back({from, to, reachM, box});
        }
    }

    Box m_area;
    std::vector<Strip> m_strips;
    std::vector<std::vector<Vec2>> m_rings;
};

House houseAt(const Centreline& line, double alongM, Side side)
{
    const CentrePoint point = line.at(alongM);
    const Vec2 along =
        (line.at(alongM + houseWidthM / 2).pos - line.at(alongM - houseWidthM / 2).pos).xy().unit();
    const Vec2 back = along.left() * sideSign(side);
    const Vec2 door = point.pos.xy() + back * (point.widthM / 2 + frontGardenM);
    const Vec2 half = along * (houseWidthM / 2);
    return {{door - half, door + half, door + half + back * houseDepthM, door - half + back * houseDepthM},
            atHeight(door, point.pos.z)};
}

/// The project's name for the road, which the bake may not yet have.
std::string streetOf(const Project& project, const Road& road)
{
    const auto* drawn = findEdit<DrawnRoad>(project.edits, road.id);
    return drawn != nullptr ? drawn->change.name.value_or("") : road.name;
}

int firstFreeNumber(const Project& project, const Bake& bake, const std::string& street, Side side)
{
    constexpr int highestHouseNumber = 1'000'000;
    int next = side == Side::Left ? 1 : 2;
    const auto passOver = [&](std::string_view address) {
        int number = 0;
        std::from_chars(address.data(), address.data() + address.size(), number);
        if (!street.empty() && address.ends_with(" " + street) && number % 2 == next % 2 &&
            number < highestHouseNumber) {
            next = std::max(next, number + 2);
        }
    };
    for (const Place& place : bake.level->places) {
        passOver(place.address);
    }
    for (const Edit& edit : project.edits) {
        if (const auto* added = edit.as<AddedPlace>()) {
            passOver(added->address);
        }
    }
    return next;
}

} // namespace

std::vector<House> planHouses(const Project& project, const Bake& bake, const HouseRow& row)
{
    const Road& road = bake.level->roads[row.road];
    const Centreline line = traceRoad(road, roadWidthM(road, bake.settings)).line;
    if (line.points.size() < 2 || road.roadClass == RoadClass::Motorway) {
        return {};
    }
    Box area;
    for (const CentrePoint& point : line.points) {
        const Box reach = Box::around(point.pos.xy(), point.widthM + 2 * plotWidthM);
        area.include(reach.low);
        area.include(reach.high);
    }
    Surroundings surroundings(project, bake, area);
    const double lastM = std::min(row.toM, line.lengthM()) - plotWidthM / 2;
    std::vector<House> houses;
    for (const Side side : row.sides) {
        int number = firstFreeNumber(project, bake, streetOf(project, road), side);
        double alongM = std::max(0.0, row.fromM) + plotWidthM / 2;
        while (alongM <= lastM) {
            House house = houseAt(line, alongM, side);
            const bool fits = surroundings.hasRoomFor(house.outline);
            alongM += fits ? plotWidthM : shuffleM;
            if (fits) {
                house.number = std::exchange(number, number + 2);
                surroundings.addRing(house.outline);
                houses.push_back(std::move(house));
            }
        }
    }
    return houses;
}

std::size_t layHouses(Project& project, const Bake& bake, const HouseRow& row)
{
    const std::vector<House> houses = planHouses(project, bake, row);
    const Road& road = bake.level->roads[row.road];
    if (houses.empty()) {
        throw InputError("there is no room for a house beside that part of " + roadInWords(road));
    }
    std::string street = streetOf(project, road);
    if (street.empty()) {
        street = freshStreetName(project, bake);
        changeRoad(project, bake, {row.road}, {.name = street});
    }
    for (const House& house : houses) {
        addBuilding(project, house.outline, house.door.z);
        addPlace(project, {house.door, std::to_string(house.number) + " " + street});
    }
    return houses.size();
}

} // namespace kerbside
