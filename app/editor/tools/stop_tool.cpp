#include "app/editor/tools/stop_tool.h"

#include "app/editor/base/wording.h"
#include "app/editor/canvas/map_layer.h"
#include "app/editor/drawing/edit_symbols.h"
#include "app/editor/drawing/symbols.h"
#include "app/editor/layers/picking.h"
#include "app/editor/scene/selection.h"
#include "core/editing/stop_editing.h"

#include <algorithm>

namespace kerbside::editor {
namespace {

/// How far from a kerb the stop still clings to it.
constexpr double clingPx = 40;
constexpr double leastClingM = 8;
constexpr double grabPx = 10;
/// Kerbs are judged this far beyond the longest walk, so that the limit itself can be seen.
constexpr double judgedWalks = 2;

} // namespace

ToolLabel StopTool::label() const
{
    return {QObject::tr("Move stops"), "stop", "S"};
}

QString StopTool::hint() const
{
    return m_place
               ? QObject::tr("Drop on a lit kerb to pin the stop. Hold Shift to override a rule. Esc cancels")
               : QObject::tr("Drag a stop, or a door, to the kerb where its cab should park");
}

Qt::CursorShape StopTool::cursor() const
{
    if (m_place) {
        return droppable() ? Qt::ClosedHandCursor : Qt::ForbiddenCursor;
    }
    return selection().hovered() == Subject() ? Qt::ArrowCursor : Qt::OpenHandCursor;
}

bool StopTool::reachable() const
{
    return m_walk && town().graph().edges[m_walk->kerb.stop.lanePoint.edge].reach == Reach::Served;
}

bool StopTool::droppable() const
{
    return reachable() && (m_walk->kerb.refusal == Refusal::None || m_pointer.shift());
}

Colour StopTool::colour() const
{
    if (!droppable()) {
        return style::error;
    }
    return m_walk->kerb.refusal == Refusal::None && !m_walk->crosses ? style::stop : style::warning;
}

CursorNote StopTool::note() const
{
    if (!m_place) {
        return {m_refusal, !m_refusal.isEmpty()};
    }
    if (!m_walk) {
        return {QObject::tr("There is no kerb here"), true};
    }
    if (m_walk->kerb.refusal == Refusal::None) {
        const Road& road = town().level().roads[town().graph().edges[m_walk->kerb.stop.lanePoint.edge].road];
        const QString walk = QObject::tr("%1, %2 from the door")
                                 .arg(asText(roadInWords(road)), lengthText(m_walk->kerb.stop.walkM));
        if (m_walk->crosses) {
            return {QObject::tr("%1\nThere is no way round, so the walk crosses %2")
                        .arg(walk, asText(obstructionName(*m_walk->crosses)))};
        }
        return {m_walk->via.empty() ? walk : QObject::tr("%1 on foot").arg(walk)};
    }
    const QString rule = refusalText(m_walk->kerb.refusal) + ": " +
                         asText(describeKerb(town().stops(), m_place, m_walk->kerb));
    if (droppable()) {
        return {QObject::tr("%1\nOverriding: this will be listed as a warning").arg(rule)};
    }
    return {reachable() ? QObject::tr("%1\nHold Shift to override").arg(rule) : rule, true};
}

void StopTool::draw(const SceneSnapshot& scene, Mesh& mesh) const
{
    const CabSettings& cab = town().bake->settings.cab;
    if (m_landed) {
        drawParkedCab(mesh, *m_landed, cab, style::stop);
    }
    if (!m_place) {
        return;
    }
    const Box area = scene.view.area();
    mesh.line(Vec2{area.low.x, area.centre().y}, Vec2{area.high.x, area.centre().y},
              {style::ground.faded(0.45), area.size().y});
    for (const JudgedKerb& kerb : m_kerbs) {
        if (kerb.legal) {
            mesh.line(kerb.path, {style::stop.faded(0.25), 0.6, 4.5}, Ends::Flat);
            mesh.line(kerb.path, {style::stop.towards(style::white, 0.2), 0.2, 1.6}, Ends::Flat);
        } else {
            mesh.line(kerb.path, {style::error.towards(style::ground, 0.62), 0.12, 1}, Ends::Flat);
        }
    }
    const Vec2 door = town().level().places[m_place].pos.xy();
    const Vec2 end = m_walk ? m_walk->kerb.stop.kerb.xy() : m_pointer.spot();
    if (m_walk) {
        drawParkedCab(mesh, m_walk->kerb.stop, cab, colour());
    }
    mesh.line(pathOfWalk(atHeight(door, 0), m_walk ? m_walk->via : std::vector<Vec2>(), atHeight(end, 0)),
              {colour(), 0, 1});
    drawPin(mesh, door, {style::white, 0.36, 3.5});
    drawPin(mesh, end, {colour(), 0.35, 4});
}

PlaceId StopTool::placeAt(const Pointer& pointer) const
{
    // The selected door's cab is drawn, so all of it can be taken hold of, even where stops are crowded.
    const auto* selected = std::get_if<PlaceId>(&selection().selected());
    const auto top = topmost<PlaceId>(pointer);
    if (selected != nullptr) {
        const std::optional<Stop>& stop = town().stops().verdicts[*selected].stop;
        const double reachM = top ? 0 : town().bake->settings.cab.widthM;
        if (stop && distanceToSegment(stop->pos.xy(), stop->kerb.xy(), pointer.spot()) <=
                        std::max(reachM, pointer.metres(top ? grabPx / 2 : grabPx))) {
            return *selected;
        }
    }
    return top;
}

void StopTool::hover(const Pointer& pointer)
{
    if (distance(pointer.screen, m_pointer.screen) > grabPx) {
        m_refusal.clear();
    }
    const PlaceId place = placeAt(pointer);
    selection().hover(place ? Subject(place) : Subject());
}

void StopTool::leave()
{
    m_landed.reset();
    m_refusal.clear();
}

void StopTool::click(const Pointer& pointer)
{
    const PlaceId place = placeAt(pointer);
    selection().select(place ? Subject(place) : Subject());
}

bool StopTool::grab(const Pointer& pointer)
{
    m_place = placeAt(pointer);
    if (!m_place) {
        return false;
    }
    selection().select(m_place);
    const Bake& bake = *town().bake;
    const double reachM = bake.settings.stops.maxWalkM * judgedWalks;
    for (const KerbSide side : bothKerbSides) {
        for (const KerbRun& run : kerbRuns(town().stops(), m_place, reachM, side)) {
            m_kerbs.push_back({kerbPath(bake, run, side), run.refusal == Refusal::None});
        }
    }
    // So that a legal kerb is drawn over an illegal one on another level.
    std::ranges::sort(m_kerbs, {}, &JudgedKerb::legal);
    return true;
}

void StopTool::drag(const Pointer& pointer)
{
    m_pointer = pointer;
    const auto spot = pickKerb(town(), pointer.spot(), std::max(leastClingM, pointer.metres(clingPx)),
                               town().level().places[m_place].pos.z);
    m_walk = spot ? std::optional(walkToKerb(town().stops(), m_place, spot->lanePoint, sideOf(*spot)))
                  : std::nullopt;
}

void StopTool::drop()
{
    if (!droppable()) {
        m_refusal = QObject::tr("Not moved. %1").arg(note().text.section('\n', 0, 0));
    } else if (apply(
                   QObject::tr("move the stop of %1").arg(asText(placeLabel(town().level().places[m_place]))),
                   [this](Project& project, const Bake& bake) {
                       pinStop(project, bake, m_place, m_walk->kerb.stop.lanePoint,
                               m_walk->kerb.refusal != Refusal::None, sideOf(m_walk->kerb.stop));
                   })) {
        m_landed = m_walk->kerb.stop;
    }
    cancel();
}

bool StopTool::cancel()
{
    m_place = {};
    m_walk.reset();
    m_kerbs.clear();
    return false;
}

} // namespace kerbside::editor
