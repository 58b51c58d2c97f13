// Lays a numbered row of houses along a road.
#pragma once

#include "app/editor/tools/edit_tool.h"
#include "core/editing/house_rows.h"

namespace kerbside::editor {

class HouseTool : public EditTool {
public:
    using EditTool::EditTool;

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
    /// The whole of the nearest road: both sides from on the road, and one from beside it.
    std::optional<HouseRow> rowAt(const Pointer& pointer) const;
    double distanceAlongM(const Pointer& pointer) const;
    void plan(const std::optional<HouseRow>& row);
    void lay();

    std::optional<HouseRow> m_row;
    std::vector<House> m_houses;
    double m_grabbedAtM = 0;
};

} // namespace kerbside::editor
