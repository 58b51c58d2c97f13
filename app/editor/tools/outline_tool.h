// What the tools that draw a closed outline share: a rectangle is dragged out, or any shape is clicked out,
// and afterwards its corners can be moved, added and removed.
#pragma once

#include "app/editor/tools/edit_tool.h"

#include <string>

namespace kerbside::editor {

class OutlineTool : public EditTool {
public:
    using EditTool::EditTool;

    QString hint() const override;
    Qt::CursorShape cursor() const override;
    CursorNote note() const override;
    void draw(const SceneSnapshot& scene, Mesh& mesh) const override;
    void hover(const Pointer& pointer) override;
    void leave() override;
    void click(const Pointer& pointer) override;
    void doubleClick(const Pointer& pointer) override;
    bool grab(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void drop() override;
    bool key(int key) override;
    bool cancel() override;

protected:
    struct Outline {
        /// Empty for a new one.
        std::string id;
        std::vector<Vec2> corners;
    };

    /// Those that are already drawn, and may reach into an area.
    virtual std::vector<Outline> outlinesIn(const Box& area) const = 0;
    /// Whether a drag from inside an outline moves the whole of it.
    virtual bool movesWhole() const = 0;
    /// The direction of one side of a rectangle that starts here.
    virtual Vec2 axisAt(Vec2 spot) const = 0;
    /// Says whether the project took it.
    virtual bool keep(const Outline& outline) = 0;

private:
    enum class Grip { Corner, NewCorner, Whole, Rectangle };

    struct Hold {
        Grip grip = Grip::Rectangle;
        /// With the new corner, where there is one.
        Outline outline;
        std::size_t corner = 0;
    };

    Hold holdAt(const Pointer& pointer) const;
    void finish();

    std::vector<Vec2> m_draft;
    std::optional<Vec2> m_cursor;
    std::optional<Hold> m_pointed;
    std::optional<Hold> m_held;
    Vec2 m_grabbedAt;
    Vec2 m_axis;
};

} // namespace kerbside::editor
