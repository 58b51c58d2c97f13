// The tools with which the panels ask for spots on the map.
#pragma once

#include "app/editor/workspaces/map/probed_route.h"
#include "app/editor/canvas/tool.h"

namespace kerbside::editor {

/// Two clicks give the route probe its ends.
class ProbeTool : public Tool {
public:
    using Tool::Tool;

    ToolLabel label() const override;
    QString hint() const override;
    CursorNote note() const override { return m_note; }
    void draw(const SceneSnapshot& scene, Mesh& mesh) const override;
    void chosen() override;
    void hover(const Pointer& pointer) override;
    void leave() override;
    void click(const Pointer& pointer) override;
    bool cancel() override;

private:
    std::optional<ProbeEnd> m_end;
    CursorNote m_note;
};

/// One click gives an orphaned edit its new object.
class ReattachTool : public Tool {
public:
    ReattachTool(Editor& editor, std::string edit) : Tool(editor), m_edit(std::move(edit)) {}

    ToolLabel label() const override { return {}; }
    QString hint() const override;
    CursorNote note() const override;
    void click(const Pointer& pointer) override;

private:
    std::string m_edit;
};

/// Four clicks place the underlay: a spot in the image and where it belongs, twice.
class UnderlayTool : public Tool {
public:
    using Tool::Tool;

    ToolLabel label() const override { return {}; }
    QString hint() const override;
    CursorNote note() const override;
    void draw(const SceneSnapshot& scene, Mesh& mesh) const override;
    void hover(const Pointer& pointer) override { m_cursor = pointer.spot(); }
    void leave() override { m_cursor.reset(); }
    void click(const Pointer& pointer) override;

private:
    std::vector<Vec2> m_clicks;
    std::optional<Vec2> m_cursor;
};

} // namespace kerbside::editor
