// What the mouse does on the map. Zooming, and panning with the other buttons, work the same under every
// tool.
#pragma once

#include "app/editor/canvas/map_layer.h"

#include <QString>

namespace kerbside::editor {

struct Pointer {
    View view;
    Vec2 screen;
    Qt::KeyboardModifiers modifiers;

    Vec2 spot() const { return view.toWorld(screen); }
    double metres(double pixels) const { return pixels / view.pxPerM; }
    bool shift() const { return modifiers.testFlag(Qt::ShiftModifier); }
};

struct ToolLabel {
    QString name;
    /// The name of a file in qml/icons.
    QString icon;
    QString shortcut;
};

/// Plain text beside the cursor.
struct CursorNote {
    QString text;
    /// It says why a click or a drop would do nothing.
    bool refusal = false;
};

/// Nothing here is called until a town is open. The map, the hint and the note are refreshed after each call.
class Tool {
public:
    virtual ~Tool() = default;

    /// Only a tool that is on the bar needs one.
    virtual ToolLabel label() const { return {}; }
    /// For the status bar.
    virtual QString hint() const = 0;
    virtual Qt::CursorShape cursor() const { return Qt::CrossCursor; }
    virtual CursorNote note() const { return {}; }
    /// Over the map's layers, while this is the tool in hand.
    virtual void draw(const SceneSnapshot& /*scene*/, Mesh& /*mesh*/) const {}

    /// The designer has picked the tool up.
    virtual void chosen() {}
    virtual void hover(const Pointer& /*pointer*/) {}
    /// Forgets what `hover` found: the cursor has left, or the town has been baked again.
    virtual void leave() {}
    virtual void click(const Pointer& /*pointer*/) {}
    /// Comes in place of the second click.
    virtual void doubleClick(const Pointer& pointer) { click(pointer); }

    /// The map's menu is about to open here, and will act on the selection.
    virtual void aimMenu(const Pointer& /*pointer*/) {}

    /// A drag has begun from here. Unless the tool takes it, it pans the map.
    virtual bool grab(const Pointer& /*pointer*/) { return false; }
    virtual void drag(const Pointer& /*pointer*/) {}
    /// Ends a drag, where `drag` last had it.
    virtual void drop() {}

    /// Says whether the key meant something to the tool.
    virtual bool key(int /*key*/) { return false; }
    /// Drops whatever is half done, and says whether there was anything.
    virtual bool cancel() { return false; }

    /// The tool box calls this before anything that needs the town.
    virtual void setTown(const TownPtr& town) { m_town = town; }

protected:
    /// The town on the map or, all through a drag, the one that was there when it began.
    const Town& town() const { return *m_town; }

private:
    TownPtr m_town;
};

/// Something on the map that answers a click itself, ahead of the tool that selects.
class ClickTarget {
public:
    virtual ~ClickTarget() = default;

    /// Says what a click would do. Empty where there is nothing under the cursor.
    virtual QString noteAt(const Pointer& pointer) const = 0;
    /// Only where there is a note.
    virtual void clickAt(const Pointer& pointer) = 0;
};

} // namespace kerbside::editor
