#include "app/editor/tools/outline_tool.h"

#include "app/editor/base/wording.h"
#include "app/editor/drawing/edit_symbols.h"
#include "app/editor/drawing/symbols.h"
#include "core/level/rings.h"

namespace kerbside::editor {
namespace {

constexpr double reachPx = 6;
/// A smaller outline has no handles, since they would hide it.
constexpr double leastHandledPx = 4 * reachPx;

bool hasHandles(const std::vector<Vec2>& corners, const View& view)
{
    return ringBox(corners).size().length() * view.pxPerM >= leastHandledPx * std::numbers::sqrt2;
}

void drawOutline(Mesh& mesh, const std::vector<Vec2>& corners, const View& view, Colour colour)
{
    for (std::size_t index = 0; index < corners.size(); ++index) {
        mesh.line(corners[index], corners[(index + 1) % corners.size()], {colour, 0, 0.8});
    }
    for (const Vec2 corner :
         corners.size() < 3 || hasHandles(corners, view) ? corners : std::vector<Vec2>()) {
        drawPin(mesh, corner, {colour, 0, 3});
    }
}

} // namespace

QString OutlineTool::hint() const
{
    if (m_held) {
        return QObject::tr("Drop to keep it. Esc cancels");
    }
    return m_draft.empty()
               ? QObject::tr("Drag out a rectangle, or click each corner. Drag a corner or a side to reshape")
               : QObject::tr("Click the next corner. Double-click or right-click ends");
}

Qt::CursorShape OutlineTool::cursor() const
{
    const std::optional<Hold>& hold = m_held ? m_held : m_pointed;
    return hold && hold->grip != Grip::Rectangle ? Qt::SizeAllCursor : Qt::CrossCursor;
}

CursorNote OutlineTool::note() const
{
    if (m_held && m_held->grip == Grip::Rectangle && !m_held->outline.corners.empty()) {
        const std::vector<Vec2>& corners = m_held->outline.corners;
        return {QObject::tr("%1 by %2")
                    .arg(lengthText(distance(corners[0], corners[1])),
                         lengthText(distance(corners[1], corners[2])))};
    }
    if (m_pointed && m_pointed->grip == Grip::Corner) {
        return {QObject::tr("Drag to move this corner, Shift+click to remove it")};
    }
    return {m_pointed && m_pointed->grip == Grip::NewCorner ? QObject::tr("Drag to add a corner")
                                                            : QString()};
}

void OutlineTool::draw(const SceneSnapshot& scene, Mesh& mesh) const
{
    for (const Outline& outline : outlinesIn(scene.view.area())) {
        if (hasHandles(outline.corners, scene.view) && (!m_held || m_held->outline.id != outline.id)) {
            drawOutline(mesh, outline.corners, scene.view, style::drawn);
        }
    }
    std::vector<Vec2> draft = m_draft;
    if (!draft.empty() && m_cursor) {
        draft.push_back(*m_cursor);
    }
    drawOutline(mesh, m_held ? m_held->outline.corners : draft, scene.view, scene.accent);
    if (m_pointed && (m_pointed->grip == Grip::Corner || m_pointed->grip == Grip::NewCorner)) {
        drawPin(mesh, m_pointed->outline.corners.at(m_pointed->corner), {style::white, 0, 5});
    }
}

OutlineTool::Hold OutlineTool::holdAt(const Pointer& pointer) const
{
    const Vec2 spot = pointer.spot();
    const double reachM = pointer.metres(reachPx);
    Hold found;
    for (const Outline& outline : outlinesIn(Box::around(spot, reachM))) {
        const std::vector<Vec2>& corners = outline.corners;
        if (movesWhole() && found.grip == Grip::Rectangle && ringContains(corners, spot)) {
            found = {Grip::Whole, outline};
        }
        const std::size_t handles = hasHandles(corners, pointer.view) ? corners.size() : 0;
        for (std::size_t index = 0; index < handles; ++index) {
            if (distance(corners[index], spot) <= reachM) {
                return {Grip::Corner, outline, index};
            }
            const Vec2 next = corners[(index + 1) % corners.size()];
            const Vec2 foot = mix(corners[index], next, nearestFraction(corners[index], next, spot));
            if (distance(foot, spot) <= reachM) {
                found = {Grip::NewCorner, outline, index + 1};
                found.outline.corners.insert(
                    found.outline.corners.begin() + static_cast<std::ptrdiff_t>(index + 1), foot);
            }
        }
    }
    return found;
}

void OutlineTool::hover(const Pointer& pointer)
{
    m_cursor = pointer.spot();
    m_pointed = m_draft.empty() ? std::optional(holdAt(pointer)) : std::nullopt;
}

void OutlineTool::leave()
{
    m_cursor.reset();
    m_pointed.reset();
}

void OutlineTool::click(const Pointer& pointer)
{
    const auto isAt = [&pointer](Vec2 corner) {
        return distance(corner, pointer.spot()) <= pointer.metres(reachPx);
    };
    Hold hold = m_draft.empty() ? holdAt(pointer) : Hold();
    std::vector<Vec2>& corners = hold.outline.corners;
    if (hold.grip == Grip::Corner && pointer.shift()) {
        corners.erase(corners.begin() + static_cast<std::ptrdiff_t>(hold.corner));
        keep(hold.outline);
    } else if (hold.grip == Grip::Whole) {
        selection().inspect(topmost<BuildingId>(pointer) ? Subject(topmost<BuildingId>(pointer)) : Subject());
    } else if (m_draft.size() > 2 && isAt(m_draft.front())) {
        finish();
    } else if (m_draft.empty() || !isAt(m_draft.back())) {
        m_draft.push_back(pointer.spot());
    }
}

void OutlineTool::doubleClick(const Pointer& /*pointer*/)
{
    finish();
}

void OutlineTool::finish()
{
    if (m_draft.size() > 2 && keep({{}, m_draft})) {
        m_draft.clear();
    }
}

bool OutlineTool::grab(const Pointer& pointer)
{
    m_held = m_draft.empty() ? std::optional(holdAt(pointer)) : std::nullopt;
    m_grabbedAt = pointer.spot();
    m_axis = axisAt(m_grabbedAt);
    return m_held.has_value();
}

void OutlineTool::drag(const Pointer& pointer)
{
    std::vector<Vec2>& corners = m_held->outline.corners;
    const Vec2 moved = pointer.spot() - m_grabbedAt;
    if (m_held->grip == Grip::Rectangle) {
        const Vec2 side = m_axis * moved.dot(m_axis);
        corners = {m_grabbedAt, m_grabbedAt + side, pointer.spot(), pointer.spot() - side};
    } else if (m_held->grip == Grip::Whole) {
        for (Vec2& corner : corners) {
            corner = corner + moved;
        }
        m_grabbedAt = pointer.spot();
    } else {
        corners.at(m_held->corner) = pointer.spot();
    }
}

void OutlineTool::drop()
{
    keep(std::exchange(m_held, std::nullopt)->outline);
}

bool OutlineTool::key(int key)
{
    const bool ends = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (m_draft.empty() || (!ends && key != Qt::Key_Backspace)) {
        return false;
    }
    if (!ends) {
        m_draft.pop_back();
    } else if (m_draft.size() > 2) {
        finish();
    } else {
        m_draft.clear();
    }
    return true;
}

bool OutlineTool::cancel()
{
    m_held.reset();
    return !std::exchange(m_draft, {}).empty();
}

} // namespace kerbside::editor
