// The tools that draw buildings, fare zones and the edge of the map.
#pragma once

#include "app/editor/tools/outline_tool.h"

namespace kerbside::editor {

class BuildingTool : public OutlineTool {
public:
    using OutlineTool::OutlineTool;

    ToolLabel label() const override;

private:
    std::vector<Outline> outlinesIn(const Box& area) const override;
    bool movesWhole() const override { return true; }
    /// Along the nearest road.
    Vec2 axisAt(Vec2 spot) const override;
    bool keep(const Outline& outline) override;
};

class ZoneTool : public OutlineTool {
public:
    using OutlineTool::OutlineTool;
    ToolLabel label() const override;

private:
    std::vector<Outline> outlinesIn(const Box& area) const override;
    /// A drag from inside a zone draws a smaller one.
    bool movesWhole() const override { return false; }
    Vec2 axisAt(Vec2 /*spot*/) const override { return {1, 0}; }
    bool keep(const Outline& outline) override;
};

class MapEdgeTool : public OutlineTool {
public:
    using OutlineTool::OutlineTool;

    ToolLabel label() const override;

private:
    std::vector<Outline> outlinesIn(const Box& area) const override;
    bool movesWhole() const override { return false; }
    Vec2 axisAt(Vec2 /*spot*/) const override { return {1, 0}; }
    bool keep(const Outline& outline) override;
};

} // namespace kerbside::editor
