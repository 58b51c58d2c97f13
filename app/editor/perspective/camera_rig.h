// Places the eye: in the back seat, behind a vehicle, or in orbit round a point.
#pragma once

#include "app/editor/perspective/eye.h"
#include "app/editor/perspective/fleet_solids.h"

namespace kerbside::editor {

class CameraRig {
public:
    Eye fromBackSeat(const VehicleLook& vehicle, Vec2 sizePx) const;
    /// The eye is towed by the vehicle's position and not its heading, so a spin or a body that points
    /// sideways shows.
    Eye fromBehind(const VehicleLook& vehicle, double t, Vec2 sizePx);
    Eye inOrbit(Vec3 centre, Vec2 sizePx) const;

    /// Both are in radians, to the left and upwards.
    void turnHead(Vec2 by);
    void faceForwards() { m_head = {}; }
    void turnOrbit(Vec2 by);
    void zoom(double factor);
    /// Has the orbit start where an eye is now.
    void takeOver(const Eye& eye, Vec3 centre);

    /// Puts the orbit where both a vehicle and its belief show, with nothing in between.
    void frame(const PosedVehicle& vehicle, const Landscape& landscape);
    /// What `frame` added to the vehicle's position to give the orbit's centre.
    Vec3 framingShift() const { return m_framingShift; }
    double orbitM() const { return m_orbitM; }

private:
    struct Tow {
        Vec2 eye;
        double t = 0;
    };

    Vec3 orbitOffset() const;

    Vec2 m_head;
    std::optional<Tow> m_tow;
    /// From the centre to the eye.
    double m_bearing = -2;
    double m_elevation = 0.5;
    double m_orbitM = 60;
    Vec3 m_framingShift;
};

} // namespace kerbside::editor
