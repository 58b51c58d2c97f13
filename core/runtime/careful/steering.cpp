#include "core/runtime/careful/steering.h"

#include "core/runtime/base/angles.h"
#include "core/runtime/base/small_angles.h"
#include "core/runtime/motion/movers.h"

#include <algorithm>
#include <array>

namespace kerbside::runtime {
namespace {

/// With its centre half-way between the axles, a cab's direction of travel answers the wheel at once. So the
/// driver points that direction along the line, a little in towards it, and lets the tail follow.
double steerAlongLine(const Cab& cab, PullIn::Offset offset)
{
    // An error is closed over the road covered in this time, or this distance when slow.
    constexpr double closingS = 0.5;
    constexpr double closingM = 1.5;
    const Course::Line& line = cab.course.line();
    const double errorM = line.forward.cross(cab.body.pose.pos - line.pos.xy()) - offset.metres;
    const double slope = offset.slope - errorM / std::max(closingM, closingS * cab.body.speedMps);
    const Vec2 travel = line.forward + line.forward.left() * std::clamp(slope, -1.0, 1.0);
    return headingOf({cab.body.pose.forward.dot(travel), 2 * cab.body.pose.forward.cross(travel)});
}

/// Steering by the centre would jack-knife in reverse, so shunting and backing are steered by the rear axle.
/// `curvature` is that of the axle's path.
double steerRearAxle(const Pose& pose, const Pose& wanted, double curvature, double gear,
                     const CabSettings& settings)
{
    // Just under critical damping, settling in about four metres.
    constexpr double headingGain = 1.2;
    constexpr double offsetGain = 0.45;
    const Vec2 axleError =
        pose.pos - wanted.pos - (pose.forward - wanted.forward) * (settings.wheelbaseM / 2);
    return std::atan(settings.wheelbaseM *
                     (curvature - gear * headingGain * angleBetween(wanted.forward, pose.forward) -
                      offsetGain * wanted.forward.cross(axleError)));
}

double steerThreePointTurn(const Cab& cab, PullIn::Offset offset, const CabSettings& settings, double lock)
{
    const Course::Line& line = cab.course.line();
    // The wheel is started early by half the time that it takes to reach full lock.
    const double earlyS = lock / fromDegrees(settings.steeringDegPerS) / 2;
    return steerRearAxle(cab.body.pose, {line.pos.xy() + line.forward.left() * offset.metres, line.forward},
                         cab.course.curvatureIn(std::abs(cab.body.speedMps) * earlyS), line.gear, settings);
}

/// A driver whose wheels are far from where they should be eases off until they get there.
Controls easedOff(const Body& body, double speedMps, double gear, double steering)
{
    constexpr double laggingAngle = fromDegrees(12);
    constexpr double creepingMps = 1;
    if (std::abs(steering - body.steering) > laggingAngle) {
        speedMps = body.speedMps == 0 ? 0 : std::min(speedMps, creepingMps);
    }
    return {speedMps * gear, steering};
}

/// Retraces the way that the body would have come forwards.
void backUp(Cab& cab, const Town& town, double lock)
{
    constexpr double backingMps = 3;
    constexpr double inBendsMps = 1.5;
    constexpr double bend = 1.0 / 30;
    constexpr double longestS = 0.05;
    const CabSettings& settings = cab.size(town);
    const int parts = static_cast<int>(std::ceil(town.settings.fleet.stepS / longestS - 1e-9));
    const double seconds = town.settings.fleet.stepS / parts;
    double& atM = *cab.backingAtM;
    for (int part = 0; part < parts; ++part) {
        const auto turnBehind = [&](double fromM, double toM) {
            return angleBetween(cab.stanceAt(atM - toM, town).pose.forward,
                                cab.stanceAt(atM - fromM, town).pose.forward) /
                   (toM - fromM);
        };
        // The axle drives a tighter circle than the centre does.
        const double ofCentre = turnBehind(0, 1.5);
        const double curvature = ofCentre * std::hypot(1, ofCentre * settings.wheelbaseM / 2);
        const double steering =
            steerRearAxle(cab.body.pose, cab.stanceAt(atM, town).pose, curvature, -1, settings);
        const bool bends = std::max(std::abs(curvature), std::abs(turnBehind(1, 4))) > bend;
        const double toGoM = atM - cab.backsToM <= arrivedM
                                 ? 0
                                 : std::max(atM + cab.body.speedMps * seconds - cab.backsToM, 0.0);
        const double speedMps =
            std::min({bends ? inBendsMps : backingMps, double{cab.course.at(atM).speedMps},
                      std::sqrt(2 * plannedBrakingMps2(settings) * toGoM)});
        cab.body.move(easedOff(cab.body, speedMps, -1, std::clamp(steering, -lock, lock)), settings, lock,
                      seconds);
        const Waypoint beside = cab.course.at(atM);
        atM = std::min(atM, atM + direction(beside.heading).dot(cab.body.pose.pos - beside.pos.xy()));
    }
}

/// A speed that jumped at each glance would make the brake lights flicker.
double trafficMpsIn(const Cab& cab, double seconds)
{
    const double evenMps = std::abs(cab.body.speedMps) + cab.trafficMps2 * seconds;
    if (cab.trafficMps == 0) {
        return 0;
    }
    return cab.trafficMps2 < 0 ? std::max(evenMps, cab.trafficMps) : std::min(evenMps, cab.trafficMps);
}

/// It has stood for long enough to have turned its wheel, and may not move.
bool hasNothingToDo(const Cab& cab)
{
    constexpr double settledS = 1.5;
    return cab.stillS > settledS && !cab.backingAtM &&
           (cab.trafficMps == 0 || cab.nextHaltM() - cab.course.odometerM() <= arrivedM);
}

double wantedSpeedMps(const Cab& cab, const CabSettings& settings, double seconds)
{
    const double aheadM = std::abs(cab.body.speedMps) * seconds;
    const double odometerM = cab.course.odometerM() + aheadM;
    double speedMps = std::min(trafficMpsIn(cab, seconds), cab.course.safeSpeedIn(aheadM));
    if (cab.pullIn.isStillToMove(odometerM)) {
        speedMps = std::min(speedMps, cab.pullIn.safeSpeedAt(odometerM, settings));
    }
    if (!cab.swerves.empty()) {
        speedMps = std::min(speedMps, swervingSpeedMps(cab.swerves, odometerM, settings));
    }
    const double stopM = cab.nextHaltM();
    const double toGoM = stopM - cab.course.odometerM() <= arrivedM ? 0 : std::max(stopM - odometerM, 0.0);
    return toGoM < brakingM(speedMps, settings) ? std::sqrt(2 * plannedBrakingMps2(settings) * toGoM)
                                                : speedMps;
}

Controls decide(const Cab& cab, const CabSettings& settings, double lock, double seconds)
{
    const PullIn::Offset offset = cab.offset();
    const Course::Line& line = cab.course.line();
    const double steering = std::clamp(line.shunting ? steerThreePointTurn(cab, offset, settings, lock)
                                                     : steerAlongLine(cab, offset),
                                       -lock, lock);
    return easedOff(cab.body, wantedSpeedMps(cab, settings, seconds), line.gear, steering);
}

/// However long a step, the wheel is corrected often enough in time and distance to stay stable.
int partsOfStep(const Cab& cab, const CabSettings& settings, double seconds)
{
    constexpr double longestS = 0.1;
    const double longestM = settings.wheelbaseM / 2;
    const double stepM = std::abs(cab.body.speedMps) * seconds;
    if (seconds <= longestS && stepM <= longestM) {
        return 1;
    }
    return static_cast<int>(std::ceil(std::max(seconds / longestS, stepM / longestM) - 1e-9));
}

constexpr std::size_t groupSize = 8;

/// Each stage of a cab's step waits on the one before, so the group goes through them abreast, which lets the
/// processor work on several cabs at once.
void driveAbreast(std::span<Cab> group, const Town& town)
{
    const double seconds = town.settings.fleet.stepS;
    Movers<groupSize> movers;
    std::array<bool, groupSize> moves{};
    for (std::size_t i = 0; i < group.size(); ++i) {
        Cab& cab = group[i];
        const CabSettings& settings = cab.size(town);
        const double lock = town.types[cab.type].lock;
        if (hasNothingToDo(cab)) {
            continue;
        }
        if (cab.backingAtM) {
            backUp(cab, town, lock);
            continue;
        }
        const int parts = partsOfStep(cab, settings, seconds);
        const double partS = parts == 1 ? seconds : seconds / parts;
        for (int part = 1; part < parts; ++part) {
            cab.body.move(decide(cab, settings, lock, partS), settings, lock, partS);
            cab.course.follow(cab.body.pose.pos, cab.body.speedMps == 0);
        }
        movers.take(i, cab.body, decide(cab, settings, lock, partS), settings, lock, partS);
        moves[i] = true;
    }
    movers.roll();
    for (std::size_t i = 0; i < group.size(); ++i) {
        movers.giveBack(i, group[i].body);
    }
    for (std::size_t i = 0; i < group.size(); ++i) {
        Cab& cab = group[i];
        if (moves[i]) {
            cab.course.follow(cab.body.pose.pos, cab.body.speedMps == 0);
        }
        cab.rolledM += cab.body.speedMps * seconds;
        cab.stillS = cab.body.speedMps == 0 ? cab.stillS + seconds : 0;
    }
}

} // namespace

void driveCarefully(std::span<Cab> cabs, const Town& town)
{
    std::size_t fetched = 0;
    for (std::size_t first = 0; first < cabs.size(); first += groupSize) {
        for (; fetched < std::min(first + 2 * groupSize, cabs.size()); ++fetched) {
            cabs[fetched].course.prefetchPoints();
        }
        driveAbreast(cabs.subspan(first, std::min(groupSize, cabs.size() - first)), town);
    }
}

} // namespace kerbside::runtime
