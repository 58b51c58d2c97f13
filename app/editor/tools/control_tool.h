// Sets a junction's control from a row of badges over it, and its main road from a disc on each approach.
#pragma once

#include "app/editor/tools/edit_tool.h"

namespace kerbside::editor {

class ControlTool : public EditTool {
public:
    using EditTool::EditTool;

    /// A badge, or else the disc of an approach.
    struct Handle {
        Vec2 pos;
        Control control = Control::GiveWay;
        EdgeId approach;

        bool operator==(const Handle&) const = default;
    };

    /// They are spaced in pixels, so they move with the zoom.
    std::vector<Handle> handles(JunctionId id, const View& view) const;

    ToolLabel label() const override;
    QString hint() const override;
    Qt::CursorShape cursor() const override;
    CursorNote note() const override;
    void draw(const SceneSnapshot& scene, Mesh& mesh) const override;
    void hover(const Pointer& pointer) override;
    void leave() override;
    void click(const Pointer& pointer) override;
    void doubleClick(const Pointer& /*pointer*/) override {}

private:
    JunctionId selectedFork() const;
    bool isMain(EdgeId approach) const;

    /// At most one of these is set.
    std::optional<Handle> m_pointed;
    JunctionId m_junction;
};

} // namespace kerbside::editor
