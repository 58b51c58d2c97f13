// Links the lanes of the selected junction: a lane that comes in is picked, and then those that it leads to.
#pragma once

#include "app/editor/tools/edit_tool.h"

namespace kerbside::editor {

class LaneTool : public EditTool {
public:
    using EditTool::EditTool;

    /// Where a lane ends at the junction, or starts from it.
    struct Mouth {
        EdgeId edge;
        int lane = 0;
        bool isEntry = false;
        Pose pose;
    };

    /// Those of the selected junction.
    std::vector<Mouth> mouths() const;

    ToolLabel label() const override;
    QString hint() const override;
    Qt::CursorShape cursor() const override;
    CursorNote note() const override;
    void draw(const SceneSnapshot& scene, Mesh& mesh) const override;
    void hover(const Pointer& pointer) override;
    void leave() override { m_pointed.reset(); }
    void click(const Pointer& pointer) override;
    bool cancel() override;

private:
    /// The lane that was picked, as it is in the present bake.
    std::optional<Mouth> picked() const;
    bool isLinked(const Mouth& from, const Mouth& to) const;

    std::optional<Mouth> m_pointed;
    /// A pose, since each edit numbers the edges afresh.
    std::optional<Pose> m_picked;
};

} // namespace kerbside::editor
