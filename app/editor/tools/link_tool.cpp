#include "app/editor/tools/link_tool.h"

#include "app/editor/base/wording.h"
#include "app/editor/canvas/map_layer.h"
#include "app/editor/drawing/edit_symbols.h"
#include "app/editor/drawing/symbols.h"
#include "app/editor/scene/selection.h"
#include "core/editing/road_editing.h"

#include <algorithm>

namespace kerbside::editor {
namespace {

constexpr double snapPx = 8;
constexpr double handleReachPx = 8;
/// Points closer than this are one.
constexpr double shortestSpanM = 0.5;

void drawLink(Mesh& mesh, const std::vector<Vec3>& points, double widthM, Colour colour)
{
    for (std::size_t index = 1; index < points.size(); ++index) {
        mesh.line(points[index - 1].xy(), points[index].xy(), {colour.faded(0.2), widthM / 2});
        mesh.line(points[index - 1].xy(), points[index].xy(), {colour, 0, 0.8});
    }
    for (const Vec3& point : points) {
        drawPin(mesh, point.xy(), {colour, 0, 4});
    }
}

} // namespace

ToolLabel LinkTool::label() const
{
    return {QObject::tr("Draw links"), "link", "L"};
}

QString LinkTool::hint() const
{
    if (m_held) {
        return QObject::tr("Drop to move the point. Esc cancels");
    }
    if (!m_draft.empty()) {
        return QObject::tr("Click to add a point. Double-click or Return ends, Backspace goes back");
    }
    return QObject::tr("Click to start a link. Drag a link's point to move it, Shift+click to remove it");
}

Qt::CursorShape LinkTool::cursor() const
{
    return m_held || m_pointed ? Qt::SizeAllCursor : Qt::CrossCursor;
}

CursorNote LinkTool::note() const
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
        parts.append(lengthText(lengthM));
    }
    if (!m_next->road.isEmpty()) {
        parts.append(QObject::tr("joins %1").arg(m_next->road));
    }
    return {capitalised(parts.join(", "))};
}

void LinkTool::draw(const SceneSnapshot& scene, Mesh& mesh) const
{
    const double widthM = town().bake->settings.roads.of(RoadClass::Residential).widthM;
    for (const Edit& edit : project().edits) {
        const auto* link = edit.as<DrawnRoad>();
        if (link == nullptr || (m_held && m_held->link == edit.id)) {
            continue;
        }
        drawLink(mesh, link->points, 0, style::drawn);
        for (std::size_t index = 1; index < link->points.size() && m_draft.empty(); ++index) {
            const Vec2 middle = mix(link->points[index - 1], link->points[index], 0.5).xy();
            mesh.dot(middle, {style::drawn, 0, 3.5});
            mesh.dot(middle, {style::ground, 0, 2.3});
        }
    }
    std::vector<Vec3> points(m_draft.size());
    std::ranges::transform(m_draft, points.begin(), &Landing::pos);
    if (m_next) {
        points.push_back(m_next->pos);
    }
    drawLink(mesh, m_held ? m_held->points : points, widthM, scene.accent);
    if (m_next && !m_next->road.isEmpty()) {
        drawRing(mesh, m_next->pos.xy(), 9 / scene.view.pxPerM, {style::stop, 0, 1.2});
    }
    if (m_pointed) {
        drawPin(mesh, m_pointed->points.at(m_pointed->index).xy(), {style::white, 0, 5});
    }
}

LinkTool::Landing LinkTool::landingAt(const Pointer& pointer) const
{
    for (const Subject& subject : stackAt(pointer)) {
        const auto* id = std::get_if<StretchId>(&subject);
        if (id == nullptr) {
            continue;
        }
        const Stretch& stretch = town().graph().stretches[*id];
        const Road& road = town().level().roads[stretch.road];
        if (m_held && m_held->link == road.id) {
            continue;
        }
        Vec3 pos = nearestOn(stretch.centre, pointer.spot()).pos;
        for (const Vec3 end : {stretch.centre.front().pos, stretch.centre.back().pos}) {
            pos = planDistance(end, pos) <= pointer.metres(snapPx) ? end : pos;
        }
        return {pos, asText(roadLabel(road))};
    }
    if (m_held) {
        return {atHeight(pointer.spot(), m_held->points.at(m_held->index).z)};
    }
    return {atHeight(pointer.spot(), snappedToRoads(*town().bake, pointer.spot(), 0).z)};
}

