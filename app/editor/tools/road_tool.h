// Draws roads of one shape, and moves, adds and removes the points of any that are already drawn.
#pragma once

#include "app/editor/tools/edit_tool.h"
#include "app/editor/tools/road_handles.h"

namespace kerbside::editor {

class RoadTool : public EditTool {
public:
    RoadTool(Document& document, Scene& scene, RoadShape shape) : EditTool(document, scene), m_shape(shape) {}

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

    /// A road that is being moved does not land on itself.
    std::optional<Landing> roadAt(const Pointer& pointer) const;
    Landing landingAt(const Pointer& pointer) const;
    std::optional<RoadHandle> handleAt(const Pointer& pointer) const;
    void reshape(const QString& step, const RoadHandle& handle);
    void finish();

    RoadShape m_shape;
    std::vector<Landing> m_draft;
    std::optional<Landing> m_next;
    std::optional<RoadHandle> m_pointed;
    std::optional<RoadHandle> m_held;
};

} // namespace kerbside::editor
