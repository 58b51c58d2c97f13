#include "core/ground/buildings.h"

#include "core/ground/ground.h"
#include "core/level/rings.h"

#include <algorithm>
#include <array>

namespace kerbside {
namespace {

/// One storey, so that any deck which could clear a building of unknown height is taken to.
constexpr double unstatedBuildingHeightM = 3;
/// A road that lies on a flat roof is at the building's height, give or take this.
constexpr double onRoofM = 0.2;
constexpr double passageMarginM = 1;

} // namespace

Buildings::Buildings(const Level& level)
{
    std::vector<Box> boxes;
    for (const Area& area : level.areas) {
        if (area.kind == AreaKind::Building && !area.overhead) {
            m_buildings.push_back({&area, boxes.emplace_back(ringBox(area.outline))});
        }
    }
    m_buildingIndex = BoxIndex(boxes);
    boxes.clear();
    for (const LineFeature& line : level.lines) {
        const bool isWay = line.kind == LineKind::Footpath || line.kind == LineKind::PedestrianStreet;
        for (std::size_t i = 1; isWay && line.level != LineLevel::Ground && i < line.points.size(); ++i) {
            const PassagePiece passage{line.points[i - 1].xy(), line.points[i].xy(),
                                       line.widthM / 2 + passageMarginM};
            m_passages.push_back(passage);
            boxes.push_back(ringBox(std::array{passage.from, passage.to}).grown(passage.reachM));
        }
    }
    m_passageIndex = BoxIndex(boxes);
}

std::vector<Buildings::Entry> Buildings::in(const Box& area) const
{
    std::vector<std::size_t> nearby;
    m_buildingIndex.search(area, nearby);
    std::vector<Entry> found;
    found.reserve(nearby.size());
    for (const std::size_t index : nearby) {
        found.push_back(m_buildings[index]);
    }
    return found;
}

bool Buildings::blocks(const Area& building, Vec3 point) const
{
    if (point.z + roofM <= building.groundZ ||
        point.z >= building.groundZ + building.heightM.value_or(unstatedBuildingHeightM) - onRoofM) {
        return false;
    }
    std::vector<std::size_t> nearby;
    m_passageIndex.search(Box::around(point.xy(), 0), nearby);
    return std::ranges::none_of(nearby, [&](std::size_t index) {
        const PassagePiece& passage = m_passages[index];
        return distanceToSegment(passage.from, passage.to, point.xy()) <= passage.reachM;
    });
}

} // namespace kerbside
