// Places and moves taxi ranks and start positions.
#pragma once

#include "app/editor/tools/edit_tool.h"
#include "core/stops/stops.h"

namespace kerbside::editor {

/// Places its own kind of stand, and moves either.
class StandTool : public EditTool {
public:
    StandTool(Document& document, Scene& scene, StandKind kind) : EditTool(document, scene), m_kind(kind) {}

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
    void drag(const Pointer& pointer) override;
    void drop() override;
    bool cancel() override;

private:
    void aim(const Pointer& pointer);
    bool placeable() const;
    StandKind kindInHand() const { return m_held ? m_held->kind : m_kind; }

    StandKind m_kind;
    std::optional<Stand> m_held;
    std::optional<Stop> m_spot;
};

} // namespace kerbside::editor
