#include "app/editor/tools/control_tool.h"

#include "app/editor/base/wording.h"
#include "app/editor/canvas/map_layer.h"
#include "app/editor/drawing/symbols.h"
#include "app/editor/drawing/traffic_symbols.h"
#include "app/editor/panels/traffic_fields.h"
#include "app/editor/scene/titles.h"
#include "core/editing/control_editing.h"

namespace kerbside::editor {
namespace {

constexpr double badgePx = 10;
constexpr double spacingPx = 30;
constexpr double rowAbovePx = 34;
/// Clear of the row of badges.
constexpr double approachFromPx = 92;

} // namespace

ToolLabel ControlTool::label() const
{
    return {QObject::tr("Signals and junction control"), "signals", "K"};
}

QString ControlTool::hint() const
{
    return QObject::tr("Click a junction to give it signals, or Shift+click to choose from its badges");
}

Qt::CursorShape ControlTool::cursor() const
{
    return m_pointed || m_junction ? Qt::PointingHandCursor : Qt::ArrowCursor;
}

JunctionId ControlTool::selectedFork() const
{
    const auto* id = std::get_if<JunctionId>(&selection().selected());
    return id != nullptr && town().graph().junctions[*id].arms > 2 ? *id : JunctionId();
}

bool ControlTool::isMain(EdgeId approach) const
{
    const Graph& graph = town().graph();
    return std::ranges::count(graph.junctions[graph.edges[approach].to].mainRoad, approach) > 0;
}

CursorNote ControlTool::note() const
{
    if (m_pointed && m_pointed->approach) {
        return {(isMain(m_pointed->approach) ? QObject::tr("Make %1 give way")
                                             : QObject::tr("Make %1 the main road"))
                    .arg(edgeName(town(), m_pointed->approach))};
    }
    if (m_pointed) {
        return {controlText(m_pointed->control)};
    }
    if (!m_junction) {
        return {};
    }
    const bool hasSignals = town().graph().junctions[m_junction].control == Control::Signals;
    return {(hasSignals ? QObject::tr("Edit the signals at %1") : QObject::tr("Add signals at %1"))
                .arg(titleOf(town(), m_junction))};
}

std::vector<ControlTool::Handle> ControlTool::handles(JunctionId id, const View& view) const
{
    const Junction& junction = town().graph().junctions[id];
    const Vec2 middle = view.toScreen(junction.pos.xy());
    std::vector<Handle> all;
    for (std::size_t index = 0; index < controlNames.size(); ++index) {
        const double acrossPx = (static_cast<double>(index) - (controlNames.size() - 1) / 2.0) * spacingPx;
        all.push_back({view.toWorld(middle + Vec2{acrossPx, -rowAbovePx}), static_cast<Control>(index)});
    }
    for (const EdgeId edge : junction.control == Control::GiveWay ? junction.in : std::vector<EdgeId>()) {
        const Waypoint& mouth = town().graph().edges[edge].lane.waypoints.back();
        const double backM =
            std::max(approachFromPx / view.pxPerM - planDistance(mouth.pos, junction.pos), 2.0);
        all.push_back({.pos = mouth.pos.xy() - direction(mouth.heading) * backM, .approach = edge});
    }
    return all;
}

void ControlTool::draw(const SceneSnapshot& scene, Mesh& mesh) const
{
    const JunctionId id = selectedFork();
    for (const Handle& handle : id ? handles(id, scene.view) : std::vector<Handle>()) {
        const bool isChosen = handle.approach ? isMain(handle.approach)
                                              : handle.control == town().graph().junctions[id].control;
        const Colour rim = handle == m_pointed ? style::white : style::shadow;
        const Pen disc{style::ground, 0, badgePx + 3};
        mesh.dot(handle.pos, disc.outline(isChosen && handle != m_pointed ? scene.accent : rim, 2));
        mesh.dot(handle.pos, disc);
        if (handle.approach && isChosen) {
            const Vec2 forward =
                direction(town().graph().edges[handle.approach].lane.waypoints.back().heading);
            drawArrow(mesh, {handle.pos, forward}, {style::white, 0, badgePx - 1});
        } else {
            drawControl(mesh, handle.pos, handle.control, {style::marking, 0, badgePx});
        }
    }
}

void ControlTool::hover(const Pointer& pointer)
{
    leave();
    const JunctionId selected = selectedFork();
    for (const Handle& handle : selected ? handles(selected, pointer.view) : std::vector<Handle>()) {
        if (distance(handle.pos, pointer.spot()) <= pointer.metres(spacingPx / 2)) {
            m_pointed = handle;
        }
    }
    const JunctionId junction = m_pointed ? JunctionId() : junctionAt(pointer);
    m_junction = junction && town().graph().junctions[junction].arms > 2 ? junction : JunctionId();
    selection().hover(m_junction ? Subject(m_junction) : Subject());
}

void ControlTool::leave()
{
    m_pointed.reset();
    m_junction = {};
}

void ControlTool::click(const Pointer& pointer)
{
    hover(pointer);
    const QString step = note().text;
    if (const std::optional<Handle> handle = m_pointed) {
        apply(handle->approach ? step : QObject::tr("Set a junction's control"),
              [&](Project& project, const Bake& bake) {
                  handle->approach ? setMainRoad(project, bake, handle->approach, !isMain(handle->approach))
                                   : setJunctionControl(project, bake, selectedFork(), handle->control);
              });
        return;
    }
    const JunctionId id = m_junction;
    selection().inspect(id ? Subject(id) : Subject());
    if (id && !pointer.shift() && town().graph().junctions[id].control != Control::Signals) {
        apply(step, [id](Project& project, const Bake& bake) {
            setJunctionControl(project, bake, id, Control::Signals);
        });
    }
}

} // namespace kerbside::editor
