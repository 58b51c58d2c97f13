#include "core/runtime/traffic/stop_lines.h"

#include "core/runtime/traffic/right_of_way.h"

namespace kerbside::runtime {
namespace {

/// A driver wants to be over the line this long before the light turns red.
constexpr double redMarginS = 0.4;
/// Where there is no room to wait at the line, one that missed the light would stand in everybody's way.
constexpr double farBackMarginS = 3.5;
/// The signals notice a vehicle this far from the line.
constexpr double callingM = 50;
/// An actuated green waits for a vehicle that is this near in time, or that is queuing within `queueM`.
constexpr double holdingS = 3;
constexpr double queueM = 20;
/// How long a vehicle stands at an all-stop before it may go.
constexpr double fullStopS = 0.6;

/// Speeding up as hard as it can to the most that the bends and the traffic ahead allow.
double secondsToLine(const TrafficState& traffic, const Cab& cab, double lineM)
{
    const double toGoM = lineM - cab.course.odometerM();
    const double speedMps = std::max(cab.body.speedMps, 0.0);
    const double accelerationMps2 = cab.size(traffic.town).accelerationMps2;
    const double speedingUpS =
        (std::sqrt(speedMps * speedMps + 2 * accelerationMps2 * toGoM) - speedMps) / accelerationMps2;
    // It may have to slow evenly, all the way to the pace of its turn.
    constexpr double crawlingMps = 2;
    const double turningMps = std::max(
        std::min<double>(cab.course.at(lineM + 1).speedMps, cab.course.safeSpeedIn(toGoM)), crawlingMps);
    const double slowingS = 2 * toGoM / (std::max(speedMps, turningMps) + turningMps);
    return std::max({speedingUpS, slowingS, cab.course.secondsTo(lineM)});
}

bool wouldMissLight(const TrafficState& traffic, const Cab& cab, TurnId turn, double lineM,
                    double marginS = redMarginS)
{
    return secondsToLine(traffic, cab, lineM) + marginS > traffic.lights.secondsToRed(turn);
}

} // namespace

void findSignalAhead(TrafficState& traffic, VehicleId id)
{
    const Cab& cab = traffic.cabs[id];
    std::optional<SignalAhead>& signal = traffic.users[id].signal;
    for (const Course::Leg& leg : cab.course.legsAhead()) {
        if (leg.turn && leg.fromM > cab.bodyAtM() && traffic.town.network.turns[leg.turn].signal) {
            const bool isSame = signal && signal->turn == leg.turn && signal->lineM == leg.fromM;
            signal = {leg.turn, leg.fromM, isSame && signal->isStopping};
            return;
        }
    }
    signal.reset();
}

bool isHaltedAtEntry(const TrafficState& traffic, VehicleId id, const Cab& cab, const Passage& passage)
{
    const LaneNetwork& network = traffic.town.network;
    if (!passage.entry) {
        return false;
    }
    const Turn& turn = network.turns[passage.entry];
    if (network.junctions[turn.junction].control == Control::AllStop) {
        return cab.stillS < fullStopS || passage.holdM - cab.course.odometerM() > outsideM;
    }
    if (!turn.signal) {
        return false;
    }
    // One that has waited through the green to cross the oncoming traffic goes as that traffic stops.
    const bool waitsToCross = network.signalSets[turn.signal].groups[turn.signalGroup].across &&
                              traffic.users[id].refusedAt && cab.body.speedMps == 0;
    const Light light = traffic.lights.light(passage.entry);
    const bool waitsFarBack = passage.entryM - passage.holdM > traffic.spacingM;
    // One that is in others' way already drives up to the line. So, early in a green, does one for which
    // whole greens have been too short.
    const SignalPlan& plan = network.signalSets[turn.signal].plan;
    if (waitsFarBack && (traffic.users[id].standsIn ||
                         (cab.stillS > plan.cycleS() &&
                          traffic.lights.secondsToRed(passage.entry) > plan.amberS + farBackMarginS))) {
        return false;
    }
    return (light != Light::Green && !waitsToCross) ||
           wouldMissLight(traffic, cab, passage.entry, passage.entryM,
                          waitsFarBack ? farBackMarginS : redMarginS);
}

bool mayBeStoppedBefore(const TrafficState& traffic, VehicleId id, double odometerM)
{
    const std::optional<SignalAhead>& signal = traffic.users[id].signal;
    return signal && signal->lineM < odometerM && signal->lineM > traffic.odometerM(id) &&
           wouldMissLight(traffic, traffic.cabs[id], signal->turn, signal->lineM, farBackMarginS);
}

bool waitsForGreen(const TrafficState& traffic, VehicleId id, double beforeM)
{
    const RoadUser& user = traffic.users[id];
    return user.signal && user.signal->lineM < beforeM + outsideM + traffic.spacingM &&
           user.clearToM < user.signal->lineM && traffic.lights.light(user.signal->turn) != Light::Green;
}

void watchSignal(TrafficState& traffic, VehicleId id)
{
    const Cab& cab = traffic.cabs[id];
    RoadUser& user = traffic.users[id];
    SignalAhead& signal = *user.signal;
    const double toGoM = signal.lineM - cab.course.odometerM();
    const double speedMps = cab.body.speedMps;
    if (toGoM <= 0) {
        findSignalAhead(traffic, id);
        return;
    }
    const bool mayCross = user.clearToM > signal.lineM;
    if (mayCross || (toGoM < callingM && !cab.isAtStop())) {
        const bool isComing = toGoM < queueM + holdingS * speedMps && user.answer.kind != Answer::Kind::Stuck;
        traffic.lights.call(signal.turn, mayCross || isComing);
    }
    if (!mayCross || (traffic.lights.light(signal.turn) == Light::Green &&
                      (toGoM > callingM || traffic.lights.secondsToRed(signal.turn) > 2 * holdingS))) {
        signal.isStopping = false;
        return;
    }
    traffic.alert(id);
    // Something has held it up since it was given permission. It stops if it still can.
    const double hardStopM = speedMps * speedMps / (2 * cab.size(traffic.town).brakingMps2) +
                             speedMps * traffic.town.settings.fleet.stepS;
    const bool isHeldUp = std::min(cab.holdM, user.sureToM) < signal.lineM ||
                          (user.leader && toGoM > cab.trafficMps * traffic.lights.secondsToRed(signal.turn));
    const bool isAmberOrRed = traffic.lights.light(signal.turn) != Light::Green;
    signal.isStopping =
        signal.isStopping || (hardStopM < toGoM && ((isHeldUp && isAmberOrRed) ||
                                                    wouldMissLight(traffic, cab, signal.turn, signal.lineM)));
    // One that has only just been given a long passage first drives up to the line.
    const bool canGoNoFurther = toGoM < traffic.spacingM || cab.trafficMps == 0 || !user.precedents.empty();
    if (signal.isStopping && speedMps == 0 && toGoM < callingM && canGoNoFurther) {
        signal.isStopping = false;
        revokePermission(traffic, id);
    }
}

} // namespace kerbside::runtime
