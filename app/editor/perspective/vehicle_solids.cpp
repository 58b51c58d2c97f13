#include "app/editor/perspective/vehicle_solids.h"

#include "app/editor/perspective/daylight.h"
#include "core/runtime/base/angles.h"

namespace kerbside::editor {
namespace {

constexpr double sillM = 0.24;
/// Longer vehicles than these are drawn as vans, and as buses.
constexpr double longestCarM = 5.1;
constexpr double longestVanM = 7.5;

/// A cross-section of a body. `x` is a share of the length from the middle, and `side` of the half width.
struct Rib {
    double x = 0;
    double side = 1;
    double lowM = sillM;
    double highM = 0;
};

/// The glasshouse, by the same shares: its foot on the waist, and its roof.
struct Cabin {
    double rear = 0;
    double front = 0;
    double roofRear = 0;
    double roofFront = 0;
    double roofSide = 0;
};

struct Shape {
    double waistM = 0;
    double roofM = 0;
    double wheelM = 0;
    Cabin cabin;
    std::array<Rib, 6> ribs;
};

constexpr Shape carShape{0.92,
                         1.46,
                         0.33,
                         {-0.4, 0.22, -0.27, 0.06, 0.76},
                         {{{-0.5, 0.88, 0.36, 0.8},
                           {-0.47, 0.98, sillM, 0.91},
                           {-0.4, 1, sillM, 0.92},
                           {0.22, 1, sillM, 0.92},
                           {0.45, 0.96, sillM, 0.8},
                           {0.5, 0.82, 0.32, 0.66}}}};
constexpr Shape vanShape{1.2,
                         2.05,
                         0.36,
                         {-0.49, 0.33, -0.48, 0.2, 0.88},
                         {{{-0.5, 0.96, 0.36, 1.15},
                           {-0.49, 1, sillM, 1.2},
                           {0, 1, sillM, 1.2},
                           {0.33, 1, sillM, 1.2},
                           {0.47, 0.97, sillM, 0.98},
                           {0.5, 0.88, 0.34, 0.82}}}};
constexpr Shape busShape{1.45,
                         2.9,
                         0.48,
                         {-0.497, 0.497, -0.495, 0.485, 0.95},
                         {{{-0.5, 0.97, 0.34, 1.45},
                           {-0.49, 1, 0.3, 1.45},
                           {0, 1, 0.3, 1.45},
                           {0.3, 1, 0.3, 1.45},
                           {0.49, 1, 0.3, 1.45},
                           {0.5, 0.97, 0.34, 1.45}}}};

const Shape& shapeOf(const CabSettings& size)
{
    if (size.lengthM <= longestCarM) {
        return carShape;
    }
    return size.lengthM <= longestVanM ? vanShape : busShape;
}

/// Builds one vehicle on its own axes.
class Coachwork {
public:
    Coachwork(Solids& picture, const VehicleLook& vehicle)
        : m_picture(picture), m_vehicle(vehicle), m_shape(shapeOf(vehicle.size))
    {
    }

    /// From one rib on, so that the bonnet can be drawn alone.
    void addBody(std::size_t firstRib) const
    {
        const Colour colour = m_vehicle.colour;
        for (std::size_t index = firstRib + 1; index < m_shape.ribs.size(); ++index) {
            const Rib& rear = m_shape.ribs.at(index - 1);
            const Rib& front = m_shape.ribs.at(index);
            m_picture.face({at(rear.x, rear.side, rear.highM), at(rear.x, -rear.side, rear.highM),
                            at(front.x, -front.side, front.highM), at(front.x, front.side, front.highM)},
                           colour);
            for (const double side : {-1.0, 1.0}) {
                m_picture.face(
                    {at(rear.x, side * rear.side, rear.lowM), at(front.x, side * front.side, front.lowM),
                     at(front.x, side * front.side, front.highM), at(rear.x, side * rear.side, rear.highM)},
                    colour);
            }
        }
        for (const Rib& end : {m_shape.ribs.front(), m_shape.ribs.back()}) {
            m_picture.face({at(end.x, end.side, end.lowM), at(end.x, -end.side, end.lowM),
                            at(end.x, -end.side, end.highM), at(end.x, end.side, end.highM)},
                           colour);
        }
    }

    void addCabin(bool isNear) const
    {
        const std::array<Vec3, 5> foot = cabinRing(false);
        const std::array<Vec3, 5> roof = cabinRing(true);
        m_picture.face(std::span(roof).first(4), m_vehicle.colour);
        for (std::size_t side = 0; side < 4; ++side) {
            m_picture.face({foot.at(side), foot.at(side + 1), roof.at(side + 1), roof.at(side)},
                           daylight::glass);
        }
        if (isNear) {
            addPillars(m_vehicle.colour, 0.05);
        }
    }

