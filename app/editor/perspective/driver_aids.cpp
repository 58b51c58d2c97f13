#include "app/editor/perspective/driver_aids.h"

#include "app/editor/base/path.h"
#include "core/follower/traces.h"
#include "core/runtime/base/angles.h"
#include "core/runtime/network/lane_id.h"

#include <algorithm>

namespace kerbside::editor {
namespace {

constexpr Colour belief{0x1fe0a8};
constexpr Colour trackColour{0xff8a4d};
constexpr Colour aimColour{0xffffff};
constexpr Colour probeColour{0x56b4e9};
constexpr Colour stopColour{0xffd23f};
/// Clear of the road's paint.
constexpr Vec3 lift = upBy(0.03);

/// From where the vehicle believes it is, as far as that is known.
Path laneAhead(const Graph& graph, const FleetFrame& frame, const PosedVehicle& vehicle)
{
    constexpr double aheadM = 70;
    const LaneReading& reading = vehicle.reading;
    const Lanes lanes(graph);
    const Lane& lane = lanes[reading.lane];
    std::vector<Vec3> points;
    lane.appendPath(lane.nearest(reading.believed.xy()).alongM, lane.lengthM(), points);
    if (reading.turn) {
        const Lane& next = lanes[lanes.after(reading.lane)];
        next.appendPath(0, next.lengthM(), points);
    }
    if (frame.watched == vehicle.sample.vehicle && frame.pathAhead.size() > 2 && reading.errorM < 3) {
        points = frame.pathAhead;
    }
    return points.size() < 2 ? Path() : partOf(pathThrough(points), 0, aheadM);
}

/// About a pixel and a half.
double hairlineM(const Eye& eye, Vec3 point)
{
    return std::max((point - eye.pos()).length(), 1.0) * 1.2 / eye.focalPx;
}

void addRing(Solids& picture, Vec3 centre, Vec3 one, Vec3 other, Colour colour)
{
    constexpr int sides = 12;
    const auto corner = [&](int index) {
        const Vec2 round = direction(2 * pi * index / sides);
        return centre + one * round.x + other * round.y;
    };
    for (int side = 0; side < sides; ++side) {
        picture.rod(corner(side), corner(side + 1), 0.022, colour, Coat::Highlight);
    }
}

} // namespace

void addOutline(Solids& picture, const Eye& eye, const Placement& body, const VehicleLook& look,
                Colour colour)
{
    const double aheadM = look.size.lengthM / 2;
    const double leftM = look.size.widthM / 2;
    const std::array<Vec2, 5> ring{
        {{-aheadM, leftM}, {aheadM, leftM}, {aheadM, -leftM}, {-aheadM, -leftM}, {-aheadM, leftM}}};
    const auto at = [&](std::size_t corner, double z) { return body(atHeight(ring.at(corner), z)); };
    const double radiusM = hairlineM(eye, body.origin);
    for (std::size_t side = 0; side < 4; ++side) {
        picture.rod(at(side, 0), at(side + 1, 0), radiusM, colour, Coat::InFront);
        picture.rod(at(side, look.heightM()), at(side + 1, look.heightM()), radiusM, colour, Coat::InFront);
        picture.rod(at(side, 0), at(side, look.heightM()), radiusM, colour, Coat::InFront);
    }
}

void addBelief(Solids& picture, const Eye& eye, const Bake& bake, const FleetFrame& frame,
               const PosedVehicle& vehicle)
{
    constexpr double leastApartM = 0.7;
    const LaneReading& reading = vehicle.reading;
    std::vector<Vec3> line;
    for (const CentrePoint& point : laneAhead(*bake.graph, frame, vehicle)) {
        line.push_back(point.pos + lift);
    }
    picture.ribbon(line, 0.3, belief, Coat::Highlight);
    // Only a vehicle that has strayed needs its track, which otherwise lies along its lane.
    if (reading.errorM > leastApartM) {
        line.clear();
        std::ranges::transform(frame.track, std::back_inserter(line),
                               [](Vec3 point) { return point + lift * 2; });
        picture.ribbon(line, 0.22, trackColour, Coat::Highlight);
    }
    if ((reading.believed - vehicle.sample.pos).length() > leastApartM) {
        addOutline(picture, eye, Placement::level(reading.believed, reading.forward), vehicle.look, belief);
        picture.rod(vehicle.sample.pos, reading.believed, hairlineM(eye, vehicle.sample.pos), belief,
                    Coat::InFront);
    }
}

void addAim(Solids& picture, const Bake& bake, const FleetFrame& frame, const PosedVehicle& vehicle)
{
    const bool isKnown = frame.watched == vehicle.sample.vehicle && frame.limitMps > 0;
    const double radiusM = bake.settings.driver.acceptRadiusM;
    const Path lane = isKnown ? Path() : laneAhead(*bake.graph, frame, vehicle);
    const auto beyond = std::ranges::upper_bound(lane, radiusM, {}, &CentrePoint::alongM);
    if (!isKnown && beyond == lane.end()) {
        return;
    }
    const Vec3 aim = (isKnown ? frame.aim : beyond->pos) + lift;
    picture.rod(aim, aim + upBy(1.1), 0.025, aimColour, Coat::Highlight);
    picture.rod(aim + upBy(1.1), aim + upBy(1.3), 0.11, aimColour, Coat::Highlight);
    picture.ribbon(std::array{vehicle.sample.pos + lift * 2, aim + lift}, 0.07, aimColour, Coat::Highlight);
    if (bake.settings.driver.profile != DriverProfile::Careful) {
        addRing(picture, aim, {radiusM, 0, 0}, {0, radiusM, 0}, aimColour);
    }
}

void addProbe(Solids& picture, const Landscape& landscape, const PosedVehicle& vehicle)
{
    constexpr int rings = 5;
    const Settings& settings = landscape.town->bake->settings;
    const ProbeLine line(settings, vehicle.sample.speedMps);
    const Placement& body = vehicle.look.body;
    const Vec2 forward = body.forward.xy().unit();
    const double radiusM = settings.probe.radiusM;
    std::optional<Vec3> last;
    for (int ring = 0; ring <= rings; ++ring) {
        const double aheadM = vehicle.look.size.lengthM / 2 + line.reachM * ring / rings;
        const Vec2 spot = body.origin.xy() + forward * aheadM;
        double z = body.origin.z + (line.followsPitch ? body.forward.z * aheadM : 0);
        if (line.followsRoute) {
            const double routeZ = last ? last->z - line.heightM : vehicle.reading.believed.z;
            z = landscape.ground->deckAt(spot, routeZ - 1.5, routeZ + 1.5).value_or(routeZ);
        }
        const Vec3 centre = atHeight(spot, z + line.heightM);
        const bool touches =
            landscape.ground->deckAt(spot, centre.z - radiusM, centre.z + 2 * radiusM).has_value();
        const Colour colour = touches ? Colour{0xff3b28} : probeColour;
        addRing(picture, centre, atHeight(forward.left() * radiusM, 0), upBy(radiusM), colour);
        picture.rod(last.value_or(centre), centre, 0.015, colour, Coat::Highlight);
        last = centre;
    }
}

void addRideStop(Solids& picture, const Landscape& landscape, const RideStop& stop)
{
    const CabSettings& cab = landscape.town->bake->settings.cab;
    const Placement bay = Placement::level(stop.stop.pos + lift, stop.stop.forward);
    const double aheadM = cab.lengthM / 2 + 0.4;
    const double leftM = cab.widthM / 2 + 0.1;
    const std::array corners{bay({-aheadM, leftM, 0}), bay({aheadM, leftM, 0}), bay({aheadM, -leftM, 0}),
                             bay({-aheadM, -leftM, 0}), bay({-aheadM, leftM, 0})};
    for (std::size_t side = 0; side < 4; ++side) {
        picture.rod(corners.at(side), corners.at(side + 1), 0.06, stopColour, Coat::Highlight);
    }
    std::vector<Vec3> walk = stop.walk;
    std::ranges::transform(walk, walk.begin(), [](Vec3 point) { return point + lift; });
    picture.ribbon(walk, 0.25, stopColour, Coat::Highlight);
    const auto [foot, facing] = landscape.doorOf(stop.walk);
    const Placement door = Placement::level(foot, facing);
    picture.block(door, {0, -0.58, 0}, {0.12, 0.58, 2.2}, stopColour);
    picture.rod(door({0.5, 0, 2.6}), door({0.5, 0, 14}), 0.09, stopColour, Coat::Highlight);
}

} // namespace kerbside::editor
