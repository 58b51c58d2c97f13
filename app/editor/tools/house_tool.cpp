#include "app/editor/tools/house_tool.h"

#include "app/editor/base/wording.h"
#include "app/editor/drawing/symbols.h"
#include "core/anchors/road_anchors.h"
#include "core/base/text.h"

#include <algorithm>

namespace kerbside::editor {

ToolLabel HouseTool::label() const
{
    return {QObject::tr("Lay rows of houses"), "houses", "H"};
}

QString HouseTool::hint() const
{
    return QObject::tr(
        "Click a road for houses on both sides, or beside it for one. Drag along it for a part");
}

CursorNote HouseTool::note() const
{
    if (!m_row) {
        return {};
    }
    const QString road = asText(roadInWords(town().level().roads[m_row->road]));
    if (m_houses.empty()) {
        return {QObject::tr("No room for a house on %1").arg(road), true};
    }
    const auto [first, last] = std::ranges::minmax_element(m_houses, {}, &House::number);
    return {QObject::tr("%1 on %2, numbered %3 to %4")
                .arg(asText(counted(m_houses.size(), "house")), road, QString::number(first->number),
                     QString::number(last->number))};
}

void HouseTool::draw(const SceneSnapshot& scene, Mesh& mesh) const
{
    for (const House& house : m_houses) {
        mesh.ring(house.outline, {scene.accent, 0, 0.8});
        mesh.dot(house.door.xy(), {scene.accent, 0.5, 1.5});
    }
}

std::optional<HouseRow> HouseTool::rowAt(const Pointer& pointer) const
{
    // As far back as the houses themselves reach.
    constexpr double reachM = 14;
    std::vector<std::size_t> nearby;
    town().stretches.search(Box::around(pointer.spot(), reachM), nearby);
    RoadId road;
    double fromKerbM = reachM;
    for (const std::size_t index : nearby) {
        const Stretch& stretch = town().graph().stretches[StretchId(index)];
        const CentrePoint foot = nearestOn(stretch.centre, pointer.spot());
        if (const double awayM = distance(foot.pos.xy(), pointer.spot()) - foot.widthM / 2;
            awayM < fromKerbM) {
            fromKerbM = awayM;
            road = stretch.road;
        }
    }
    if (!road) {
        return std::nullopt;
    }
    if (fromKerbM <= pointer.metres(2)) {
        return HouseRow{road, {Side::Left, Side::Right}};
    }
    const Path line = lineOf(town().level().roads[road]).points;
    const Pose beside = poseAlong(line, nearestOn(line, pointer.spot()).alongM);
    return HouseRow{road, {beside.forward.cross(pointer.spot() - beside.pos) > 0 ? Side::Left : Side::Right}};
}

double HouseTool::distanceAlongM(const Pointer& pointer) const
{
    return nearestOn(lineOf(town().level().roads[m_row->road]).points, pointer.spot()).alongM;
}

void HouseTool::plan(const std::optional<HouseRow>& row)
{
    if (row != m_row) {
        m_row = row;
        m_houses = row ? planHouses(project(), *town().bake, *row) : std::vector<House>();
    }
}

void HouseTool::lay()
{
    if (!m_houses.empty()) {
        const HouseRow row = *m_row;
        apply(QObject::tr("Lay %1").arg(asText(counted(m_houses.size(), "house"))),
              [&row](Project& project, const Bake& bake) { layHouses(project, bake, row); });
    }
    leave();
}

void HouseTool::hover(const Pointer& pointer)
{
    plan(rowAt(pointer));
}

void HouseTool::leave()
{
    plan(std::nullopt);
}

void HouseTool::click(const Pointer& pointer)
{
    plan(rowAt(pointer));
    lay();
}

bool HouseTool::grab(const Pointer& pointer)
{
    plan(rowAt(pointer));
    m_grabbedAtM = m_row ? distanceAlongM(pointer) : 0;
    return m_row.has_value();
}

void HouseTool::drag(const Pointer& pointer)
{
    const double nowM = distanceAlongM(pointer);
    plan(HouseRow{m_row->road, m_row->sides, std::min(m_grabbedAtM, nowM), std::max(m_grabbedAtM, nowM)});
}

void HouseTool::drop()
{
    lay();
}

bool HouseTool::cancel()
{
    leave();
    return false;
}

} // namespace kerbside::editor
