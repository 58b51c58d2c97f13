#include "app/editor/perspective/camera_rig.h"

#include "core/runtime/base/angles.h"

#include <algorithm>

namespace kerbside::editor {
namespace {

constexpr double streetFarM = 420;
constexpr double furthestM = 1300;
constexpr double seatFieldDeg = 76;
constexpr double fieldDeg = 66;

} // namespace

Eye CameraRig::fromBackSeat(const VehicleLook& vehicle, Vec2 sizePx) const
{
    // The head turns on the body's axes, so the picture pitches and rolls with the vehicle.
    Eye eye =
        Eye::looking({}, atHeight(direction(m_head.x), std::tan(m_head.y)), sizePx, seatFieldDeg, streetFarM);
    const Placement& body = vehicle.body;
    eye.axes = {body(vehicle.backSeat()), body(eye.axes.forward) - body.origin,
                body(eye.axes.left) - body.origin, body(eye.axes.up) - body.origin};
    return eye;
}

Eye CameraRig::fromBehind(const VehicleLook& vehicle, double t, Vec2 sizePx)
{
    const double ropeM = 4.5 + vehicle.size.lengthM;
    const Vec3 pos = vehicle.body.origin;
    const bool isTowed = m_tow && t >= m_tow->t && t - m_tow->t < 1 &&
                         distance(m_tow->eye, pos.xy()) < 3 * ropeM &&
                         distance(m_tow->eye, pos.xy()) > ropeM / 3;
    const Vec2 back = isTowed ? (m_tow->eye - pos.xy()).unit() : -vehicle.body.forward.xy().unit();
    m_tow = {pos.xy() + back * ropeM, t};
    const double slope = vehicle.body.forward.z * back.dot(vehicle.body.forward.xy());
    return Eye::looking(atHeight(m_tow->eye, pos.z + slope * ropeM + vehicle.heightM() + 1.9),
                        pos + upBy(vehicle.heightM() + 0.4), sizePx, fieldDeg, streetFarM);
}

Vec3 CameraRig::orbitOffset() const
{
    return atHeight(direction(m_bearing) * std::cos(m_elevation), std::sin(m_elevation)) * m_orbitM;
}

Eye CameraRig::inOrbit(Vec3 centre, Vec2 sizePx) const
{
    return Eye::looking(centre + orbitOffset(), centre, sizePx, fieldDeg,
                        std::min(streetFarM + 2 * m_orbitM, furthestM));
}

void CameraRig::turnHead(Vec2 by)
{
    m_head = {wrapAngle(m_head.x + by.x), std::clamp(m_head.y + by.y, -0.7, 0.7)};
}

void CameraRig::turnOrbit(Vec2 by)
{
    m_bearing = wrapAngle(m_bearing + by.x);
    m_elevation = std::clamp(m_elevation - by.y, 0.02, 1.5);
}

void CameraRig::zoom(double factor)
{
    m_orbitM = std::clamp(m_orbitM / factor, 4.0, furthestM / 2.5);
}

void CameraRig::takeOver(const Eye& eye, Vec3 centre)
{
    constexpr double leastM = 10;
    const Vec3 away = eye.pos() - centre;
    m_bearing = (-eye.axes.forward.xy()).heading();
    m_elevation = std::max(std::atan2(away.z, away.xy().length()), 0.3);
    m_orbitM = std::max(away.length(), leastM);
    m_framingShift = {};
}

void CameraRig::frame(const PosedVehicle& vehicle, const Landscape& landscape)
{
    constexpr double mostApartM = 50;
    const Vec3 pos = vehicle.sample.pos + upBy(0.8);
    const Vec3 apart = vehicle.reading.believed - vehicle.sample.pos;
    const double apartM = std::min(apart.length(), mostApartM);
    const bool isOfHeight = std::abs(apart.z) > 0.5 && apart.xy().length() < 10;
    m_framingShift = apart * (apartM / 2 / std::max(apart.length(), 1e-6));
    m_orbitM = 9 + 1.6 * vehicle.look.size.lengthM + 1.3 * apartM;

    // A height shows from low down and side on, on the side to which the vehicle has left its lane.
    const Vec2 across = (apart.xy().length() > 10 ? apart.xy().unit() : vehicle.reading.forward).left();
    const double sideOn = (across.dot(apart.xy()) > 0 ? -across : across).heading();
    const auto isClear = [&] {
        const Vec3 eye = pos + m_framingShift + orbitOffset();
        const int steps = static_cast<int>(m_orbitM / 0.7);
        for (int step = 4; step <= steps; ++step) {
            if (landscape.isSolidAt(mix(pos, eye, static_cast<double>(step) / steps))) {
                return false;
            }
        }
        return true;
    };
    for (const double elevation : {isOfHeight ? 0.12 : 0.45, isOfHeight ? 0.3 : 0.7, 1.1}) {
        m_elevation = elevation;
        for (const double turn :
             {0.35, -0.35, pi + 0.35, pi - 0.35, 0.9, -0.9, pi + 0.9, pi - 0.9, pi / 2, -pi / 2}) {
            m_bearing = wrapAngle(sideOn + turn);
            if (isClear()) {
                return;
            }
        }
    }
}

} // namespace kerbside::editor
