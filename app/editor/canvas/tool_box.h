// The one path that the mouse takes on the map. It pans, or reaches the tool in hand as hovers, clicks and
// drags.
#pragma once

#include "app/editor/canvas/tool.h"
#include "app/editor/scene/scene.h"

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
    explicit ToolBox(Scene& scene);

    /// Puts a tool at the end of the bar, before the window opens. The first is the one that selects.
    void add(std::unique_ptr<Tool> added);
    /// `target` must outlive every use of the mouse.
    void add(ClickTarget& target) { m_targets.push_back(&target); }
    /// For a map that cannot be edited: `own` is the only tool until this is given null.
    void setOnlyTool(Tool* own);

    QVariantList labels() const;
    int current() const { return m_current; }
    Q_INVOKABLE void choose(int index);
    /// Puts a tool that is not on the bar in hand until another is chosen. Meanwhile `current` is -1.
    void lend(std::unique_ptr<Tool> lent);
    Tool& tool() const;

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
    /// The left button reaches the tool, and the others pan. A right click ends a drawing, or else asks for
    /// the menu.
    void press(Qt::MouseButton button, Vec2 screen, Qt::KeyboardModifiers modifiers);
    /// The press just made is the second of a double click.
    void markDouble() { m_double = true; }
    void release();
    /// Ends a drag without dropping anything. Says whether there was one.
    bool letGo();
    void setModifiers(Qt::KeyboardModifiers modifiers);
    bool key(int key);
    /// For what is under the cursor, if that is on the map, and else for the selection.
    void openMenu();
    /// Calls off the gesture or else goes back to the select tool, which in turn deselects.
    Q_INVOKABLE void escape();

signals:
    void chosen();
    /// A tool of the bar is being chosen while there is an only tool. It is taken up if that has gone on
    /// return.
    void barWanted();
    /// At this position in the map's pixels.
    void menuWanted(double x, double y);
    /// The tool's drawing, hint, note or cursor may be different.
    void changed();

private:
    enum class Gesture { None, Pressed, Dragging, Panning, Cancelled };

    std::size_t indexOf(const std::type_info& kind) const;
    Pointer pointerAt(Vec2 screen) const;
    ClickTarget* targetAt(const Pointer& pointer) const;
    void putDown();
    void takeTown();
    void refresh();

    Scene& m_scene;
    std::vector<std::unique_ptr<Tool>> m_tools;
    std::unique_ptr<Tool> m_lent;
    Tool* m_only = nullptr;
    std::vector<ClickTarget*> m_targets;
    /// That of the target under the cursor, if there is one.
    QString m_targetNote;
    int m_current = 0;
    /// It lags behind the scene's during a drag.
    TownPtr m_town;
    std::optional<Vec2> m_screen;
    Qt::KeyboardModifiers m_modifiers;
    Gesture m_gesture = Gesture::None;
    Pointer m_pressed;
    bool m_double = false;
    /// The right button is down, and the mouse has not yet left the spot.
    bool m_rightClicking = false;
};

} // namespace kerbside::editor
