#include "app/editor/workspaces/map/pointing_tools.h"

#include "app/editor/canvas/map_layer.h"
#include "app/editor/drawing/symbols.h"
#include "app/editor/base/wording.h"
#include "app/editor/editor.h"
#include "app/editor/workspaces/map/map_workspace.h"
#include "app/editor/layers/picking.h"

namespace kerbside::editor {
namespace {

/// A click this near a road is taken to mean it.
constexpr double roadReachPx = 24;

} // namespace

ToolLabel ProbeTool::label() const
{
    return {Editor::tr("Route probe"), "route", "P"};
}

QString ProbeTool::hint() const
{
    return editor().panels()->probe()->ends() == 1
               ? Editor::tr("Click the door or road where the route ends")
               : Editor::tr("Click the door or road where a route starts");
}

void ProbeTool::draw(const SceneSnapshot& scene, Mesh& mesh) const
{
    if (m_end) {
        drawPin(mesh, m_end->pos.xy(), {scene.accent, 0, 4});
    }
}

void ProbeTool::chosen()
{
    editor().panels()->showRoute();
}

void ProbeTool::hover(const Pointer& pointer)
{
    const Subject subject = pick(town(), {}, pointer.view, pointer.screen);
    const bool second = editor().panels()->probe()->ends() == 1;
    QString name = Editor::tr("here");
    if (const auto* id = std::get_if<PlaceId>(&subject)) {
        const Place& place = town().level().places[*id];
        m_end = ProbeEnd{place.id, place.pos};
        name = asText(placeLabel(place));
    } else {
        m_end = roadEndAt(town(), pointer.spot(), pointer.metres(roadReachPx));
    }
    m_note = m_end ? CursorNote{(second ? Editor::tr("To %1") : Editor::tr("From %1")).arg(name)}
                   : CursorNote{Editor::tr("No door or road here"), true};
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
        editor().panels()->probe()->add(*m_end);
        editor().panels()->showRoute();
        leave();
    }
}

bool ProbeTool::cancel()
{
    RouteProbe& probe = *editor().panels()->probe();
    const bool halfDone = probe.ends() == 1;
    if (halfDone) {
        probe.clear();
    }
    return halfDone;
}

QString ReattachTool::hint() const
{
    return Editor::tr("Click the road, kerb, junction or door that the edit belongs to. Esc cancels");
}

CursorNote ReattachTool::note() const
{
    const Edits& edits = editor().document()->project().edits;
    const auto edit = std::ranges::find(edits, m_edit, &Edit::id);
    return {edit == edits.end() ? QString()
                                : Editor::tr("Re-attach here: %1").arg(asText(describeEdit(*edit)))};
}

void ReattachTool::click(const Pointer& pointer)
{
    if (editor().panels()->problems()->reattach(m_edit, pointer.spot())) {
        editor().tools()->choose(0);
    }
}

QString UnderlayTool::hint() const
{
    return Editor::tr("Match two spots in the image, far apart, to the map. Esc cancels");
}

CursorNote UnderlayTool::note() const
{
    const QString step = m_clicks.size() % 2 == 0 ? Editor::tr("Point %1 of 2: click a spot in the image")
                                                  : Editor::tr("Point %1 of 2: click where it belongs");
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
        editor().panels()->underlay()->move({m_clicks[0], m_clicks[2]}, {m_clicks[1], m_clicks[3]});
        m_clicks.clear();
        editor().tools()->choose(0);
    }
}

} // namespace kerbside::editor
