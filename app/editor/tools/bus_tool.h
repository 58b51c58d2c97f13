// Draws a bus route from stop to stop, and moves and removes the stops of the selected route.
#pragma once

#include "app/editor/tools/edit_tool.h"
#include "core/stops/stops.h"

namespace kerbside::editor {

class BusTool : public EditTool {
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
    bool grab(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override { aim(pointer); }
    void drop() override;
    bool key(int key) override;
    bool cancel() override;

private:
    /// That of the route being drawn. Empty where the next click starts one.
    std::string routeId() const;
    /// Null until that route has been baked.
    const BusLine* line() const;
    void aim(const Pointer& pointer);
    bool placeable() const;
    /// The place in the route of a stop at the kerb in hand: on the leg that passes it, or else at the end.
    std::optional<std::size_t> placeOnRoute() const;
    void changeCalls(const QString& step,
                     const std::function<void(std::vector<BusCallEdit>&, const Bake&)>& change);

    /// A route that was begun with this tool, until it is baked and selected.
    std::string m_begun;
    std::optional<Stop> m_spot;
    /// The stop under the cursor, or the one being dragged.
    std::optional<std::size_t> m_call;
    bool m_isDragging = false;
    bool m_inserts = false;
};

} // namespace kerbside::editor
