#include "app/editor/workspaces/map/phase_diagram.h"

#include "app/editor/base/wording.h"
#include "app/editor/drawing/symbols.h"
#include "app/editor/panels/field_values.h"
#include "core/base/input_error.h"
#include "core/editing/control_editing.h"
#include "core/graph/junction_name.h"
#include "core/network/control/signal_plans.h"
#include "core/runtime/network/lane_id.h"

namespace kerbside::editor {
namespace {

constexpr double newStageS = 10;

std::vector<SignalStage>::iterator stageAt(SignalPlan& plan, int index)
{
    if (index < 0 || index >= std::ssize(plan.stages)) {
        throw InputError("the plan has no such stage");
    }
    return plan.stages.begin() + index;
}

} // namespace

PhaseDiagram::PhaseDiagram(Document& document, MapCanvas& canvas, const QObject* owner)
    : m_document(document), m_scene(canvas.scene())
{
    canvas.add(
        LayerDepth::Routes, [this](const SceneSnapshot& scene, Mesh& mesh) { draw(scene, mesh); }, owner);
    connect(this, &PhaseDiagram::pointed, &canvas, &MapCanvas::changed);
    connect(&m_scene.selection(), &Selection::selectedChanged, this, &PhaseDiagram::refresh);
    connect(&document, &Document::projectChanged, this, &PhaseDiagram::refresh);
}

void PhaseDiagram::refresh()
{
    const bool hadSet = static_cast<bool>(m_set);
    m_town = m_scene.town() == m_document.town() ? m_scene.town() : m_town;
    const auto* junction = std::get_if<JunctionId>(&m_scene.selection().selected());
    if (m_town != m_scene.town() && junction != nullptr) {
        // A bake has arrived, and the selection is about to follow it.
        return;
    }
    m_set = m_town && junction != nullptr ? signalSetAt(m_town->graph(), *junction) : SignalId();
    m_plan = {};
    m_fault.clear();
    if (m_set) {
        const Bake& bake = *m_town->bake;
        const std::optional<SignalPlan> designed = designedPlan(m_document.project(), bake, m_set);
        m_isDesigned = designed.has_value();
        m_plan = designed.value_or(bake.graph->signalSets[m_set].plan);
        if (const std::string why = whyUnsafe(*bake.level, *bake.graph, bake.settings, m_set, m_plan);
            !why.empty()) {
            m_fault = tr("Unsafe: %1. A generated plan runs until this one is mended.").arg(asText(why));
        }
    }
    emit changed();
    if (m_set && !hadSet) {
        emit wanted();
    }
}

void PhaseDiagram::change(const QString& step, const std::function<void(SignalPlan&)>& edit)
{
    if (!m_set) {
        return;
    }
    try {
        SignalPlan plan = m_plan;
        edit(plan);
        Project changedProject = m_document.project();
        setSignalPlan(changedProject, *m_town->bake, m_set, plan);
        m_document.apply(
            step, [&changedProject](Project& project, const Bake& /*newest*/) { project = changedProject; });
    } catch (const InputError& error) {
        m_fault = capitalised(QString::fromUtf8(error.what())) + ".";
        emit changed();
    }
}

void PhaseDiagram::toggle(int stage, int group)
{
    if (group >= 0 && group < groups().size()) {
        change(tr("Change a stage's groups"), [=](SignalPlan& plan) {
            stageAt(plan, stage)->green ^= groupBit(static_cast<std::size_t>(group));
        });
    }
}

void PhaseDiagram::setGreen(int stage, const QString& seconds)
{
    change(tr("Set a stage's green"),
           [&](SignalPlan& plan) { stageAt(plan, stage)->greenS = numberIn(seconds); });
}

void PhaseDiagram::setTime(const QString& key, const QString& seconds)
{
    const std::map<QString, std::pair<QString, double SignalPlan::*>> members{
        {"amberS", {tr("Set the amber time"), &SignalPlan::amberS}},
        {"allRedS", {tr("Set the all-red time"), &SignalPlan::allRedS}},
        {"offsetS", {tr("Set the plan's offset"), &SignalPlan::offsetS}}};
    if (const auto found = members.find(key); found != members.end()) {
        change(found->second.first,
               [&](SignalPlan& plan) { plan.*found->second.second = numberIn(seconds); });
    }
}

void PhaseDiagram::setActuated(bool actuated)
{
    change(actuated ? tr("Make the signals vehicle-actuated") : tr("Make the signals fixed-time"),
           [actuated](SignalPlan& plan) { plan.actuated = actuated; });
}

void PhaseDiagram::addStage(int after)
{
    change(tr("Add a stage"), [after](SignalPlan& plan) {
        plan.stages.insert(stageAt(plan, after) + 1, {0, newStageS});
    });
}

void PhaseDiagram::removeStage(int stage)
{
    change(tr("Remove a stage"), [stage](SignalPlan& plan) { plan.stages.erase(stageAt(plan, stage)); });
}

void PhaseDiagram::generate()
{
    if (m_set) {
        m_document.apply(tr("Go back to the generated plan"),
                         [this](Project& project, const Bake& /*newest*/) {
                             setSignalPlan(project, *m_town->bake, m_set, std::nullopt);
                         });
    }
}

QString PhaseDiagram::title() const
{
    return m_set ? capitalised(asText(junctionInWords(m_town->level(), m_town->graph(),
                                                      m_town->graph().signalSets[m_set].junctions.front())))
                 : QString();
}

QStringList PhaseDiagram::groups() const
{
    QStringList names;
    for (const SignalGroup& group :
         m_set ? m_town->graph().signalSets[m_set].groups : std::vector<SignalGroup>()) {
        names.append(capitalised(asText(
            describeGroup(m_town->level(), m_town->graph(), group, m_town->bake->settings.rules.driveOn))));
    }
    return names;
}

QVariantList PhaseDiagram::stages() const
{
    QVariantList all;
    for (std::size_t index = 0; index < m_plan.stages.size(); ++index) {
        const SignalStage& stage = m_plan.stages[index];
        const SignalGroups next = m_plan.stages[(index + 1) % m_plan.stages.size()].green;
        QVariantList green;
        QVariantList staysGreen;
        for (std::size_t group = 0; group < m_town->graph().signalSets[m_set].groups.size(); ++group) {
            green.append((stage.green & groupBit(group)) != 0);
            staysGreen.append((stage.green & next & groupBit(group)) != 0);
        }
        all.append(QVariantMap{{"greenS", stage.greenS}, {"green", green}, {"staysGreen", staysGreen}});
    }
    return all;
}

QVariantMap PhaseDiagram::times() const
{
    return {{"amberS", m_plan.amberS},
            {"allRedS", m_plan.allRedS},
            {"offsetS", m_plan.offsetS},
            {"cycleS", m_plan.cycleS()},
            {"actuated", m_plan.actuated}};
}

void PhaseDiagram::draw(const SceneSnapshot& scene, Mesh& mesh) const
{
    if (!m_set || scene.town != m_town || m_pointedGroup < 0 || m_pointedGroup >= groups().size()) {
        return;
    }
    const Graph& graph = m_town->graph();
    const Pen pen{style::light(Light::Green), 0.3, 2};
    for (const TurnId turn : graph.signalSets[m_set].groups[static_cast<std::size_t>(m_pointedGroup)].turns) {
        Lanes(graph).forEachWayThrough(turn, [&](const LaneTurn& way) {
            const Path path = pathOf(Lanes(graph)[way.lane]);
            mesh.line(path, pen);
            drawChevron(mesh, poseAlong(path, path.back().alongM), {pen.colour, 1, 7});
        });
    }
}

} // namespace kerbside::editor
