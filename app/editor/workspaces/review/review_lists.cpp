#include "app/editor/workspaces/review/review_lists.h"

#include "app/editor/base/setting_names.h"
#include "app/editor/base/wording.h"
#include "app/editor/scene/camera.h"
#include "app/editor/workspaces/review/review_rows.h"
#include "app/editor/workspaces/review/review_workspace.h"
#include "core/base/text.h"
#include "core/report/run_figures.h"

#include <algorithm>

namespace kerbside::editor {

ReviewLists::ReviewLists(ReviewWorkspace& workspace, Document& document, Camera& camera)
    : m_workspace(workspace), m_camera(camera), m_limits(document, {"review."}),
      m_logSettings(document, {"log."})
{
    m_heatKey.show(heatKeyRows());
    m_joltKey.show(joltKeyRows());
    m_stateKey.show(stateKeyRows());
    connect(&workspace, &ReviewWorkspace::runsChanged, this, &ReviewLists::showRuns);
    connect(&workspace, &ReviewWorkspace::momentChanged, this, &ReviewLists::showVehicle);
    connect(&workspace, &ReviewWorkspace::choiceChanged, this, [this] {
        m_edge = {};
        showChoice();
    });
    connect(&m_incidents, &RowList::chosen, this,
            [this](int row) { m_workspace.chooseIncident(*m_listed.at(static_cast<std::size_t>(row))); });
    connect(&m_edges, &RowList::chosen, this, &ReviewLists::chooseEdge);
    connect(&m_vehicles, &RowList::chosen, this, [this](int row) {
        m_workspace.followVehicle(static_cast<int>(std::get<VehicleId>(m_vehicles.row(row).subject).index()));
    });
}

void ReviewLists::showRuns()
{
    const Reviewed& reviewed = m_workspace.reviewed();
    if (!m_run || !reviewed.first || m_run->report.bake->graph != reviewed.first->report.bake->graph) {
        m_edge = {};
    }
    m_run = reviewed.first;
    m_edges.show(worstEdgeRows(m_run));
    m_vehicles.show(worstVehicleRows(m_run));
    m_strips.show(stripRows(m_run));
    m_figures = figureList(reviewed);
    std::vector<std::string> notes = m_run ? m_run->report.facts.notes : std::vector<std::string>();
    if (reviewed.second) {
        for (const std::string& note : reviewed.second->report.facts.notes) {
            notes.push_back(reviewed.second->report.facts.title + ": " + note);
        }
    }
    m_notes = asText(joined(notes, "\n\n"));
    listIncidents();
}

void ReviewLists::listKinds()
{
    // The kind that is chosen stays on offer, so that the list can show that a fix has got rid of it.
    std::vector<std::string> kinds{""};
    QStringList names{tr("Every kind")};
    for (const std::string_view kind : incidentKinds) {
        if (kind == m_kind ||
            (m_run && std::ranges::count(m_run->report.incidents, kind, &Incident::kind) > 0)) {
            kinds.emplace_back(kind);
            names.append(asText(incidentTitle(kinds.back())));
        }
    }
    if (kinds != m_kinds) {
        m_kinds = kinds;
        m_kindNames = names;
        emit kindsChanged();
    }
}

void ReviewLists::listIncidents()
{
    m_listed.clear();
    if (m_run) {
        for (const Incident& incident : m_run->report.incidents) {
            if (m_kind.empty() || incident.kind == m_kind) {
                m_listed.push_back(&incident);
            }
        }
    }
    m_incidents.show(listedIncidentRows(m_run, m_listed));
    listKinds();
    showChoice();
}

void ReviewLists::showChoice()
{
    const Reviewed& reviewed = m_workspace.reviewed();
    const Subject chosen = reviewed.vehicle ? Subject(reviewed.vehicle) : Subject();
    m_vehicles.mark({chosen});
    m_strips.mark({chosen});
    const Incident* incident = chosenIncident();
    m_incidentFacts.show(incident != nullptr ? incidentFactRows(reviewed.first->report, *incident) : Rows());
    showVehicle();
    emit changed();
}

void ReviewLists::showVehicle()
{
    const Reviewed& reviewed = m_workspace.reviewed();
    m_vehicleFacts.show(
        reviewed.first && reviewed.vehicle
            ? vehicleFactRows(reviewed.first->report, reviewed.vehicle, m_workspace.whereabouts())
            : Rows());
}

void ReviewLists::chooseEdge(int row)
{
    const ShownRunPtr run = m_run;
    const EdgeId edge = run->report.worstEdges().at(static_cast<std::size_t>(row));
    m_workspace.chooseVehicle(run->report.edges[edge].worstVehicle);
    m_workspace.playhead()->seek(run->report.edges[edge].worstT);
    m_edge = edge;
    Box area;
    for (const Waypoint& point : run->report.bake->graph->edges[edge].lane.waypoints) {
        area.include(point.pos.xy());
    }
    m_camera.show(area);
    emit changed();
}

void ReviewLists::stepIncident(int direction)
{
    const double t = m_workspace.playhead()->t();
    const auto timeOf = [](const Incident* incident) { return incident->t; };
    const int chosen = incidentRow();
    if (chosen >= 0 && std::abs(chosenIncident()->t - t) < 1e-3) {
        // Several may begin at one moment.
        m_incidents.choose(chosen + direction);
    } else if (direction > 0) {
        m_incidents.choose(
            static_cast<int>(std::ranges::lower_bound(m_listed, t, {}, timeOf) - m_listed.begin()));
    } else {
        m_incidents.choose(
            static_cast<int>(std::ranges::lower_bound(m_listed, t, {}, timeOf) - m_listed.begin()) - 1);
    }
}

int ReviewLists::kind() const
{
    return static_cast<int>(std::ranges::find(m_kinds, m_kind) - m_kinds.begin());
}

void ReviewLists::setKind(int kind)
{
    if (kind >= 0 && kind < m_kindNames.size()) {
        m_kind = m_kinds[static_cast<std::size_t>(kind)];
        listIncidents();
        emit kindsChanged();
    }
}

int ReviewLists::incidentRow() const
{
    const Incident* chosen = m_workspace.incident();
    const auto found = std::ranges::find_if(m_listed, [chosen](const Incident* listed) {
        return chosen != nullptr && listed->vehicle == chosen->vehicle &&
               std::abs(listed->t - chosen->t) < 1e-3 && listed->kind == chosen->kind;
    });
    return found == m_listed.end() ? -1 : static_cast<int>(found - m_listed.begin());
}

const Incident* ReviewLists::chosenIncident() const
{
    const int row = incidentRow();
    return row < 0 ? nullptr : m_listed[static_cast<std::size_t>(row)];
}

int ReviewLists::vehicleRow() const
{
    const VehicleId vehicle = m_workspace.reviewed().vehicle;
    return vehicle ? static_cast<int>(vehicle.index()) : -1;
}

QVariantMap ReviewLists::incident() const
{
    const Incident chosen = chosenIncident() != nullptr ? *chosenIncident() : Incident();
    return {{"title", asText(incidentTitle(chosen.kind))},
            {"message", asText(chosen.message)},
            {"cause", sentence(chosen.cause)},
            {"fix", sentence(chosen.fix)}};
}

QString ReviewLists::vehicleName() const
{
    const Reviewed& reviewed = m_workspace.reviewed();
    return reviewed.first && reviewed.vehicle ? asText(reviewed.first->report.facts.names[reviewed.vehicle])
                                              : QString();
}

} // namespace kerbside::editor
