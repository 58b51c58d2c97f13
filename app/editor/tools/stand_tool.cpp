#include "app/editor/tools/stand_tool.h"

#include "app/editor/base/wording.h"
#include "app/editor/drawing/edit_symbols.h"
#include "app/editor/layers/picking.h"
#include "app/editor/scene/selection.h"
#include "core/editing/stop_editing.h"

#include <algorithm>

namespace kerbside::editor {
namespace {

constexpr double clingPx = 24;
constexpr double leastClingM = 5;

} // namespace

ToolLabel StandTool::label() const
{
    if (m_kind == StandKind::Rank) {
        return {QObject::tr("Place taxi ranks"), "rank", "R"};
    }
    return {QObject::tr("Place start positions"), "start", "C"};
}

QString StandTool::hint() const
{
    if (m_held) {
        return QObject::tr("Drop on a kerb. Esc cancels");
    }
    return QObject::tr("Click a kerb to place a %1. Drag one to move it. Delete removes it")
        .arg(standText(m_kind));
}

Qt::CursorShape StandTool::cursor() const
{
    if (m_held) {
        return placeable() ? Qt::ClosedHandCursor : Qt::ForbiddenCursor;
    }
    return selection().hovered() == Subject() ? Qt::CrossCursor : Qt::OpenHandCursor;
}

bool StandTool::placeable() const
{
    return m_spot && town().graph().edges[m_spot->lanePoint.edge].reach == Reach::Served;
}

CursorNote StandTool::note() const
{
    if (!m_spot) {
        return m_held ? CursorNote{QObject::tr("There is no kerb here"), true} : CursorNote();
    }
    const QString road =
        asText(roadInWords(town().level().roads[town().graph().edges[m_spot->lanePoint.edge].road]));
    if (!placeable()) {
        return {QObject::tr("%1 is off the served network").arg(capitalised(road)), true};
    }
    return {QObject::tr("%1 on %2").arg(capitalised(standText(kindInHand())), road)};
}

void StandTool::draw(const SceneSnapshot& /*scene*/, Mesh& mesh) const
{
    if (m_spot) {
        drawStand(mesh, *m_spot, kindInHand(), town().bake->settings.cab,
                  placeable() ? style::stand(kindInHand()) : style::error);
    }
}

void StandTool::aim(const Pointer& pointer)
{
    m_spot = pickKerb(town(), pointer.spot(), std::max(leastClingM, pointer.metres(clingPx)),
                      m_held ? std::optional(m_held->stop.pos.z) : std::nullopt);
}

void StandTool::hover(const Pointer& pointer)
{
    const auto stand = topmost<StandId>(pointer);
    selection().hover(stand ? Subject(stand) : Subject());
    stand ? leave() : aim(pointer);
}

void StandTool::leave()
{
    m_spot.reset();
}

void StandTool::click(const Pointer& pointer)
{
    hover(pointer);
    if (const auto stand = topmost<StandId>(pointer)) {
        pointer.shift() ? selection().toggle(stand) : selection().select(stand);
    } else if (placeable()) {
        apply(QObject::tr("place a %1").arg(standText(m_kind)), [this](Project& project, const Bake& bake) {
            selection().selectOnArrival(addStand(project, bake, m_kind, m_spot->lanePoint, sideOf(*m_spot)));
        });
    }
}

bool StandTool::grab(const Pointer& pointer)
{
    if (const auto stand = topmost<StandId>(pointer)) {
        selection().select(stand);
        m_held = town().stops().stands.at(stand.index());
    }
    return m_held.has_value();
}

void StandTool::drag(const Pointer& pointer)
{
    aim(pointer);
}

void StandTool::drop()
{
    if (placeable()) {
        apply(QObject::tr("move a %1").arg(standText(m_held->kind)),
              [this](Project& project, const Bake& bake) {
                  moveStand(project, bake, m_held->id, m_spot->lanePoint, sideOf(*m_spot));
              });
    }
    cancel();
}

bool StandTool::cancel()
{
    m_held.reset();
    m_spot.reset();
    return false;
}

} // namespace kerbside::editor
