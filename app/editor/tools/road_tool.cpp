#include "app/editor/tools/road_tool.h"

#include "app/editor/base/wording.h"
#include "app/editor/drawing/edit_symbols.h"
#include "app/editor/drawing/symbols.h"
#include "core/base/units.h"
#include "core/editing/road_drawing.h"
#include "core/project/edit_checks.h"

#include <algorithm>

namespace kerbside::editor {
namespace {

constexpr double snapPx = 8;
/// Points closer than this are one.
constexpr double shortestSpanM = 0.5;

/// The spot nearest `to` that lies at a multiple of 15 degrees from `from`.
Vec2 squaredUp(Vec2 from, Vec2 to)
{
    const double step = fromDegrees(15);
    const Vec2 way = direction(std::round((to - from).heading() / step) * step);
    return from + way * (to - from).dot(way);
}

Vec3 rimTowards(Vec3 centre, Vec2 spot)
{
    // Rounding must not take the radius under its limit.
    const double radiusM = std::max(distance(centre.xy(), spot), leastRoundaboutRadiusM + 0.01);
    return centre + atHeight(direction((spot - centre.xy()).heading()) * radiusM, 0);
}

} // namespace

ToolLabel RoadTool::label() const
{
    if (m_shape == RoadShape::Roundabout) {
        return {QObject::tr("Draw roundabouts"), "roundabout", "Q"};
    }
    return m_shape == RoadShape::Curved ? ToolLabel{QObject::tr("Draw curved roads"), "curve", "Shift+L"}
                                        : ToolLabel{QObject::tr("Draw straight roads"), "straight", "L"};
}

QString RoadTool::hint() const
{
    if (m_held) {
        return QObject::tr("Drop to move the point. Esc cancels");
    }
    if (m_shape == RoadShape::Roundabout) {
        return m_draft.empty()
                   ? QObject::tr("Click the roundabout's centre. It replaces any road inside its ring")
                   : QObject::tr("Click to set its size. Esc cancels");
    }
    if (!m_draft.empty()) {
        return QObject::tr(
            "Click to add a point, with Shift to square it up. Double-click or right-click ends");
    }
    return QObject::tr("Click to start a road. Drag a road's point to move it, Shift+click to remove it");
}

Qt::CursorShape RoadTool::cursor() const
{
    return m_held || m_pointed ? Qt::SizeAllCursor : Qt::CrossCursor;
}

CursorNote RoadTool::note() const
{
    if (m_pointed) {
        return {m_pointed->isNew ? QObject::tr("Drag to add a point")
                                 : QObject::tr("Drag to move this point")};
    }
    if (!m_next) {
        return {};
    }
    QStringList parts;
    if (!m_draft.empty()) {
        double lengthM = planDistance(m_draft.back().pos, m_next->pos);
        for (std::size_t index = 1; index < m_draft.size(); ++index) {
            lengthM += planDistance(m_draft[index - 1].pos, m_draft[index].pos);
        }
        parts.append(m_shape == RoadShape::Roundabout ? QObject::tr("radius %1").arg(lengthText(lengthM))
                                                      : lengthText(lengthM));
    }
    if (!m_next->road.isEmpty()) {
        parts.append(QObject::tr("joins %1").arg(m_next->road));
    }
    return {capitalised(parts.join(", "))};
}

void RoadTool::draw(const SceneSnapshot& scene, Mesh& mesh) const
{
    for (const Edit& edit : drawnRoadsOf(project(), town())) {
        if (!m_held || m_held->id != edit.id) {
            drawHandles(mesh, std::get<DrawnRoad>(edit.what), m_draft.empty());
        }
    }
    DrawnRoad draft{.shape = m_shape};
    std::ranges::transform(m_draft, std::back_inserter(draft.points), &Landing::pos);
    if (m_next && (m_draft.empty() || planDistance(m_draft.back().pos, m_next->pos) >= shortestSpanM)) {
        draft.points.push_back(m_next->pos);
    }
    const double widthM = town().bake->settings.roads.of(RoadClass::Residential).widthM;
    drawSketch(mesh, m_held ? m_held->road : draft, widthM, scene.accent);
    if (m_next && !m_next->road.isEmpty()) {
        drawRing(mesh, m_next->pos.xy(), 9 / scene.view.pxPerM, {style::stop, 0, 1.2});
    }
    if (m_pointed) {
        drawPin(mesh, m_pointed->pos().xy(), {style::white, 0, 5});
    }
}

std::optional<RoadTool::Landing> RoadTool::roadAt(const Pointer& pointer) const
{
    for (const Subject& subject : stackAt(pointer)) {
        const auto* id = std::get_if<StretchId>(&subject);
        if (id == nullptr) {
            continue;
        }
        const Stretch& stretch = town().graph().stretches[*id];
        const Road& road = town().level().roads[stretch.road];
        if (m_held && m_held->id == road.id) {
            continue;
        }
        Vec3 pos = nearestOn(stretch.centre, pointer.spot()).pos;
        for (const Vec3 end : {stretch.centre.front().pos, stretch.centre.back().pos}) {
            pos = planDistance(end, pos) <= pointer.metres(snapPx) ? end : pos;
        }
        return Landing{pos, asText(roadInWords(road))};
    }
    return std::nullopt;
}

RoadTool::Landing RoadTool::landingAt(const Pointer& pointer) const
{
    if (m_held && m_held->road.shape == RoadShape::Roundabout && m_held->index > 0) {
        return {rimTowards(m_held->road.points.front(), pointer.spot())};
    }
    if (!m_draft.empty() && m_shape == RoadShape::Roundabout) {
        return {rimTowards(m_draft.front().pos, pointer.spot())};
    }
    if (m_draft.size() > 2 && distance(m_draft.front().pos.xy(), pointer.spot()) <= pointer.metres(snapPx)) {
        return {m_draft.front().pos, QObject::tr("its own start")};
    }
    Pointer aimed = pointer;
    if (pointer.shift() && !m_draft.empty()) {
        aimed.screen = pointer.view.toScreen(squaredUp(m_draft.back().pos.xy(), pointer.spot()));
    }
    if (const std::optional<Landing> onRoad = roadAt(aimed)) {
        return *onRoad;
    }
    return {
        atHeight(aimed.spot(), m_held ? m_held->pos().z : snappedToRoads(*town().bake, aimed.spot(), 0).z)};
}

std::optional<RoadHandle> RoadTool::handleAt(const Pointer& pointer) const
{
    return m_draft.empty()
               ? roadHandleAt(drawnRoadsOf(project(), town()), pointer.spot(), pointer.metres(snapPx))
               : std::nullopt;
}

void RoadTool::hover(const Pointer& pointer)
{
    m_pointed = handleAt(pointer);
    m_next = m_pointed ? std::nullopt : std::optional(landingAt(pointer));
}

void RoadTool::leave()
{
    m_pointed.reset();
    m_next.reset();
}

void RoadTool::click(const Pointer& pointer)
{
    if (std::optional<RoadHandle> handle = pointer.shift() ? handleAt(pointer) : std::nullopt) {
        if (std::vector<Vec3>& points = handle->road.points; !handle->isNew && points.size() > 2) {
            points.erase(points.begin() + static_cast<std::ptrdiff_t>(handle->index));
            reshape(QObject::tr("Remove a road's point"), *handle);
        }
        return;
    }
    const Landing landing = landingAt(pointer);
    if (m_draft.empty() || planDistance(m_draft.back().pos, landing.pos) >= shortestSpanM) {
        m_draft.push_back(landing);
    }
    if (m_shape == RoadShape::Roundabout) {
        finish();
    }
}

void RoadTool::doubleClick(const Pointer& /*pointer*/)
{
    finish();
}

void RoadTool::finish()
{
    if (m_draft.size() < 2) {
        return;
    }
    std::vector<DraftPoint> draft;
    draft.reserve(m_draft.size());
    for (const Landing& landing : m_draft) {
        draft.push_back({landing.pos, !landing.road.isEmpty()});
    }
    const bool isRing = m_shape == RoadShape::Roundabout;
    const bool isDrawn =
        apply(isRing ? QObject::tr("Draw a roundabout") : QObject::tr("Draw a road"),
              [&](Project& project, const Bake& bake) {
                  selection().selectOnArrival(drawRoad(project, bake, gradedEvenly(draft), m_shape));
              });
    m_draft.resize(isDrawn ? 0 : m_draft.size() - (isRing ? 1 : 0));
}

void RoadTool::reshape(const QString& step, const RoadHandle& handle)
{
    apply(step, [&handle](Project& project, const Bake& bake) {
        moveDrawnRoad(project, bake, handle.id, handle.road.points);
    });
}

bool RoadTool::grab(const Pointer& pointer)
{
    m_held = handleAt(pointer);
    return m_held.has_value();
}

void RoadTool::drag(const Pointer& pointer)
{
    m_next = landingAt(pointer);
    m_held->moveTo(m_next->pos);
}

void RoadTool::drop()
{
    reshape(m_held->isNew ? QObject::tr("Add a point to a road") : QObject::tr("Move a road's point"),
            *m_held);
    m_held.reset();
}

bool RoadTool::key(int key)
{
    if (m_draft.empty()) {
        return false;
    }
    const bool ends = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (key == Qt::Key_Backspace || (ends && m_draft.size() == 1)) {
        m_draft.pop_back();
        return true;
    }
    if (ends) {
        finish();
    }
    return ends;
}

bool RoadTool::cancel()
{
    m_held.reset();
    return !std::exchange(m_draft, {}).empty();
}

} // namespace kerbside::editor
