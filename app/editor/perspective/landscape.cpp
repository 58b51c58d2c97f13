#include "app/editor/perspective/landscape.h"

#include "app/editor/base/path.h"
#include "core/level/rings.h"
#include "core/roads/road_line.h"

#include <algorithm>

namespace kerbside::editor {
namespace {

/// A mark says nothing of land further away than this.
constexpr double markReachM = 110;
constexpr double markEveryM = 10;

BoxIndex indexOf(const std::vector<Area>& areas)
{
    std::vector<Box> boxes(areas.size());
    std::ranges::transform(areas, boxes.begin(), [](const Area& area) { return ringBox(area.outline); });
    return BoxIndex(boxes);
}

BoxIndex indexOf(const std::vector<LineFeature>& lines)
{
    std::vector<Box> boxes(lines.size());
    std::ranges::transform(lines, boxes.begin(), [](const LineFeature& line) {
        return boundsOf(pathThrough(line.points)).grown(line.widthM);
    });
    return BoxIndex(boxes);
}

/// The cross-section of a road that is nearest a point, heights included.
RoadFrame frameNear(const RoadLine& line, Vec3 point)
{
    RoadFrame nearest = line.frameAt(0);
    for (std::size_t span = 0; span < line.spanCount(); ++span) {
        if (line.boundsOf(span).overlaps(Box::around(point.xy(), 1))) {
            const RoadFrame frame = line.frameAt(line.keyBeside(point.xy(), span));
            nearest = (frame.pos - point).length() < (nearest.pos - point).length() ? frame : nearest;
        }
    }
    return nearest;
}

} // namespace

Landscape::Landscape(TownPtr from)
    : town(std::move(from)), ground(groundOf(*town->bake)), buildings(town->level()),
      areas(indexOf(town->level().areas)), lines(indexOf(town->level().lines)),
      heads(signalHeads(town->graph(), town->bake->settings.rules.driveOn))
{
    // A map's ground is flat, and its heights only say what is a bridge or a tunnel.
    if (!town->level().origin) {
        markLand();
    }
    findBanks();
}

void Landscape::markLand()
{
    for (const Stretch& stretch : town->graph().stretches) {
        const double lengthM = stretch.centre.back().alongM;
        const int count = static_cast<int>(lengthM / markEveryM) + 1;
        for (int mark = 0; mark < count; ++mark) {
            const Vec3 pos = pointAlong(stretch.centre, lengthM * (mark + 0.5) / count).pos;
            m_marks.push_back(atHeight(pos.xy(), ground->terrainAt(pos)));
        }
    }
    for (const Area& area : town->level().areas) {
        if (area.kind == AreaKind::Building && !area.overhead) {
            m_marks.push_back(atHeight(ringBox(area.outline).centre(), area.groundZ));
        }
    }
    if (m_marks.empty()) {
        return;
    }
    const auto [lowest, highest] = std::ranges::minmax(m_marks, {}, &Vec3::z);
    m_lowestZ = lowest.z;
    if (highest.z - lowest.z < 0.01) {
        m_marks.clear();
    }
    std::vector<Box> boxes(m_marks.size());
    std::ranges::transform(m_marks, boxes.begin(), [](Vec3 mark) { return Box::around(mark.xy(), 0); });
    m_markIndex = BoxIndex(boxes);
}

/// Shepard's weights, which fall to nothing at a mark's reach.
double Landscape::landAt(Vec2 point) const
{
    if (m_marks.empty()) {
        return m_lowestZ;
    }
    std::vector<std::size_t> nearby;
    m_markIndex.search(Box::around(point, markReachM), nearby);
    double weights = 0.05;
    double riseM = 0;
    for (const std::size_t index : nearby) {
        const double awayM = distance(m_marks[index].xy(), point);
        const double weight = std::pow(std::max(markReachM - awayM, 0.0) / (awayM + 3), 3);
        weights += weight;
        riseM += weight * (m_marks[index].z - m_lowestZ);
    }
    return m_lowestZ + riseM / weights;
}

void Landscape::findBanks()
{
    const Graph& graph = town->graph();
    for (const StretchId id : graph.stretches.ids()) {
        const Path& centre = graph.stretches[id].centre;
        const Road& road = town->level().roads[graph.stretches[id].road];
        if (std::ranges::none_of(road.points, [](const RoadPoint& point) { return point.bank != 0; })) {
            continue;
        }
        const RoadLine line(road, centre.front().widthM);
        for (const CentrePoint& point : centre) {
            const Vec3 right = frameNear(line, point.pos).right;
            const double leftwards = poseAlong(centre, point.alongM).forward.left().dot(right.xy());
            m_banks[id].push_back(std::abs(leftwards) > 0.1 ? right.z / leftwards : 0);
        }
    }
}

double Landscape::bankAt(StretchId stretch, double alongM) const
{
    const auto banks = m_banks.find(stretch);
    if (banks == m_banks.end()) {
        return 0;
    }
    const Path& centre = town->graph().stretches[stretch].centre;
    const auto after =
        std::ranges::upper_bound(centre.begin() + 1, centre.end() - 1, alongM, {}, &CentrePoint::alongM);
    const auto index = static_cast<std::size_t>(after - centre.begin());
    const double fromM = centre[index - 1].alongM;
    return mix(banks->second[index - 1], banks->second[index],
               std::clamp((alongM - fromM) / std::max(after->alongM - fromM, 1e-6), 0.0, 1.0));
}

std::pair<Vec3, Vec2> Landscape::doorOf(const std::vector<Vec3>& walk) const
{
    // A door that is mapped this near a wall is in it.
    constexpr double inWallM = 1.5;
    const Vec3 place = walk.front();
    const Vec2 outwards = (walk.at(1) - place).xy().unit();
    std::pair door(place, outwards);
    const Vec2 inside = place.xy() - outwards * inWallM;
    for (const Buildings::Entry& building : buildings.in(Box::around(place.xy(), inWallM))) {
        const std::vector<Vec2>& ring = building.area->outline;
        double first = 1;
        for (std::size_t corner = 0; corner < ring.size() && areaContains(*building.area, inside); ++corner) {
            const Vec2 to = ring[(corner + 1) % ring.size()];
            const std::optional<double> fraction = crossingFraction(inside, walk[1].xy(), ring[corner], to);
            if (fraction && *fraction < first) {
                first = *fraction;
                const Vec2 normal = (to - ring[corner]).unit().left();
                door = {atHeight(mix(inside, walk[1].xy(), first), place.z),
                        normal.dot(outwards) > 0 ? normal : -normal};
            }
        }
    }
    return door;
}

bool Landscape::isSolidAt(Vec3 point) const
{
    static constexpr double usualHeightM = 7;
    const auto holds = [point](const Buildings::Entry& building) {
        const Area& area = *building.area;
        return point.z < area.groundZ + area.heightM.value_or(usualHeightM) && areaContains(area, point.xy());
    };
    return std::ranges::any_of(buildings.in(Box::around(point.xy(), 0)), holds) ||
           ground->deckAt(point.xy(), point.z, point.z + 1).has_value() || point.z < landAt(point.xy()) - 1;
}

} // namespace kerbside::editor
