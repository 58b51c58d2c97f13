#include "app/editor/canvas/tool_box.h"

#include <algorithm>

namespace kerbside::editor {
namespace {

/// A hand moves this much in a click.
constexpr double clickSlopPx = 4;

} // namespace

ToolBox::ToolBox(Scene& scene) : m_scene(scene)
{
    connect(scene.camera(), &Camera::moved, this, &ToolBox::refresh);
    connect(&scene, &Scene::townChanged, this, &ToolBox::refresh);
}

void ToolBox::add(std::unique_ptr<Tool> added)
{
    m_tools.push_back(std::move(added));
}

void ToolBox::setOnlyTool(Tool* own)
{
    if (own == m_only) {
        return;
    }
    putDown();
    m_only = own;
    if (std::exchange(m_current, 0) != 0) {
        emit chosen();
    }
    refresh();
}

Tool& ToolBox::tool() const
{
    if (m_only != nullptr) {
        return *m_only;
    }
    return m_current < 0 ? *m_lent : *m_tools.at(static_cast<std::size_t>(m_current));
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
    if (m_only != nullptr && index > 0) {
        emit barWanted();
    }
    if (m_only == nullptr && index != m_current) {
        putDown();
        m_current = index;
    }
    takeTown();
    emit chosen();
    tool().chosen();
    refresh();
}

void ToolBox::lend(std::unique_ptr<Tool> lent)
{
    if (m_only != nullptr) {
        emit barWanted();
    }
    putDown();
    m_lent = std::move(lent);
    m_current = -1;
    refresh();
    emit chosen();
}

void ToolBox::putDown()
{
    if (m_town) {
        letGo();
        tool().cancel();
        tool().leave();
        m_scene.selection().hover({});
    }
}

QString ToolBox::hint() const
{
    return m_town ? tool().hint() : QString();
}

QString ToolBox::note() const
{
    return m_town && m_targetNote.isEmpty() ? tool().note().text : m_targetNote;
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
    return {m_scene.camera()->view(), screen, m_modifiers};
}

ClickTarget* ToolBox::targetAt(const Pointer& pointer) const
{
    if (m_only != nullptr || m_current != 0) {
        return nullptr;
    }
    const auto found = std::ranges::find_if(
        m_targets, [&](const ClickTarget* target) { return !target->noteAt(pointer).isEmpty(); });
    return found == m_targets.end() ? nullptr : *found;
}

void ToolBox::refresh()
{
    takeTown();
    m_targetNote.clear();
    if (m_town && m_screen && m_gesture == Gesture::Dragging) {
        tool().drag(pointerAt(*m_screen));
    } else if (m_town && m_screen && m_gesture == Gesture::None) {
        const Pointer pointer = pointerAt(*m_screen);
        if (const ClickTarget* target = targetAt(pointer)) {
            m_targetNote = target->noteAt(pointer);
            m_scene.selection().hover({});
        } else {
            tool().hover(pointer);
        }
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
        m_scene.selection().hover({});
        m_gesture = tool().grab(m_pressed) ? Gesture::Dragging : Gesture::Panning;
    }
    if (m_rightClicking && distance(m_pressed.screen, screen) > clickSlopPx) {
        m_rightClicking = false;
        from = m_pressed.screen;
    }
    if (m_gesture == Gesture::Panning && !m_rightClicking) {
        m_scene.camera()->drag(screen - from);
    }
    refresh();
}

void ToolBox::leave()
{
    m_screen.reset();
    m_targetNote.clear();
    if (m_town) {
        tool().leave();
        m_scene.selection().hover({});
        emit changed();
    }
}

void ToolBox::press(Qt::MouseButton button, Vec2 screen, Qt::KeyboardModifiers modifiers)
{
    if (button != Qt::LeftButton) {
        leave();
        m_gesture = Gesture::Panning;
        m_pressed = pointerAt(screen);
    }
    m_rightClicking = button == Qt::RightButton;
    move(screen, modifiers);
    if (m_town && button == Qt::LeftButton) {
        m_gesture = Gesture::Pressed;
        m_pressed = pointerAt(screen);
        m_double = false;
    }
}

void ToolBox::release()
{
    const Gesture ended = std::exchange(m_gesture, Gesture::None);
    ClickTarget* target = ended == Gesture::Pressed ? targetAt(m_pressed) : nullptr;
    if (ended == Gesture::Dragging) {
        tool().drop();
    } else if (target != nullptr) {
        target->clickAt(m_pressed);
    } else if (ended == Gesture::Pressed && m_double) {
        tool().doubleClick(m_pressed);
    } else if (ended == Gesture::Pressed) {
        tool().click(m_pressed);
    }
    const bool rightClicked = std::exchange(m_rightClicking, false) && ended == Gesture::Panning;
    if (rightClicked && m_town && !tool().key(Qt::Key_Return)) {
        openMenu();
    }
    refresh();
}

void ToolBox::openMenu()
{
    if (!m_town) {
        return;
    }
    if (m_screen) {
        tool().aimMenu(pointerAt(*m_screen));
    }
    const Vec2 at = m_screen.value_or(m_scene.camera()->view().sizePx * 0.5);
    emit menuWanted(at.x, at.y);
}

bool ToolBox::letGo()
{
    if (m_gesture == Gesture::None || m_gesture == Gesture::Cancelled) {
        return false;
    }
    if (std::exchange(m_gesture, Gesture::Cancelled) == Gesture::Dragging) {
        tool().cancel();
    }
    refresh();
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
            m_scene.selection().select({});
        }
        choose(0);
    }
    refresh();
}

void ToolBox::takeTown()
{
    const TownPtr& newest = m_scene.town();
    if (m_gesture == Gesture::Dragging && newest->bake->source != m_town->bake->source) {
        // What is in hand may no longer be in the level.
        m_gesture = Gesture::Cancelled;
        tool().cancel();
    }
    if (newest != m_town && m_gesture != Gesture::Dragging) {
        m_town = newest;
        tool().leave();
    }
    tool().setTown(m_town);
}

} // namespace kerbside::editor