    void addPillars(Colour colour, double radiusM) const
    {
        const std::array<Vec3, 5> foot = cabinRing(false);
        const std::array<Vec3, 5> roof = cabinRing(true);
        const int windows = std::max(2, static_cast<int>(m_vehicle.size.lengthM / 1.8));
        for (int pillar = 0; pillar <= windows; ++pillar) {
            const double share = static_cast<double>(pillar) / windows;
            m_picture.rod(mix(foot[0], foot[1], share), mix(roof[0], roof[1], share), radiusM, colour);
            m_picture.rod(mix(foot[3], foot[2], share), mix(roof[3], roof[2], share), radiusM, colour);
        }
    }

    void addRoofSign() const
    {
        const double z = m_shape.roofM;
        const double x = m_vehicle.size.lengthM * mix(m_shape.cabin.roofRear, m_shape.cabin.roofFront, 0.6);
        if (m_vehicle.role == VehicleRole::Cab) {
            m_picture.block(m_vehicle.body, {x - 0.08, -0.22, z}, {x + 0.08, 0.22, z + 0.14}, {0xffe27a});
        } else if (m_vehicle.role == VehicleRole::Patrol) {
            m_picture.block(m_vehicle.body, {x - 0.12, -0.55, z}, {x + 0.12, 0.55, z + 0.11}, {0x7fc4ff});
        }
    }

    void addWheels() const
    {
        for (const double axle : {-1.0, 1.0}) {
            for (const double side : {-1.0, 1.0}) {
                const Vec2 rolling = direction(axle > 0 ? m_vehicle.steering : 0);
                const Placement& body = m_vehicle.body;
                const Vec3 hub = body({axle * m_vehicle.size.wheelbaseM / 2,
                                       side * (m_vehicle.size.widthM / 2 - 0.09), m_shape.wheelM});
                addWheel({hub, body.forward * rolling.x + body.left * rolling.y,
                          (body.left * rolling.x - body.forward * rolling.y) * side, body.up});
            }
        }
    }

    void addLamps() const
    {
        const Lamps& lamps = m_vehicle.lamps;
        const Rib& rear = m_shape.ribs.front();
        const Rib& front = m_shape.ribs.back();
        for (const Side side : {Side::Left, Side::Right}) {
            const double sign = sideSign(side);
            const Colour amber = lamps.indicator == side ? Colour{0xffc41f} : Colour{0x7d5a1e};
            addLamp(rear, sign * 0.36, sign * 0.74, lamps.braking ? Colour{0xff2a1c} : Colour{0x6e1a1a});
            addLamp(front, sign * 0.4, sign * 0.74, {0xfdfbe9});
            addLamp(rear, sign * 0.74, sign, amber);
            addLamp(front, sign * 0.74, sign, amber);
        }
    }

    void addInterior(Side driveOn) const
    {
        constexpr Colour cloth{0x454b55};
        const Placement& body = m_vehicle.body;
        const double halfWidthM = m_vehicle.size.widthM / 2;
        const double frontM = m_shape.cabin.front * m_vehicle.size.lengthM;
        const double rearM = m_shape.cabin.rear * m_vehicle.size.lengthM;
        const double waistM = m_shape.waistM;
        m_picture.block(body, {frontM - 0.35, -halfWidthM, sillM}, {frontM, halfWidthM, waistM + 0.01},
                        daylight::trim);
        m_picture.block(body, {rearM, -halfWidthM, sillM}, {frontM, halfWidthM, sillM + 0.05},
                        daylight::rubber);
        m_picture.block(body, {rearM - 0.3, -halfWidthM, sillM}, {rearM, halfWidthM, waistM}, cloth);
        for (const double side : {-1.0, 1.0}) {
            m_picture.block(body, {rearM, side * (halfWidthM - 0.1), sillM},
                            {frontM, side * halfWidthM, waistM}, daylight::trim);
            m_picture.block(body, {frontM - 1.25, side * 0.17, sillM},
                            {frontM - 1.12, side * 0.66, waistM - 0.02}, cloth);
        }
        // The roof is glass, so that a deck or a signal overhead shows.
        const std::array<Vec3, 5> roof = cabinRing(true);
        for (std::size_t side = 0; side < 4; ++side) {
            m_picture.rod(roof.at(side), roof.at(side + 1), 0.025, daylight::trim);
        }
        addPillars(daylight::trim, 0.035);

        // The steering wheel turns some twelve times as far as the road wheels.
        const Vec3 hub{frontM - 0.5, -sideSign(driveOn) * 0.41, waistM - 0.12};
        const auto rimAt = [&](int step) {
            const Vec2 round = direction(2 * pi * step / 12 - 12 * m_vehicle.steering) * 0.18;
            return body(hub + Vec3{round.y * 0.35, round.x, round.y});
        };
        for (int step = 0; step < 12; ++step) {
            m_picture.rod(rimAt(step), rimAt(step + 1), 0.018, daylight::rubber);
        }
        m_picture.rod(rimAt(0), rimAt(6), 0.022, cloth);
    }

private:
    Vec3 at(double lengthShare, double sideShare, double heightM) const
    {
        return m_vehicle.body(
            {lengthShare * m_vehicle.size.lengthM, sideShare * m_vehicle.size.widthM / 2, heightM});
    }

