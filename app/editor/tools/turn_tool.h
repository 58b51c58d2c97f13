// Bans and allows the turns of the selected junction, each of which is an arrow beside its approach.
#pragma once

#include "app/editor/document/turn_choices.h"
#include "app/editor/tools/edit_tool.h"

namespace kerbside::editor {

class TurnTool : public EditTool {
public:
    using EditTool::EditTool;

    struct Arrow {
        TurnChoice turn;
        /// Facing the way that traffic approaches.
        Pose pose;
    };

    /// Those of the selected junction. They are spaced in pixels, so they move with the zoom.
    std::vector<Arrow> arrows(const View& view) const;

    ToolLabel label() const override;
    QString hint() const override;
    Qt::CursorShape cursor() const override;
    CursorNote note() const override;
    void draw(const SceneSnapshot& scene, Mesh& mesh) const override;
    void hover(const Pointer& pointer) override;
    void leave() override;
    void click(const Pointer& pointer) override;

private:
    std::optional<TurnChoice> m_pointed;
};

} // namespace kerbside::editor