std::optional<LinkTool::Handle> LinkTool::handleAt(const Pointer& pointer) const
{
    std::optional<Handle> nearest;
    double nearestM = pointer.metres(handleReachPx);
    for (const Edit& edit : project().edits) {
        const auto* link = edit.as<DrawnRoad>();
        // Even steps are points, and odd ones the middles of spans.
        for (std::size_t step = 0; link != nullptr && step + 1 < 2 * link->points.size(); ++step) {
            const std::size_t index = (step + 1) / 2;
            const Vec3 pos = mix(link->points[step / 2], link->points[index], 0.5);
            if (distance(pos.xy(), pointer.spot()) >= nearestM) {
                continue;
            }
            nearestM = distance(pos.xy(), pointer.spot());
            nearest = Handle{edit.id, link->points, index, step % 2 == 1};
            if (nearest->isNew) {
                nearest->points.insert(nearest->points.begin() + static_cast<std::ptrdiff_t>(index), pos);
            }
        }
    }
    return nearest;
}

void LinkTool::hover(const Pointer& pointer)
{
    m_pointed = m_draft.empty() ? handleAt(pointer) : std::nullopt;
    m_next = m_pointed ? std::nullopt : std::optional(landingAt(pointer));
}

void LinkTool::leave()
{
    m_pointed.reset();
    m_next.reset();
}

void LinkTool::click(const Pointer& pointer)
{
    std::optional<Handle> handle = m_draft.empty() && pointer.shift() ? handleAt(pointer) : std::nullopt;
    if (!handle) {
        const Landing landing = landingAt(pointer);
        if (m_draft.empty() || planDistance(m_draft.back().pos, landing.pos) >= shortestSpanM) {
            m_draft.push_back(landing);
        }
    } else if (!handle->isNew && handle->points.size() > 2) {
        handle->points.erase(handle->points.begin() + static_cast<std::ptrdiff_t>(handle->index));
        apply(QObject::tr("Remove a link's point"), [&handle](Project& project, const Bake& /*bake*/) {
            moveDrawnRoad(project, handle->link, handle->points);
        });
    }
}

void LinkTool::doubleClick(const Pointer& /*pointer*/)
{
    finish();
}

void LinkTool::finish()
{
    if (m_draft.size() < 2) {
        return;
    }
    std::vector<DraftPoint> draft;
    draft.reserve(m_draft.size());
    for (const Landing& landing : m_draft) {
        draft.push_back({landing.pos, !landing.road.isEmpty()});
    }
    if (apply(QObject::tr("Draw a link"), [&](Project& project, const Bake& /*bake*/) {
            selection().selectOnArrival(drawRoad(project, gradedEvenly(draft)));
        })) {
        m_draft.clear();
    }
}

bool LinkTool::grab(const Pointer& pointer)
{
    m_held = m_draft.empty() ? handleAt(pointer) : std::nullopt;
    return m_held.has_value();
}

void LinkTool::drag(const Pointer& pointer)
{
    m_next = landingAt(pointer);
    m_held->points.at(m_held->index) = m_next->pos;
}

void LinkTool::drop()
{
    apply(m_held->isNew ? QObject::tr("Add a point to a link") : QObject::tr("Move a link's point"),
          [this](Project& project, const Bake& /*bake*/) {
              moveDrawnRoad(project, m_held->link, m_held->points);
          });
    m_held.reset();
}

bool LinkTool::key(int key)
{
    if (m_draft.empty()) {
        return false;
    }
    if (key == Qt::Key_Backspace) {
        m_draft.pop_back();
        return true;
    }
    if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        finish();
        return true;
    }
    return false;
}

bool LinkTool::cancel()
{
    m_held.reset();
    return !std::exchange(m_draft, {}).empty();
}

} // namespace kerbside::editor
