#include "app/editor/tools/no_stopping_tool.h"

#include "app/editor/base/wording.h"
#include "app/editor/document/town.h"
#include "app/editor/drawing/edit_symbols.h"
#include "app/editor/drawing/symbols.h"
#include "core/editing/kerb_moves.h"
#include "core/editing/stop_editing.h"

#include <QObject>

#include <algorithm>

namespace kerbside::editor {
namespace {

constexpr double reachPx = 14;
constexpr double leastReachM = 3;

} // namespace

ToolLabel NoStoppingTool::label() const
{
    return {QObject::tr("Paint no stopping"), "no-stopping", "N"};
}

QString NoStoppingTool::hint() const
{
    return QObject::tr("Drag along a kerb to paint, or click for all of it. Hold Shift to erase");
}

CursorNote NoStoppingTool::note() const
{
    if (!m_spot || m_runs.empty()) {
        return {};
    }
    double lengthM = 0;
    for (const KerbRun& run : m_runs) {
        lengthM += run.toM - run.fromM;
    }
    const Road& road = town().level().roads[town().graph().edges[m_spot->lanePoint.edge].road];
    return {(m_erasing ? QObject::tr("Erase %1 on %2") : QObject::tr("No stopping for %1 on %2"))
                .arg(lengthText(lengthM), asText(roadInWords(road)))};
}

void NoStoppingTool::draw(const SceneSnapshot& /*scene*/, Mesh& mesh) const
{
    const Colour colour = m_erasing ? style::error : style::noStopping;
    for (const KerbRun& run : m_runs) {
        const Path kerb = kerbPath(*town().bake, run, sideOf(m_spot.value()));
        mesh.line(kerb, {colour.faded(0.22), 0.6, 4}, Ends::Flat);
        if (m_dragging || m_erasing) {
            drawNoStopping(mesh, kerb, colour);
        }
    }
    if (m_spot) {
        drawPin(mesh, m_spot->kerb.xy(), {colour, 0.3, 3.5});
    }
}

void NoStoppingTool::hover(const Pointer& pointer)
{
    m_erasing = pointer.shift();
    m_spot = stopNearest(town().stops(), pointer.spot(), std::max(leastReachM, pointer.metres(reachPx)));
    m_runs.clear();
    if (!m_spot) {
        return;
    }
    if (!m_erasing) {
        m_runs.push_back(
            {m_spot->lanePoint.edge, 0, town().graph().edges[m_spot->lanePoint.edge].lane.lengthM()});
        return;
    }
    for (const KerbRun& run : noStoppingOn(town().stops(), sideOf(*m_spot))) {
        if (run.edge == m_spot->lanePoint.edge && run.fromM <= m_spot->lanePoint.alongM &&
            m_spot->lanePoint.alongM <= run.toM) {
            m_runs.push_back(run);
        }
    }
}

void NoStoppingTool::leave()
{
    m_spot.reset();
    m_runs.clear();
}

void NoStoppingTool::click(const Pointer& pointer)
{
    hover(pointer);
    commit();
}

bool NoStoppingTool::grab(const Pointer& pointer)
{
    hover(pointer);
    m_dragging = m_spot.has_value();
    return m_dragging;
}

void NoStoppingTool::drag(const Pointer& pointer)
{
    m_erasing = pointer.shift();
    m_runs = kerbStroke(town().graph(), m_spot->lanePoint, pointer.spot());
    std::erase_if(m_runs,
                  [this](const KerbRun& run) { return !hasKerb(town().stops(), run.edge, sideOf(*m_spot)); });
}

void NoStoppingTool::drop()
{
    commit();
    cancel();
}

void NoStoppingTool::commit()
{
    apply(m_erasing ? QObject::tr("erase no stopping") : QObject::tr("paint no stopping"),
          [this](Project& project, const Bake& bake) {
              for (const KerbRun& run : m_runs) {
                  (m_erasing ? eraseNoStopping : paintNoStopping)(project, bake, run.edge, run.fromM, run.toM,
                                                                  sideOf(m_spot.value()));
              }
          });
}

bool NoStoppingTool::cancel()
{
    m_dragging = false;
    leave();
    return false;
}

} // namespace kerbside::editor
