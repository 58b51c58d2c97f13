// The tools with which the panels ask for spots on the map.
#pragma once

#include "app/editor/canvas/tool_box.h"
#include "app/editor/workspaces/map/problem_fixer.h"
#include "app/editor/workspaces/map/route_probe.h"
#include "app/editor/workspaces/map/underlay_image.h"

namespace kerbside::editor {

/// Two clicks give the route probe its ends.
class ProbeTool : public Tool {
public:
    explicit ProbeTool(RouteProbe& probe) : m_probe(probe) {}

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
    RouteProbe& m_probe;
    std::optional<ProbeEnd> m_end;
    CursorNote m_note;
};

/// One click gives an orphaned edit its new object.
class ReattachTool : public Tool {
public:
    ReattachTool(ToolBox& tools, ProblemFixer& fixer)
        : m_tools(tools), m_fixer(fixer), m_edit(fixer.orphanedEdit())
    {
    }

    QString hint() const override;
    CursorNote note() const override;
    void click(const Pointer& pointer) override;

private:
    ToolBox& m_tools;
    ProblemFixer& m_fixer;
    std::string m_edit;
};

/// Four clicks place the underlay: a spot in the image and where it belongs, twice.
class UnderlayTool : public Tool {
public:
    UnderlayTool(ToolBox& tools, UnderlayImage& underlay) : m_tools(tools), m_underlay(underlay) {}

    QString hint() const override;
    CursorNote note() const override;
    void draw(const SceneSnapshot& scene, Mesh& mesh) const override;
    void hover(const Pointer& pointer) override { m_cursor = pointer.spot(); }
    void leave() override { m_cursor.reset(); }
    void click(const Pointer& pointer) override;

private:
    ToolBox& m_tools;
    UnderlayImage& m_underlay;
    std::vector<Vec2> m_clicks;
    std::optional<Vec2> m_cursor;
};

} // namespace kerbside::editor
