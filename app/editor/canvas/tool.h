// What the left mouse button does on the map. Zooming and the other buttons work the same under every tool.
#pragma once

#include "app/editor/scene/view.h"
#include "app/editor/document/subject.h"

#include <QString>

#include <functional>
#include <optional>

namespace kerbside {
struct Bake;
struct Project;
} // namespace kerbside

namespace kerbside::editor {

class Editor;
class Mesh;
class Selection;
struct SceneSnapshot;
struct Town;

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
    /// The name of a file in qml/icons. A tool without one is on neither the bar nor the menu.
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
    explicit Tool(Editor& editor) : m_editor(editor) {}
    virtual ~Tool() = default;

    virtual ToolLabel label() const = 0;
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

    /// A drag has begun from here. Unless the tool takes it, it pans the map.
    virtual bool grab(const Pointer& /*pointer*/) { return false; }
    virtual void drag(const Pointer& /*pointer*/) {}
    /// Ends a drag, where `drag` last had it.
    virtual void drop() {}

    /// Says whether the key meant something to the tool.
    virtual bool key(int /*key*/) { return false; }
    /// Drops whatever is half done, and says whether there was anything.
    virtual bool cancel() { return false; }

protected:
    Editor& editor() const { return m_editor; }
    /// The town on the map or, all through a drag, the one that was there when it began.
    const Town& town() const;
    /// It may be ahead of `town()`.
    const Project& project() const;
    Selection& selection() const;

    /// What is under the cursor, from the top down.
    std::vector<Subject> stackAt(const Pointer& pointer) const;

    /// The first of one kind in the stack, if any.
    template <class Kind>
    Kind topmost(const Pointer& pointer) const
    {
        for (const Subject& subject : stackAt(pointer)) {
            if (const auto* id = std::get_if<Kind>(&subject)) {
                return *id;
            }
        }
        return {};
    }

    /// As `Document::apply`, but with the bake of `town()`, which is the one that the tool's ids are from.
    bool apply(const QString& name, const std::function<void(Project&, const Bake&)>& change) const;
    /// As `EditForm::run`.
    bool run(const QString& action) const;

private:
    Editor& m_editor;
};

} // namespace kerbside::editor
