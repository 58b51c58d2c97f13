// Paints and erases no-stopping stretches along a kerb.
#pragma once

#include "app/editor/canvas/tool.h"
#include "core/stops/stops.h"

namespace kerbside::editor {

class NoStoppingTool : public Tool {
public:
    using Tool::Tool;

    ToolLabel label() const override;
    QString hint() const override;
    CursorNote note() const override;
    void draw(const SceneSnapshot& scene, Mesh& mesh) const override;
    void hover(const Pointer& pointer) override;
    void leave() override;
    void click(const Pointer& pointer) override;
    void doubleClick(const Pointer& /*pointer*/) override {}
    bool grab(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void drop() override;
    bool cancel() override;

private:
    void commit();

    bool m_erasing = false;
    /// The kerb under the cursor or, in a drag, where that began.
    std::optional<LanePoint> m_spot;
    /// In a drag, the edges that run on from one another through the first, so that a stroke keeps to one
    /// side of one street however the hand wanders.
    std::vector<EdgeId> m_street;
    /// What a click or a drop would paint or erase.
    std::vector<KerbRun> m_runs;
};

} // namespace kerbside::editor
