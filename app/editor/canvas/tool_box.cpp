#include "app/editor/canvas/tool_box.h"

#include "app/editor/editor.h"
#include "app/editor/tools/door_tool.h"
#include "app/editor/tools/joint_tool.h"
#include "app/editor/tools/link_tool.h"
#include "app/editor/tools/no_stopping_tool.h"
#include "app/editor/workspaces/map/pointing_tools.h"
#include "app/editor/tools/select_tool.h"
#include "app/editor/tools/stand_tool.h"
#include "app/editor/tools/stop_tool.h"
#include "app/editor/tools/turn_tool.h"

#include <algorithm>

namespace kerbside::editor {
namespace {

/// A hand moves this much in a click.
constexpr double clickSlopPx = 4;

} // namespace

ToolBox::ToolBox(Editor& editor) : m_editor(editor)
{
    // In the order of the tool bar.
    m_tools.push_back(std::make_unique<SelectTool>(editor));
    m_tools.push_back(std::make_unique<StopTool>(editor));
    m_tools.push_back(std::make_unique<DoorTool>(editor));
    m_tools.push_back(std::make_unique<NoStoppingTool>(editor));
    m_tools.push_back(std::make_unique<RankTool>(editor));
    m_tools.push_back(std::make_unique<StartTool>(editor));
    m_tools.push_back(std::make_unique<TurnTool>(editor));
    m_tools.push_back(std::make_unique<JointTool>(editor));
    m_tools.push_back(std::make_unique<LinkTool>(editor));
    m_tools.push_back(std::make_unique<ProbeTool>(editor));

    connect(editor.camera(), &Camera::moved, this, &ToolBox::refresh);
    connect(editor.document(), &Document::opened, this, [this] { choose(0); });
}

QVariantList ToolBox::labels() const
{
    QVariantList labels;
    for (const auto& tool : m_tools) {
        const ToolLabel label = tool->label();
        labels.append(QVariantMap{{"name", label.name}, {"icon", label.icon}, {"shortcut", label.shortcut}});
    }
    return labels;
}

std::size_t ToolBox::indexOf(const std::type_info& kind) const
{
    const auto isOfKind = [&kind](const Tool& tool) { return typeid(tool) == kind; };
    const auto found = std::ranges::find_if(m_tools, [&](const auto& tool) { return isOfKind(*tool); });
    return static_cast<std::size_t>(found - m_tools.begin());
}

void ToolBox::choose(int index)
{
    if (!m_town || index < 0 || index >= std::ssize(m_tools)) {
        return;
    }
    if (index != m_current) {
        letGo();
        tool().cancel();
        tool().leave();
        m_editor.selection().hover({});
        m_current = index;
    }
    emit chosen();
    tool().chosen();
    refresh();
}

void ToolBox::lend(std::unique_ptr<Tool> lent)
{
    choose(0);
    tool().leave();
    m_lent = std::move(lent);
    m_current = -1;
    emit chosen();
    refresh();
}

QString ToolBox::hint() const
{
    return m_town ? tool().hint() : QString();
}

QString ToolBox::note() const
{
    return m_town ? tool().note().text : QString();
}

bool ToolBox::refusing() const
{
    return m_town && tool().note().refusal;
}

Qt::CursorShape ToolBox::cursor() const
{
    if (m_gesture == Gesture::Panning) {
        return Qt::ClosedHandCursor;
    }
    return m_town ? tool().cursor() : Qt::ArrowCursor;
}

Pointer ToolBox::pointerAt(Vec2 screen) const
{
    return {m_editor.camera()->view(), screen, m_modifiers};
}

void ToolBox::refresh()
{
    if (m_town && m_screen && m_gesture == Gesture::Dragging) {
        tool().drag(pointerAt(*m_screen));
    } else if (m_town && m_screen && m_gesture == Gesture::None) {
        tool().hover(pointerAt(*m_screen));
    }
    emit changed();
}

void ToolBox::move(Vec2 screen, Qt::KeyboardModifiers modifiers)
{
    Vec2 from = m_screen.value_or(screen);
    m_screen = screen;
    m_modifiers = modifiers;
    if (m_gesture == Gesture::Pressed && distance(m_pressed.screen, screen) > clickSlopPx) {
        from = m_pressed.screen;
        tool().leave();
        m_editor.selection().hover({});
        m_gesture = tool().grab(m_pressed) ? Gesture::Dragging : Gesture::Panning;
    }
    if (m_gesture == Gesture::Panning) {
        m_editor.camera()->drag(screen - from);
    }
    refresh();
}

void ToolBox::leave()
{
    m_screen.reset();
    if (m_town) {
        tool().leave();
        m_editor.selection().hover({});
        emit changed();
    }
}

void ToolBox::press(Vec2 screen, Qt::KeyboardModifiers modifiers)
{
    move(screen, modifiers);
    if (m_town) {
        m_gesture = Gesture::Pressed;
        m_pressed = pointerAt(screen);
        m_double = false;
    }
}

void ToolBox::release()
{
    const Gesture ended = std::exchange(m_gesture, Gesture::None);
    if (ended == Gesture::Dragging) {
        tool().drop();
    } else if (ended == Gesture::Pressed && m_double) {
        tool().doubleClick(m_pressed);
    } else if (ended == Gesture::Pressed) {
        tool().click(m_pressed);
    }
    adoptTown();
}

bool ToolBox::letGo()
{
    if (m_gesture == Gesture::None || m_gesture == Gesture::CalledOff) {
        return false;
    }
    if (std::exchange(m_gesture, Gesture::CalledOff) == Gesture::Dragging) {
        tool().cancel();
    }
    adoptTown();
    return true;
}

void ToolBox::setModifiers(Qt::KeyboardModifiers modifiers)
{
    if (modifiers != m_modifiers) {
        m_modifiers = modifiers;
        refresh();
    }
}

bool ToolBox::key(int key)
{
    const bool taken = m_town && m_gesture == Gesture::None && tool().key(key);
    refresh();
    return taken;
}

void ToolBox::escape()
{
    if (m_town && !letGo() && !tool().cancel()) {
        if (m_current == 0) {
            m_editor.select({});
        }
        choose(0);
    }
    refresh();
}

void ToolBox::adoptTown()
{
    const TownPtr& newest = m_editor.document()->town();
    if (m_gesture == Gesture::Dragging && newest->bake->source != m_town->bake->source) {
        // What is in hand may no longer be in the level.
        m_gesture = Gesture::CalledOff;
        tool().cancel();
    }
    if (newest != m_town && m_gesture != Gesture::Dragging) {
        m_town = newest;
        tool().leave();
    }
    refresh();
}

} // namespace kerbside::editor
