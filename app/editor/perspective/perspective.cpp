#include "app/editor/perspective/perspective.h"

#include "app/editor/base/wording.h"
#include "app/editor/perspective/daylight.h"
#include "app/editor/perspective/driver_aids.h"
#include "core/runtime/base/angles.h"

#include <algorithm>

namespace kerbside::editor {
namespace {

/// A dome round the eye. Below the horizon it is all haze, into which the land fades.
void addSky(Solids& picture, Vec3 eye)
{
    constexpr int sides = 12;
    constexpr double radiusM = 1000;
    constexpr std::array<std::pair<double, Colour>, 5> bands{{{-90, daylight::haze},
                                                              {1, daylight::haze},
                                                              {9, daylight::lowSky},
                                                              {40, daylight::highSky},
                                                              {90, daylight::highSky}}};
    const auto corner = [eye](int side, double degrees) {
        const Vec2 rising = direction(fromDegrees(degrees)) * radiusM;
        return eye + atHeight(direction(2 * pi * side / sides) * rising.x, rising.y);
    };
    for (std::size_t band = 1; band < bands.size(); ++band) {
        const auto& [low, lowColour] = bands.at(band - 1);
        const auto& [high, highColour] = bands.at(band);
        for (int side = 0; side < sides; ++side) {
            picture.blend(
                {corner(side, low), corner(side + 1, low), corner(side + 1, high), corner(side, high)},
                lowColour, highColour, Coat::Sky);
        }
    }
}

} // namespace

Perspective::Perspective(Scene& scene, LiveFleet& fleet) : m_scene(scene), m_fleet(fleet)
{
    const auto redraw = [this] {
        m_fleet.setShownBy(this, m_shown && &m_scene.playhead()->source() == &m_fleet);
        if (m_shown) {
            chooseVehicle();
            emit changed();
        }
    };
    connect(scene.playhead(), &Playhead::sourceChanged, this, [this] { m_ridden = {}; });
    connect(scene.playhead(), &Playhead::sourceChanged, this, redraw, Qt::QueuedConnection);
    connect(scene.playhead(), &Playhead::frameChanged, this, redraw);
    connect(&scene, &Scene::townChanged, this, &Perspective::changed);
    connect(scene.camera(), &Camera::moved, this, &Perspective::changed);
    connect(&scene.selection(), &Selection::selectedChanged, this, [this] {
        m_ridden = m_scene.vehicle() ? m_scene.vehicle() : m_ridden;
        emit changed();
    });
    connect(&scene, &Scene::momentChosen, this, &Perspective::frameMoment);
    connect(&m_tiles.job(), &BackgroundJob::ended, this, &Perspective::changed);
    connect(this, &Perspective::settingsChanged, this, redraw);
}

void Perspective::setShown(bool shown)
{
    if (std::exchange(m_shown, shown) != shown) {
        // Any faster, and the street goes by too quickly to be seen.
        if (shown && m_viewpoint != Orbit) {
            m_scene.playhead()->setRate(std::min(m_scene.playhead()->rate(), 1.0));
        }
        emit settingsChanged();
    }
}

void Perspective::setViewpoint(Viewpoint viewpoint)
{
    const Sample* vehicle = m_scene.frame().find(m_ridden);
    if (viewpoint == Orbit && m_viewpoint != Orbit && vehicle != nullptr) {
        m_rig.takeOver(m_eye, vehicle->pos);
        m_scene.selection().select(m_ridden);
        m_scene.setFollowing(true);
    }
    m_rig.faceForwards();
    m_viewpoint = viewpoint;
    emit settingsChanged();
}

void Perspective::showAlone(Viewpoint viewpoint)
{
    m_alone = true;
    setViewpoint(viewpoint);
    setShown(true);
}

void Perspective::rideBookedCab()
{
    if (const VehicleId cab = m_scene.frame().booking.cab) {
        m_scene.selection().select(cab);
        m_scene.setFollowing(true);
        setViewpoint(BackSeat);
        setShown(true);
    }
}

/// The booked cab, or else one with a passenger or a job, or else the first.
void Perspective::chooseVehicle()
{
    const FleetFrame& frame = m_scene.frame();
    const bool isKnown = m_ridden && (!frame.roster || frame.roster->names.contains(m_ridden));
    if (m_viewpoint == Orbit || isKnown || frame.cabs.empty()) {
        return;
    }
    const auto interest = [&frame](const Sample& one) {
        return std::tuple(one.vehicle == frame.booking.cab, one.state == RideState::Riding,
                          one.state != RideState::Idle);
    };
    m_ridden = std::ranges::max_element(frame.cabs, {}, interest)->vehicle;
    m_scene.selection().select(m_ridden);
    m_scene.setFollowing(true);
}

void Perspective::frameMoment(bool opens)
{
    if (m_shown || opens) {
        m_viewpoint = Orbit;
        m_shown = true;
        m_mustFrame = true;
        emit settingsChanged();
    }
}

void Perspective::drag(Vec2 byPx)
{
    if (m_viewpoint == BackSeat) {
        m_rig.turnHead(byPx * (1 / m_eye.focalPx));
    } else {
        constexpr double radiansPerPx = 0.006;
        setViewpoint(Orbit);
        m_rig.turnOrbit(byPx * -radiansPerPx);
    }
    emit changed();
}

void Perspective::pan(Vec2 byPx)
{
    if (m_viewpoint == Orbit) {
        const Vec2 ahead = m_eye.axes.forward.xy().unit();
        const Vec2 byM = (ahead.left() * byPx.x + ahead * byPx.y) * (m_rig.orbitM() / m_eye.focalPx);
        m_scene.setFollowing(false);
        m_scene.camera()->track(m_scene.camera()->view().centre + byM);
    }
}

void Perspective::zoom(double factor)
{
    if (m_viewpoint != BackSeat) {
        setViewpoint(Orbit);
        m_rig.zoom(factor);
    }
}

void Perspective::faceForwards()
{
    m_rig.faceForwards();
    emit changed();
}

void Perspective::selectAt(Vec2 pixel)
{
    constexpr double reachM = 1.6;
    constexpr double leastReachPx = 10;
    VehicleId nearest;
    double nearestM = m_eye.farM;
    for (const Sample& one : m_scene.frame().cabs) {
        const Vec3 middle = one.pos + upBy(0.7);
        const double aheadM = m_eye.seen(middle).x;
        const std::optional<Vec2> seen = m_eye.pixelOf(middle);
        const bool isOwn = m_viewpoint == BackSeat && one.vehicle == m_ridden;
        if (seen && !isOwn && aheadM < nearestM &&
            distance(*seen, pixel) < std::max(reachM * m_eye.focalPx / aheadM, leastReachPx)) {
            nearest = one.vehicle;
            nearestM = aheadM;
        }
    }
    if (nearest) {
        m_scene.selection().inspect(nearest);
        m_scene.setFollowing(true);
    }
}

/// The followed vehicle, or else the middle of the map, so that the two views pan together.
Vec3 Perspective::orbitCentre(const std::optional<PosedVehicle>& vehicle) const
{
    if (vehicle && m_scene.following()) {
        return vehicle->sample.pos + upBy(0.8) + m_rig.framingShift();
    }
    const Vec2 centre = m_scene.camera()->view().centre;
    const Landscape* landscape = m_tiles.landscapeOf(m_scene.town());
    return atHeight(centre, (landscape != nullptr ? landscape->landAt(centre) : 0) + 0.8);
}

std::optional<Perspective::Picture> Perspective::compose(Vec2 sizePx)
{
    const TownPtr& town = m_scene.town();
    if (!town) {
        return std::nullopt;
    }
    const FleetFrame& frame = m_scene.frame();
    const Landscape* landscape = m_tiles.landscapeOf(town);
    const Sample* sample = frame.find(m_ridden);
    const std::optional<PosedVehicle> vehicle =
        sample != nullptr ? std::optional(m_vehicles.pose(town, landscape, frame, *sample)) : std::nullopt;
    if (m_mustFrame && vehicle && landscape != nullptr && std::abs(frame.t - m_scene.playhead()->t()) < 0.5) {
        m_mustFrame = false;
        m_rig.frame(*vehicle, *landscape);
    }
    const bool isInside = vehicle && m_viewpoint == BackSeat;
    if (!vehicle || m_viewpoint == Orbit) {
        m_eye = m_rig.inOrbit(orbitCentre(vehicle), sizePx);
    } else {
        m_eye = isInside ? m_rig.fromBackSeat(vehicle->look, sizePx)
                         : m_rig.fromBehind(vehicle->look, frame.t, sizePx);
    }
    m_tiles.prepare(town, m_eye);
    showCaption(vehicle);

    // The nearest things come first, so that what they hide is not shaded.
    Solids picture(m_eye.pos());
    if (isInside) {
        addInterior(picture, vehicle->look, town->bake->settings.rules.driveOn);
    }
    m_vehicles.addVehicles(picture, m_eye, town, landscape, frame, isInside ? m_ridden : VehicleId());
    if (landscape != nullptr) {
        addAids(picture, *landscape, vehicle);
        addSignals(picture, m_eye, *landscape, frame.lights);
    }
    m_tiles.addTo(picture, m_eye);
    addSky(picture, m_eye.pos());
    return Picture{m_eye, std::move(picture)};
}

void Perspective::addAids(Solids& picture, const Landscape& landscape,
                          const std::optional<PosedVehicle>& vehicle) const
{
    const Bake& bake = *landscape.town->bake;
    const FleetFrame& frame = m_scene.frame();
    const auto* place = std::get_if<PlaceId>(&m_scene.selection().selected());
    if (const std::optional<RideStop> stop = place != nullptr ? rideStopAt(bake, *place) : frame.rideStop) {
        addRideStop(picture, landscape, *stop);
    }
    if (!vehicle || vehicle->reading.waypoint == nullptr) {
        return;
    }
    if (m_viewpoint != BackSeat &&
        vehicle->reading.believed.z - vehicle->sample.pos.z > bake.settings.review.heightM / 2) {
        addOutline(picture, m_eye, vehicle->look.body, vehicle->look, style::error);
    }
    if (m_showsLane) {
        addBelief(picture, m_eye, bake, frame, *vehicle);
    }
    if (m_showsAim) {
        addAim(picture, bake, frame, *vehicle);
    }
    if (m_showsProbe) {
        addProbe(picture, landscape, *vehicle);
    }
}

void Perspective::showCaption(const std::optional<PosedVehicle>& vehicle)
{
    QString caption;
    if (vehicle) {
        const double aboveM = vehicle->sample.pos.z - vehicle->reading.believed.z;
        caption = asText(m_scene.frame().nameOf(m_ridden)) + QStringLiteral(" · ") +
                  speedText(std::abs(vehicle->sample.speedMps));
        if (vehicle->reading.errorM >= 1) {
            caption += tr(" · %1 from its lane").arg(lengthText(vehicle->reading.errorM));
        }
        if (std::abs(aboveM) >= 0.5 && vehicle->reading.errorM < 10) {
            caption += (aboveM > 0 ? tr(" · %1 above its lane") : tr(" · %1 below its lane"))
                           .arg(lengthText(std::abs(aboveM)));
        }
    } else if (m_viewpoint != Orbit) {
        caption = m_ridden ? tr("%1 is not in the run just now").arg(asText(m_scene.frame().nameOf(m_ridden)))
                           : tr("There is no vehicle to ride with");
    }
    if (std::exchange(m_caption, caption) != caption) {
        emit captionChanged();
    }
}

} // namespace kerbside::editor
