// The tools and the one in hand, to which it gives the mouse as hovers, clicks and drags.
#pragma once

#include "app/editor/canvas/tool.h"

#include <QObject>
#include <QVariantList>
#include <QtQml/qqmlregistration.h>

#include <memory>
#include <optional>
#include <vector>

namespace kerbside::editor {

class ToolBox : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns it")
    /// Each has a `name`, an `icon` and a `shortcut`.
    Q_PROPERTY(QVariantList labels READ labels CONSTANT)
    Q_PROPERTY(int current READ current NOTIFY chosen)
    Q_PROPERTY(QString hint READ hint NOTIFY changed)
    Q_PROPERTY(QString note READ note NOTIFY changed)
    Q_PROPERTY(bool refusing READ refusing NOTIFY changed)

public:
    explicit ToolBox(Editor& editor);

    QVariantList labels() const;
    int current() const { return m_current; }
    /// The first is the select tool.
    Q_INVOKABLE void choose(int index);
    /// Puts a tool that is not on the bar in hand until another is chosen. Meanwhile `current` is -1.
    void lend(std::unique_ptr<Tool> lent);
    Tool& tool() const { return m_current < 0 ? *m_lent : *m_tools.at(static_cast<std::size_t>(m_current)); }
    const Town& town() const { return *m_town; }

    template <class Kind>
    Kind& find() const
    {
        return dynamic_cast<Kind&>(*m_tools.at(indexOf(typeid(Kind))));
    }

    template <class Kind>
    void choose()
    {
        choose(static_cast<int>(indexOf(typeid(Kind))));
    }

    QString hint() const;
    QString note() const;
    bool refusing() const;
    Qt::CursorShape cursor() const;
    bool dragging() const { return m_gesture == Gesture::Dragging; }

    // Positions are in the map's pixels.
    void move(Vec2 screen, Qt::KeyboardModifiers modifiers);
    void leave();
    void press(Vec2 screen, Qt::KeyboardModifiers modifiers);
    /// The press just made is the second of a double click.
    void markDouble() { m_double = true; }
    void release();
    /// Ends a drag without dropping anything. Says whether there was one.
    bool letGo();
    void setModifiers(Qt::KeyboardModifiers modifiers);
    bool key(int key);
    /// Calls off the gesture or else goes back to the select tool, which in turn deselects.
    Q_INVOKABLE void escape();
    /// Follows the document to its newest bake.
    void adoptTown();

signals:
    void chosen();
    /// The tool's drawing, hint, note or cursor may be different.
    void changed();

private:
    enum class Gesture { None, Pressed, Dragging, Panning, CalledOff };

    std::size_t indexOf(const std::type_info& kind) const;
    Pointer pointerAt(Vec2 screen) const;
    void refresh();

    Editor& m_editor;
    std::vector<std::unique_ptr<Tool>> m_tools;
    std::unique_ptr<Tool> m_lent;
    int m_current = 0;
    std::shared_ptr<const Town> m_town;
    std::optional<Vec2> m_screen;
    Qt::KeyboardModifiers m_modifiers;
    Gesture m_gesture = Gesture::None;
    Pointer m_pressed;
    bool m_double = false;
};

} // namespace kerbside::editor
