#include "app/editor/tools/no_stopping_tool.h"

#include "app/editor/drawing/edit_symbols.h"
#include "app/editor/drawing/symbols.h"
#include "app/editor/document/town.h"
#include "app/editor/base/wording.h"
#include "core/editing/stop_editing.h"

#include <QObject>

#include <algorithm>

namespace kerbside::editor {
namespace {

constexpr double reachPx = 14;
constexpr double leastReachM = 3;
/// Anything shorter is a slip of the hand.
constexpr double shortestRunM = 1;
constexpr int mostEdgesEachWay = 40;

/// The edge that carries straight on from the end of `edge`, or into its start.
EdgeId continuation(const Graph& graph, EdgeId edge, bool ahead)
{
    for (const TurnId id : ahead ? graph.edges[edge].exits : graph.edges[edge].entries) {
        const Turn& turn = graph.turns[id];
        const bool onlyWayOn = graph.junctions[turn.junction].arms == 2 && turn.kind < TurnKind::Loop;
        if (turn.kind == TurnKind::Ahead || onlyWayOn) {
            return ahead ? turn.to : turn.from;
        }
    }
    return {};
}

std::vector<EdgeId> streetThrough(const Graph& graph, EdgeId middle)
{
    std::vector<EdgeId> street{middle};
    // Both ways in step, so that a ring is shared between them.
    for (int step = 0; step < 2 * mostEdgesEachWay; ++step) {
        const bool ahead = step % 2 == 0;
        const EdgeId next = continuation(graph, ahead ? street.back() : street.front(), ahead);
        if (next && std::ranges::find(street, next) == street.end()) {
            street.insert(ahead ? street.end() : street.begin(), next);
        }
    }
    return street;
}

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
    const Road& road = town().level().roads[town().graph().edges[m_spot->edge].road];
    return {(m_erasing ? QObject::tr("Erase %1 on %2") : QObject::tr("No stopping for %1 on %2"))
                .arg(lengthText(lengthM), asText(roadLabel(road)))};
}

void NoStoppingTool::draw(const SceneSnapshot& /*scene*/, Mesh& mesh) const
{
    const Colour colour = m_erasing ? style::error : style::noStopping;
    for (const KerbRun& run : m_runs) {
        const Path kerb = kerbPath(*town().bake, run);
        mesh.line(kerb, {colour.faded(0.22), 0.6, 4}, Ends::Flat);
        if (!m_street.empty() || m_erasing) {
            drawNoStopping(mesh, kerb, colour);
        }
    }
    if (m_spot) {
        drawPin(mesh, stopAt(town().stops(), *m_spot).kerb.xy(), {colour, 0.3, 3.5});
    }
}

void NoStoppingTool::hover(const Pointer& pointer)
{
    m_erasing = pointer.shift();
    m_spot = kerbAt(town().stops(), pointer.spot(), std::max(leastReachM, pointer.metres(reachPx)));
    m_runs.clear();
    if (!m_spot) {
        return;
    }
    if (!m_erasing) {
        m_runs.push_back({m_spot->edge, 0, town().graph().edges[m_spot->edge].lane.lengthM()});
        return;
    }
    for (const KerbRun& run : town().stops().noStopping) {
        if (run.edge == m_spot->edge && run.fromM <= m_spot->alongM && m_spot->alongM <= run.toM) {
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
    if (m_spot) {
        m_street = streetThrough(town().graph(), m_spot->edge);
    }
    return m_spot.has_value();
}

void NoStoppingTool::drag(const Pointer& pointer)
{
    m_erasing = pointer.shift();
    // Each end of the stroke is an index into the street and a distance along that edge.
    std::pair<std::size_t, double> first;
    std::pair<std::size_t, double> last;
    double nearestM = std::numeric_limits<double>::max();
    for (std::size_t index = 0; index < m_street.size(); ++index) {
        if (m_street[index] == m_spot->edge) {
            first = {index, m_spot->alongM};
        }
        const LaneMatch match = town().graph().edges[m_street[index]].lane.nearest(pointer.spot());
        if (match.distanceM < nearestM) {
            last = {index, match.alongM};
            nearestM = match.distanceM;
        }
    }
    if (last < first) {
        std::swap(first, last);
    }
    m_runs.clear();
    for (std::size_t index = first.first; index <= last.first; ++index) {
        const double wholeM = town().graph().edges[m_street[index]].lane.lengthM();
        const KerbRun run{m_street[index], index == first.first ? first.second : 0,
                          index == last.first ? last.second : wholeM};
        if (run.toM - run.fromM >= shortestRunM) {
            m_runs.push_back(run);
        }
    }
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
                  (m_erasing ? eraseNoStopping : paintNoStopping)(project, bake, run.edge, run.fromM,
                                                                  run.toM);
              }
          });
}

bool NoStoppingTool::cancel()
{
    m_street.clear();
    leave();
    return false;
}

} // namespace kerbside::editor
