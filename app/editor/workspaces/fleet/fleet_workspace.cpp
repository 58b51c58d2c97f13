#include "app/editor/workspaces/fleet/fleet_workspace.h"

#include "app/editor/base/wording.h"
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

FleetWorkspace::FleetWorkspace(Document& document, MapCanvas& canvas, LiveFleet& fleet, const Phone& phone)
    : Workspace(tr("Fleet"), "cab", "FleetLayout.qml"), m_scene(canvas.scene()), m_fleet(fleet),
      m_cabDemand(document, {"fleet.requestsPerCabHour"}), m_cars(document, {"traffic.cars"}),
      m_profile(document, {"driver.profile"}), m_driverSettings(document, {"driver."}),
      m_fleetSettings(document, {"fleet."}), m_stress(document), m_congestion(canvas, this, true),
      m_demand(document, canvas, this), m_sizing(document), m_waitMap(document, canvas, fleet, this)
{
    canvas.add(
        LayerDepth::Overlays, [&phone](const SceneSnapshot&, Mesh& mesh) { phone.drawRide(mesh); }, this);
    addStressTest(canvas);
    connect(m_run.cabs(), &RowList::chosen, this, [this](int index) {
        const Row row = m_run.cabs()->row(index);
        m_stress.closeReplay();
        m_scene.jumpTo(row.subject, row.area);
    });
    connect(&m_scene.selection(), &Selection::selectedChanged, this,
            [this] { m_run.cabs()->mark(m_scene.selection().all()); });
    connect(&fleet, &LiveFleet::figuresChanged, this, &FleetWorkspace::showFigures);
    connect(&fleet, &LiveFleet::liveFrameChanged, this, [this] {
        board();
        showRide();
    });
    // This workspace says why the fleet cannot run.
    connect(&fleet, &LiveFleet::halted, this, &Workspace::bringToFront);
    connect(&m_scene, &Scene::followingChanged, this, [this] {
        if (m_riding && !m_scene.following()) {
            setRiding(false);
        }
    });
}

void FleetWorkspace::addStressTest(MapCanvas& canvas)
{
    const auto draw = [this](const SceneSnapshot& scene, Mesh& mesh) {
        m_stress.draw(scene.view, scene.accent, mesh);
    };
    canvas.add(LayerDepth::OverVehicles, draw, this);
    canvas.tools()->add(m_stress);
    connect(&m_stress, &StressBench::changed, this, &Workspace::mapContentChanged);
    connect(m_stress.replayed(), &StressRun::loadedChanged, this, [this] {
        emit mapContentChanged();
        if (&m_scene.playhead()->source() == m_stress.replayed()) {
            m_scene.camera()->show(m_stress.replayed()->area());
            m_scene.playhead()->play(1);
        }
    });
}

MapContent FleetWorkspace::mapContent()
{
    return {.run = m_stress.shown() && m_stress.replayed()->loaded() ? m_stress.replayed() : nullptr};
}

void FleetWorkspace::enter()
{
    m_fleet.setShownBy(this, true);
}

void FleetWorkspace::leave()
{
    m_fleet.setShownBy(this, false);
    setRiding(false);
}

void FleetWorkspace::showFigures()
{
    const FleetFigures& figures = m_fleet.figures();
    m_run.show(m_fleet.town(), m_fleet.frame(), figures);
    m_note = figures.generated == 0
                 ? QString()
                 : tr("The level has no addresses, so rides run between %1 generated along its streets.")
                       .arg(countText(figures.generated));
    m_congestion.show(figures.bake, figures.congestion);
    m_driving.show(drivingRows(figures));
    m_waits.show(waitsPlot(figures.waitsS));
    m_utilisation.show(utilisationPlot(figures.intervals));
    m_decisions.show(decisionsPlot(figures.intervals));
    m_advice.show(advicePlot(figures.intervals));
    emit figuresChanged();
}

void FleetWorkspace::setRiding(bool riding)
{
    m_boarding = riding && !m_riding;
    if (m_boarding) {
        bringToFront();
        m_stress.closeReplay();
        board();
    } else if (!riding && std::exchange(m_riding, false)) {
        m_scene.camera()->turnTo(north);
        emit ridingChanged();
    }
}

void FleetWorkspace::board()
{
    const Table<VehicleId, Sample>& cabs = m_fleet.frame().cabs;
    if (!m_boarding || cabs.empty()) {
        return;
    }
    m_boarding = false;
    if (m_fleet.frame().find(m_scene.vehicle()) == nullptr) {
        const auto hired =
            std::ranges::find_if(cabs, [](const Sample& cab) { return cab.state != RideState::Idle; });
        m_scene.selection().inspect(hired != cabs.end() ? hired->vehicle : VehicleId(0));
    }
    // Any faster, and the map spins too quickly to be read.
    m_scene.playhead()->setRate(std::min(m_scene.playhead()->rate(), 1.0));
    Camera& camera = *m_scene.camera();
    camera.zoomAt(camera.view().sizePx * 0.5, std::max(1.0, ridingPxPerM / camera.view().pxPerM));
    m_scene.setFollowing(true);
    m_riding = true;
    showRide();
    emit ridingChanged();
}

void FleetWorkspace::showRide()
{
    const FleetFrame& frame = m_fleet.frame();
    if (!m_riding || frame.find(frame.watched) == nullptr) {
        return;
    }
    const Sample& cab = *frame.find(frame.watched);
    m_scene.camera()->turnTo(direction(cab.heading));
    m_dashboard = {{"name", asText(frame.nameOf(cab.vehicle))},
                   {"speed", speedText(std::abs(cab.speedMps))},
                   {"limit", speedText(frame.limitMps)},
                   {"share", frame.limitMps > 0 ? std::abs(cab.speedMps) / frame.limitMps : 0},
                   {"aim", aimText(cab, frame.aim)}};
    m_heightAhead.show(heightAheadPlot(frame.pathAhead));
    emit dashboardChanged();
}

} // namespace kerbside::editor
