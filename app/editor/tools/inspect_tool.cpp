#include "app/editor/tools/inspect_tool.h"

#include "app/editor/editor.h"
#include "app/editor/tools/picking.h"

namespace kerbside::editor {
namespace {

/// A hand moves this much in a click.
constexpr double clickSlopPx = 4;

} // namespace

QString InspectTool::hint() const
{
    return Editor::tr("Click to inspect, drag to pan, scroll to zoom");
}

Qt::CursorShape InspectTool::cursor() const
{
    if (m_panning) {
        return Qt::ClosedHandCursor;
    }
    return m_editor.selection().hovered() == Subject() ? Qt::ArrowCursor : Qt::PointingHandCursor;
}

void InspectTool::hover(Vec2 screen)
{
    if (!m_panning) {
        m_editor.selection().hover(subjectAt(screen));
    }
}

void InspectTool::leave()
{
    m_editor.selection().hover({});
}

void InspectTool::press(Vec2 screen)
{
    m_held = screen;
}

void InspectTool::drag(Vec2 screen)
{
    if (m_held && (m_panning || distance(*m_held, screen) > clickSlopPx)) {
        m_panning = true;
        leave();
        m_editor.camera()->drag(screen - *m_held);
        m_held = screen;
    }
}

void InspectTool::release(Vec2 screen)
{
    if (m_held && !m_panning) {
        m_editor.select(subjectAt(screen));
    }
    m_held.reset();
    m_panning = false;
}

void InspectTool::cancel()
{
    if (!m_held) {
        m_editor.select({});
    }
    m_held.reset();
    m_panning = false;
}

Subject InspectTool::subjectAt(Vec2 screen) const
{
    const TownPtr& town = m_editor.document()->town();
    return town ? pick(*town, m_editor.fleet()->frame(), m_editor.camera()->view(), screen) : Subject();
}

} // namespace kerbside::editor
