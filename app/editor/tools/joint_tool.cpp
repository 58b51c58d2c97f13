#include "app/editor/tools/joint_tool.h"

#include "app/editor/base/wording.h"
#include "app/editor/canvas/map_layer.h"
#include "app/editor/drawing/edit_symbols.h"
#include "app/editor/panels/description.h"
#include "app/editor/scene/selection.h"
#include "core/editing/junction_editing.h"

namespace kerbside::editor {
namespace {

constexpr double ringPx = 16;

} // namespace

ToolLabel JointTool::label() const
{
    return {QObject::tr("Weld and separate"), "weld", "J"};
}

QString JointTool::hint() const
{
    return QObject::tr("Click a ringed near miss to weld it, or a crossing to separate its roads");
}

Qt::CursorShape JointTool::cursor() const
{
    return m_nearMiss || m_separable ? Qt::PointingHandCursor : Qt::ArrowCursor;
}

CursorNote JointTool::note() const
{
    if (m_nearMiss) {
        const Problem& problem = town().bake->problems.at(m_nearMiss.index());
        return {QObject::tr("Weld this gap of %1").arg(lengthText(problem.gapM.value_or(0)))};
    }
    if (m_separable) {
        return {QObject::tr("Separate %1").arg(titleOf(town(), m_junction))};
    }
    return m_junction ? CursorNote{QObject::tr("No two roads cross here"), true} : CursorNote();
}

void JointTool::draw(const SceneSnapshot& scene, Mesh& mesh) const
{
    for (const ProblemId id : IdRange<ProblemId>(town().bake->problems.size())) {
        const Problem& problem = town().bake->problems[id.index()];
        if (!problem.looseEnd || !problem.pos) {
            continue;
        }
        const Colour colour = id == m_nearMiss ? style::stop : style::warning;
        drawRing(mesh, problem.pos->xy(), ringPx / scene.view.pxPerM, {colour, 0, 1.2});
        if (id == m_nearMiss) {
            const Vec2 end = problem.looseEnd->xy();
            mesh.line(end, mix(end, problem.pos->xy(), 2), {colour, 0.4, 2.5});
        }
    }
}

void JointTool::hover(const Pointer& pointer)
{
    leave();
    double nearestM = std::max(2.0, pointer.metres(ringPx));
    for (const ProblemId id : IdRange<ProblemId>(town().bake->problems.size())) {
        const Problem& problem = town().bake->problems[id.index()];
        if (problem.looseEnd && problem.pos && distance(problem.pos->xy(), pointer.spot()) < nearestM) {
            m_nearMiss = id;
            nearestM = distance(problem.pos->xy(), pointer.spot());
        }
    }
    m_junction = m_nearMiss ? JunctionId() : topmost<JunctionId>(pointer);
    m_separable = m_junction && canSeparate(*town().bake, m_junction);
    selection().hover(m_separable ? Subject(m_junction) : Subject());
}

void JointTool::leave()
{
    m_nearMiss = {};
    m_junction = {};
    m_separable = false;
}

void JointTool::click(const Pointer& pointer)
{
    hover(pointer);
    if (m_nearMiss) {
        apply(QObject::tr("Weld a near miss"), [this](Project& project, const Bake& bake) {
            weld(project, bake.problems.at(m_nearMiss.index()));
        });
    } else if (m_separable) {
        apply(note().text,
              [this](Project& project, const Bake& bake) { separate(project, bake, m_junction); });
    }
}

} // namespace kerbside::editor
