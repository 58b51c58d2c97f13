#include "app/editor/workspaces/map/pointing_tools.h"

#include "app/editor/base/wording.h"
#include "app/editor/canvas/map_layer.h"
#include "app/editor/drawing/symbols.h"
#include "app/editor/layers/picking.h"

namespace kerbside::editor {
namespace {

/// A click this near a road is taken to mean it.
constexpr double roadReachPx = 24;

} // namespace

ToolLabel ProbeTool::label() const
{
    return {QObject::tr("Route probe"), "route", "P"};
}

QString ProbeTool::hint() const
{
    return m_probe.ends() == 1 ? QObject::tr("Click the door or road where the route ends")
                               : QObject::tr("Click the door or road where a route starts");
}

void ProbeTool::draw(const SceneSnapshot& scene, Mesh& mesh) const
{
    if (m_end) {
        drawPin(mesh, m_end->pos.xy(), {scene.accent, 0, 4});
    }
}

void ProbeTool::chosen()
{
    emit m_probe.wanted();
}

void ProbeTool::hover(const Pointer& pointer)
{
    const Subject subject = pick(town(), {}, pointer.view, pointer.screen);
    const bool second = m_probe.ends() == 1;
    QString name = QObject::tr("here");
    if (const auto* id = std::get_if<PlaceId>(&subject)) {
        const Place& place = town().level().places[*id];
        m_end = ProbeEnd{place.id, place.pos};
        name = asText(placeLabel(place));
    } else {
        m_end = roadEndAt(town(), pointer.spot(), pointer.metres(roadReachPx));
    }
    m_note = m_end ? CursorNote{(second ? QObject::tr("To %1") : QObject::tr("From %1")).arg(name)}
                   : CursorNote{QObject::tr("No door or road here"), true};
}

void ProbeTool::leave()
{
    m_end.reset();
    m_note = {};
}

void ProbeTool::click(const Pointer& pointer)
{
    hover(pointer);
    if (m_end) {
        m_probe.add(*m_end);
        emit m_probe.wanted();
        leave();
    }
}

bool ProbeTool::cancel()
{
    const bool halfDone = m_probe.ends() == 1;
    if (halfDone) {
        m_probe.clear();
    }
    return halfDone;
}

QString ReattachTool::hint() const
{
    return QObject::tr("Click the road, kerb, junction or door that the edit belongs to. Esc cancels");
}

CursorNote ReattachTool::note() const
{
    const QString edit = m_fixer.describe(m_edit);
    return {edit.isEmpty() ? QString() : QObject::tr("Re-attach here: %1").arg(edit)};
}

void ReattachTool::click(const Pointer& pointer)
{
    if (m_fixer.reattach(m_edit, pointer.spot())) {
        m_tools.choose(0);
    }
}

QString UnderlayTool::hint() const
{
    return QObject::tr("Match two spots in the image, far apart, to the map. Esc cancels");
}

CursorNote UnderlayTool::note() const
{
    const QString step = m_clicks.size() % 2 == 0 ? QObject::tr("Point %1 of 2: click a spot in the image")
                                                  : QObject::tr("Point %1 of 2: click where it belongs");
    return {step.arg(m_clicks.size() / 2 + 1)};
}

void UnderlayTool::draw(const SceneSnapshot& scene, Mesh& mesh) const
{
    for (std::size_t index = 0; index < m_clicks.size(); index += 2) {
        const Vec2 from = m_clicks[index];
        const Vec2 to = index + 1 < m_clicks.size() ? m_clicks[index + 1] : m_cursor.value_or(from);
        mesh.line(from, to, {scene.accent, 0, 1});
        drawPin(mesh, from, {style::white, 0, 4});
        drawPin(mesh, to, {scene.accent, 0, 4});
    }
}

void UnderlayTool::click(const Pointer& pointer)
{
    m_clicks.push_back(pointer.spot());
    if (m_clicks.size() == 4) {
        m_underlay.move({m_clicks[0], m_clicks[2]}, {m_clicks[1], m_clicks[3]});
        m_clicks.clear();
        m_tools.choose(0);
    }
}

} // namespace kerbside::editor
