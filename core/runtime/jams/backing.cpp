#include "core/runtime/jams/backing.h"

#include "core/runtime/traffic/obstacle_watch.h"
#include "core/runtime/traffic/passing.h"
#include "core/runtime/traffic/right_of_way.h"

#include <utility>

namespace kerbside::runtime {
namespace {

/// It gives up a move after standing this long at something behind it.
constexpr double blockedS = 5;
/// Afterwards it stays put this long, so that the cab for which it has made room can use it.
constexpr double restS = 3;
/// Others keep a way clear for the first part of each such period, so that a hopeless wish does not close a
/// road.
constexpr double requestPeriodS = 60;
constexpr double requestS = 45;
/// After this long, traffic that would cross that way is held too.
constexpr double patienceS = 5;

/// The cab as it would be once it had begun to back.
Cab backing(const TrafficState& traffic, Cab cab, const WayBack& way)
{
    const Town& town = traffic.town;
    const double nowM = cab.course.odometerM();
    cab.giveUpGoal(town);
    cab.pullIn.retrace(nowM, cab.size(town));
    cab.course = cab.courseFrom(way.lane, way.alongM, way.edgeFromM, town);
    cab.changeEndsM = cab.keepsLaneUntilM = -unlimited;
    for (std::size_t i = way.turnCount; i-- > 0;) {
        const TurnId turn = Lanes(town.network).turn(way.turns.at(i));
        cab.course.extend({turn, Moves::plainState(town.network.turns[turn].to)}, way.turns.at(i));
    }
    cab.backingAtM = nowM;
    cab.backsToM = cab.course.odometerM();
    cab.stillS = 0;
    return cab;
}

void wishFor(TrafficState& traffic, VehicleId id, const WayBack& way, double since)
{
    traffic.users[id].wish = {since, way.claim.cab, way.claim.entersM};
    const double waitedS = std::fmod(traffic.now - since, requestPeriodS);
    if (waitedS > requestS || traffic.cabs[way.claim.cab].isAtStop()) {
        return;
    }
    traffic.blockades.push_back({id, way.lane, way.alongM - traffic.spacingM, way.alongM, true});
    const Lanes lanes(traffic.town.network);
    for (std::size_t i = 0; i < way.turnCount && waitedS > patienceS; ++i) {
        const LaneId lane = way.turns.at(i);
        traffic.blockades.push_back({id, lane, 0, lanes[lane].lengthM(), true});
    }
}

void endBacking(TrafficState& traffic, VehicleId id)
{
    Cab& cab = traffic.cabs[id];
    RoadUser& user = traffic.users[id];
    cab.course.skipTo(*std::exchange(cab.backingAtM, std::nullopt));
    const double nowM = cab.course.odometerM();
    if (cab.pass && nowM <= cab.pass->fromM() + lateM) {
        endPass(traffic, id);
    }
    cab.course.cutAt(nowM);
    cab.pullIn.leave(nowM, cab.course.endM() - nowM, cab.size(traffic.town));
    ++cab.revision;
    revokePermission(traffic, id);
    user.haltM = nowM;
    user.restsUntil = traffic.now + restS;
    if (!user.isTrapped) {
        traffic.lost.push_back(id);
    }
}

} // namespace

void forgetWish(TrafficState& traffic, VehicleId id)
{
    if (std::exchange(traffic.users[id].wish, std::nullopt)) {
        std::erase_if(traffic.blockades,
                      [id](const Blockade& one) { return one.cab == id && one.isRequest; });
    }
}

bool tryToBack(TrafficState& traffic, VehicleId id, Retreat retreat)
{
    Cab& cab = traffic.cabs[id];
    RoadUser& user = traffic.users[id];
    const double since = user.wish ? user.wish->since : traffic.now;
    forgetWish(traffic, id);
    if (cab.body.speedMps != 0 || cab.backingAtM || user.passedBy || cab.isChangingLane()) {
        return false;
    }
    const std::optional<WayBack> way = findWayBack(traffic, id, retreat);
    if (!way) {
        return false;
    }
    // The cab that it has pulled out to pass is behind it on the lane, but not in its way.
    if (way->claim.cab && traffic.users[way->claim.cab].passedBy != id) {
        wishFor(traffic, id, *way, since);
        return false;
    }
    Cab moving = backing(traffic, cab, *way);
    if (firstTouchM(traffic, moving, *moving.backingAtM, moving.backsToM)) {
        return false;
    }
    cab = std::move(moving);
    for (RoadUser& other : traffic.users) {
        std::erase_if(other.precedents, [id](const Precedent& one) { return one.cab == id; });
    }
    standIn(traffic, id, {}, {});
    user = {.clearToM = *cab.backingAtM + backingSlackM,
            .sureToM = cab.backsToM,
            .lookToM = *cab.backingAtM + traffic.spacingM,
            .isTrapped = user.isTrapped};
    traffic.occupancy.clear(id);
    traffic.occupancy.update(id, cab, user.lookToM);
    return true;
}

void watchBacking(TrafficState& traffic, VehicleId id)
{
    Cab& cab = traffic.cabs[id];
    const double spotM = cab.course.odometerM();
    const double atM = *cab.backingAtM;
    const std::optional<double> touchM = firstTouchM(traffic, cab, atM, std::min(spotM, atM));
    cab.backsToM = touchM ? *touchM + outsideM : spotM;
    traffic.users[id].clearToM = atM + backingSlackM;
    if (cab.body.speedMps == 0 && (atM - spotM < backingSlackM / 2 || cab.stillS > blockedS)) {
        endBacking(traffic, id);
    }
}

} // namespace kerbside::runtime
