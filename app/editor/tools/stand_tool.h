// Places and moves taxi ranks and start positions.
#pragma once

#include "app/editor/canvas/tool.h"
#include "core/stops/stops.h"

namespace kerbside::editor {

/// Places its own kind of stand, and moves either.
class StandTool : public Tool {
public:
    StandTool(Editor& editor, StandKind kind) : Tool(editor), m_kind(kind) {}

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

class RankTool : public StandTool {
public:
    explicit RankTool(Editor& editor) : StandTool(editor, StandKind::Rank) {}
};

class StartTool : public StandTool {
public:
    explicit StartTool(Editor& editor) : StandTool(editor, StandKind::Start) {}
};

} // namespace kerbside::editor
