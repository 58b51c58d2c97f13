#include "app/editor/workspaces/review/review_tool.h"

#include "app/editor/base/wording.h"

#include <algorithm>

namespace kerbside::editor {
namespace {

constexpr double reachPx = 10;

} // namespace

QString ReviewTool::hint() const
{
    return QObject::tr("On the timeline, drag to scrub, scroll to zoom and Shift-drag to loop");
}

Qt::CursorShape ReviewTool::cursor() const
{
    const bool onNothing = m_note.isEmpty() && m_workspace.scene()->selection().hovered() == Subject();
    return onNothing ? Qt::ArrowCursor : Qt::PointingHandCursor;
}

VehicleId ReviewTool::vehicleAt(const Pointer& pointer) const
{
    double nearestM = std::max(pointer.metres(reachPx), town().bake->settings.cab.lengthM / 2);
    VehicleId nearest;
    for (const Sample& cab : m_workspace.scene()->frame().cabs) {
        if (const double awayM = distance(cab.pos.xy(), pointer.spot()); awayM < nearestM) {
            nearestM = awayM;
            nearest = cab.vehicle;
        }
    }
    return nearest;
}

const Incident* ReviewTool::incidentAt(const Pointer& pointer) const
{
    double nearestM = pointer.metres(reachPx);
    const Incident* nearest = nullptr;
    for (const Incident* incident : m_workspace.lists()->listed()) {
        if (const double awayM = distance(incident->pos.xy(), pointer.spot()); awayM < nearestM) {
            nearestM = awayM;
            nearest = incident;
        }
    }
    return nearest;
}

const Jolt* ReviewTool::joltAt(const Pointer& pointer) const
{
    const std::span<const Jolt> jolts = m_workspace.jolts();
    const auto awayM = [&pointer](const Jolt& jolt) { return distance(jolt.pos.xy(), pointer.spot()); };
    const auto nearest = std::ranges::min_element(jolts, {}, awayM);
    return nearest != jolts.end() && awayM(*nearest) < pointer.metres(reachPx) ? &*nearest : nullptr;
}

void ReviewTool::hover(const Pointer& pointer)
{
    const VehicleId vehicle = vehicleAt(pointer);
    const Incident* incident = vehicle ? nullptr : incidentAt(pointer);
    m_note = incident != nullptr ? asText(incident->message) : QString();
    if (const Jolt* jolt = vehicle || incident != nullptr ? nullptr : joltAt(pointer)) {
        const RunReport& report = m_workspace.reviewed().first->report;
        m_note =
            QObject::tr("%1 of %2 m/s² in %3, at %4")
                .arg(asText(joltNames.at(static_cast<std::size_t>(jolt->kind))), numberText(jolt->mps2, 1),
                     asText(report.facts.names[jolt->vehicle]), asText(report.clock(jolt->t)));
    }
    m_workspace.scene()->selection().hover(vehicle ? Subject(vehicle) : Subject());
}

void ReviewTool::click(const Pointer& pointer)
{
    const VehicleId vehicle = vehicleAt(pointer);
    if (const Incident* incident = vehicle ? nullptr : incidentAt(pointer)) {
        m_workspace.chooseIncident(*incident);
    } else if (const Jolt* jolt = vehicle ? nullptr : joltAt(pointer)) {
        m_workspace.showMoment(jolt->vehicle, jolt->t, jolt->pos);
    } else {
        m_workspace.chooseVehicle(vehicle);
    }
}

bool ReviewTool::key(int key)
{
    if (key == Qt::Key_Escape) {
        m_workspace.chooseNothing();
    }
    return key == Qt::Key_Escape;
}

} // namespace kerbside::editor
