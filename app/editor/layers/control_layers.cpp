#include "app/editor/layers/control_layers.h"

#include "app/editor/drawing/traffic_symbols.h"
#include "app/editor/layers/road_markings.h"

#include <algorithm>

namespace kerbside::editor {
namespace {

constexpr double badgesFromPxPerM = 0.5;
constexpr double lightsFromPxPerM = 0.9;

} // namespace

ControlArtist::ControlArtist(const TownPtr& town, const MapLook& look)
{
    const Graph& graph = town->graph();
    if (!look.controls) {
        return;
    }
    for (const SignalSet& set : graph.signalSets) {
        Box area;
        for (const JunctionId id : set.junctions) {
            area.include(graph.junctions[id].pos.xy());
        }
        m_badges.emplace_back(area.centre(), Control::Signals);
    }
    for (const Junction& junction : graph.junctions) {
        if (junction.control == Control::AllStop || junction.isMiniRoundabout()) {
            m_badges.emplace_back(junction.pos.xy(), junction.control);
        }
    }
}

std::vector<Box> ControlArtist::features() const
{
    std::vector<Box> boxes;
    std::ranges::transform(m_badges, std::back_inserter(boxes),
                           [](const auto& badge) { return Box::around(badge.first, 1); });
    return boxes;
}

void ControlArtist::draw(std::size_t feature, Detail /*detail*/, Sheets& sheets) const
{
    const auto [pos, control] = m_badges.at(feature);
    drawControl(sheets[0], pos, control, {style::marking, 0.7, 6, 0, badgesFromPxPerM});
}

void LightLayer::draw(const SceneSnapshot& scene, Mesh& mesh) const
{
    const Graph& graph = scene.town->graph();
    const SignalLights& lights = scene.fleet.lights;
    if (!scene.look.controls || scene.view.pxPerM < lightsFromPxPerM ||
        lights.size() != graph.signalSets.size()) {
        return;
    }
    const Side driveOn = scene.town->bake->settings.rules.driveOn;
    const Box area = scene.view.area(20).grown(20);
    for (const SignalId id : lights.ids()) {
        const std::vector<SignalGroup>& groups = graph.signalSets[id].groups;
        for (std::size_t index = 0; index < std::min(groups.size(), lights[id].size()); ++index) {
            const auto [kerb, middle] = stopLineOf(graph, groups[index].approach, driveOn);
            if (!lights[id][index] || !area.overlaps(Box::around(kerb, 0))) {
                continue;
            }
            // The groups of one approach share its line.
            const bool isShared =
                std::ranges::count(groups, groups[index].approach, &SignalGroup::approach) > 1;
            const Vec2 split = mix(kerb, middle, 0.65);
            const Vec2 from = isShared && groups[index].across ? split : kerb;
            const Vec2 to = isShared && !groups[index].across ? split : middle;
            const Path line = pathThrough({atHeight(from, 0), atHeight(to, 0)});
            const Pen pen{style::light(*lights[id][index]), 0.4, 1.8};
            mesh.line(line, pen.outline(style::shadow, 0.8), Ends::Flat);
            mesh.line(line, pen, Ends::Flat);
        }
    }
}

} // namespace kerbside::editor
