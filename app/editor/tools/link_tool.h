// Draws a missing link, and moves, adds and removes the points of those already drawn.
#pragma once

#include "app/editor/tools/edit_tool.h"

#include <string>

namespace kerbside::editor {

class LinkTool : public EditTool {
public:
    using EditTool::EditTool;

    ToolLabel label() const override;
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

private:
    struct Landing {
        Vec3 pos;
        /// The name of the road that it is on, or empty on open ground.
        QString road;
    };

    /// A point of a drawn link, or the middle of a span, which becomes a point when it is dragged.
    struct Handle {
        std::string link;
        std::vector<Vec3> points;
        std::size_t index = 0;
        bool isNew = false;
    };

    /// A link that is being moved does not land on itself.
    Landing landingAt(const Pointer& pointer) const;
    std::optional<Handle> handleAt(const Pointer& pointer) const;
    void finish();

    std::vector<Landing> m_draft;
    std::optional<Landing> m_next;
    std::optional<Handle> m_pointed;
    std::optional<Handle> m_held;
};

} // namespace kerbside::editor
