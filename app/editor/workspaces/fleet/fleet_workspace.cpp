#include "app/editor/workspaces/fleet/fleet_workspace.h"

#include "app/editor/base/wording.h"
#include "app/editor/editor.h"
#include "app/editor/workspaces/fleet/fleet_plots.h"
#include "core/base/units.h"

#include <algorithm>

namespace kerbside::editor {
namespace {

/// Near enough to see the front wheels turn, with the next junction in view.
constexpr double ridingPxPerM = 7;
constexpr Vec2 north{0, 1};

/// "6.2 m ahead, 12° left".
QString aimText(const Sample& cab, Vec3 aim)
{
    const Vec2 away = (aim - cab.pos).xy();
    const double degrees = std::round(toDegrees(angleBetween(direction(cab.heading), away)));
    const QString side = degrees > 0 ? FleetWorkspace::tr("%1° left") : FleetWorkspace::tr("%1° right");
    return lengthText(away.length()) + ", " +
           (degrees == 0 ? FleetWorkspace::tr("dead ahead") : side.arg(std::abs(degrees)));
}

} // namespace

FleetWorkspace::FleetWorkspace(Editor& editor)
    : m_editor(editor), m_demand(*editor.document(), "fleet.requestsPerCabHour"),
      m_profile(*editor.document(), "driver.profile"), m_driverSettings(*editor.document(), "driver."),
      m_fleetSettings(*editor.document(), "fleet.")
{
    connect(editor.fleet(), &LiveFleet::figuresChanged, this, &FleetWorkspace::showFigures);
    connect(editor.fleet(), &LiveFleet::frameChanged, this, &FleetWorkspace::showRide);
    const auto alightIfLeft = [this] {
        setRiding(m_riding && m_editor.following() && m_editor.workspace() == Editor::Fleet);
    };
    connect(&editor, &Editor::followingChanged, this, alightIfLeft);
    connect(&editor, &Editor::workspaceChanged, this, alightIfLeft);
}

void FleetWorkspace::showFigures()
{
    const FleetFigures& figures = m_editor.fleet()->figures();
    m_note = figures.generated == 0
                 ? QString()
                 : tr("The level has no addresses, so rides run between %1 generated along its streets.")
                       .arg(countText(figures.generated));
    m_driving.show(drivingRows(figures));
    m_waits.show(waitsPlot(figures.waitsS));
    m_utilisation.show(utilisationPlot(figures.intervals));
    m_decisions.show(decisionsPlot(figures.intervals));
    m_advice.show(advicePlot(figures.intervals));
    emit figuresChanged();
}

void FleetWorkspace::setRiding(bool riding)
{
    if (riding == m_riding || (riding && !board())) {
        return;
    }
    m_riding = riding;
    if (!riding) {
        m_editor.camera()->turnTo(north);
    }
    showRide();
    emit ridingChanged();
}

bool FleetWorkspace::board()
{
    LiveFleet& fleet = *m_editor.fleet();
    const Table<VehicleId, Sample>& cabs = fleet.frame().cabs;
    m_editor.setWorkspace(Editor::Fleet);
    if (cabs.empty()) {
        return false;
    }
    const auto* selected = std::get_if<VehicleId>(&m_editor.selection().selected());
    if (selected == nullptr || !cabs.contains(*selected)) {
        const auto hired =
            std::ranges::find_if(cabs, [](const Sample& cab) { return cab.state != RideState::Idle; });
        m_editor.select(hired != cabs.end() ? hired->vehicle : VehicleId(0));
    }
    // Any faster, and the map spins too quickly to be read.
    fleet.setSpeed(std::min(fleet.speed(), static_cast<int>(LiveFleet::speedNames().indexOf("1×"))));
    Camera& camera = *m_editor.camera();
    camera.zoomAt(camera.view().sizePx * 0.5, std::max(1.0, ridingPxPerM / camera.view().pxPerM));
    m_editor.setFollowing(false);
    m_editor.setFollowing(true);
    return true;
}

void FleetWorkspace::showRide()
{
    const FleetFrame& frame = m_editor.fleet()->frame();
    if (!m_riding || !frame.cabs.contains(frame.watched)) {
        return;
    }
    const Sample& cab = frame.cabs[frame.watched];
    m_editor.camera()->turnTo(direction(cab.heading));
    m_dashboard = {{"name", asText(frame.nameOf(cab.vehicle))},
                   {"speed", speedText(std::abs(cab.speedMps))},
                   {"limit", speedText(frame.limitMps)},
                   {"share", frame.limitMps > 0 ? std::abs(cab.speedMps) / frame.limitMps : 0},
                   {"aim", aimText(cab, frame.aim)}};
    m_heightAhead.show(heightAheadPlot(frame.pathAhead));
    emit dashboardChanged();
}

} // namespace kerbside::editor
