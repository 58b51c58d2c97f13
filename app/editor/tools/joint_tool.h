// Welds near misses and separates false crossings.
#pragma once

#include "app/editor/tools/edit_tool.h"

namespace kerbside::editor {

class JointTool : public EditTool {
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
    void doubleClick(const Pointer& /*pointer*/) override {}

private:
    /// At most one of these is set.
    ProblemId m_nearMiss;
    JunctionId m_junction;
    bool m_separable = false;
};

} // namespace kerbside::editor