    /// From the rear left, by the front, and back to its start.
    std::array<Vec3, 5> cabinRing(bool isRoof) const
    {
        const Cabin& cabin = m_shape.cabin;
        const double rear = isRoof ? cabin.roofRear : cabin.rear;
        const double front = isRoof ? cabin.roofFront : cabin.front;
        const double side = isRoof ? cabin.roofSide : 0.96;
        const double z = isRoof ? m_shape.roofM : m_shape.waistM;
        return {at(rear, side, z), at(front, side, z), at(front, -side, z), at(rear, -side, z),
                at(rear, side, z)};
    }

    /// Its `left` points out from the body.
    void addWheel(const Placement& wheel) const
    {
        constexpr std::size_t sides = 10;
        constexpr double halfWidthM = 0.11;
        const double rolled = m_vehicle.rolledM / m_shape.wheelM;
        const auto point = [&](double turns, double radius, double outM) {
            const Vec2 round = direction(2 * pi * turns - rolled) * (radius * m_shape.wheelM);
            return wheel({round.x, outM, round.y});
        };
        std::array<Vec3, sides> wall;
        std::array<Vec3, sides> hub;
        for (std::size_t side = 0; side < sides; ++side) {
            const double turns = static_cast<double>(side) / sides;
            wall.at(side) = point(turns, 1, halfWidthM);
            hub.at(side) = point(turns, 0.62, halfWidthM + 0.005);
            m_picture.flat({wall.at(side), point(turns, 1, -halfWidthM),
                            point(turns + 1.0 / sides, 1, -halfWidthM),
                            point(turns + 1.0 / sides, 1, halfWidthM)},
                           daylight::trim, Coat::Solid);
        }
        m_picture.flat(wall, daylight::rubber, Coat::Solid);
        m_picture.flat(hub, daylight::metal, Coat::Paint);
        // One dark bar, since several spokes would seem to turn backwards at speed.
        const double outM = halfWidthM + 0.01;
        m_picture.flat(
            {point(-0.04, 0.6, outM), point(0.04, 0.6, outM), point(0.46, 0.6, outM), point(0.54, 0.6, outM)},
            daylight::trim, Coat::Shadow);
    }

    void addLamp(const Rib& end, double fromSide, double toSide, Colour colour) const
    {
        const double x = end.x * 1.003;
        const double highM = std::min(end.highM - 0.03, 1.05);
        m_picture.flat({at(x, fromSide * end.side, highM - 0.17), at(x, toSide * end.side, highM - 0.17),
                        at(x, toSide * end.side, highM), at(x, fromSide * end.side, highM)},
                       colour, Coat::Paint);
    }

    Solids& m_picture;
    const VehicleLook& m_vehicle;
    const Shape& m_shape;
};

} // namespace

double VehicleLook::heightM() const
{
    return shapeOf(size).roofM;
}

Vec3 VehicleLook::backSeat() const
{
    const Shape& shape = shapeOf(size);
    return {shape.cabin.front * size.lengthM - 1.5, 0, shape.waistM + 0.33};
}

void addVehicle(Solids& picture, const VehicleLook& vehicle, bool isNear)
{
    const Coachwork coachwork(picture, vehicle);
    coachwork.addBody(0);
    coachwork.addCabin(isNear);
    if (isNear) {
        coachwork.addRoofSign();
        coachwork.addWheels();
        coachwork.addLamps();
    }
}

void addInterior(Solids& picture, const VehicleLook& vehicle, Side driveOn)
{
    constexpr std::size_t bonnetRib = 3;
    const Coachwork coachwork(picture, vehicle);
    coachwork.addInterior(driveOn);
    coachwork.addBody(bonnetRib);
}

} // namespace kerbside::editor
