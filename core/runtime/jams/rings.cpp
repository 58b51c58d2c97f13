#include "core/runtime/jams/rings.h"

#include "core/runtime/jams/backing.h"
#include "core/runtime/jams/waits.h"
#include "core/runtime/traffic/right_of_way.h"

namespace kerbside::runtime {
namespace {

/// Most rings come undone sooner than this, as somebody runs out of patience.
constexpr double lockedS = 10;
/// No more of a queue than this backs up to make room for its head.
constexpr int longestChain = 16;

/// Backs a cab up or, where others stand behind it, the last of those. True once any of them is on its way.
bool backUp(TrafficState& traffic, VehicleId id, double toM)
{
    for (int link = 0; link < longestChain; ++link) {
        const Cab& cab = traffic.cabs[id];
        RoadUser& user = traffic.users[id];
        if (cab.backingAtM) {
            return true;
        }
        if (cab.isAtStop() || cab.body.speedMps != 0 || (link > 0 && user.wish)) {
            return false;
        }
        // It has only been promised the spot, and has not yet come to it.
        if (toM >= cab.course.odometerM()) {
            revokePermission(traffic, id);
            user.haltM = cab.course.odometerM();
            user.restsUntil = traffic.now + standingS;
            return true;
        }
        if (tryToBack(traffic, id, {toM - outsideM})) {
            return true;
        }
        const std::optional<BackingWish> wish = user.wish;
        forgetWish(traffic, id);
        if (!wish) {
            return false;
        }
        id = wish->blocker;
        toM = wish->blockerToM;
    }
    return false;
}

/// How far a cab must back to give up what it holds: out of a junction or a single track or, where it takes
/// up the room beyond one, back through that junction.
double outOfTheWayM(const TrafficState& traffic, VehicleId id)
{
    const Course::Leg& leg = traffic.cabs[id].course.leg();
    const double alongM = traffic.odometerM(id) - leg.fromM;
    for (const KeepClear& length : traffic.map.keepClearOn(leg.lane)) {
        if (length.fromM < alongM && alongM < length.toM) {
            return leg.fromM + length.fromM;
        }
    }
    return leg.fromM;
}

} // namespace

void clearRing(TrafficState& traffic, VehicleId first, Detours& detours)
{
    PoolList<VehicleId> ring(1, first, traffic.pool);
    for (VehicleId next = waitsFor(traffic, first); next != first; next = waitsFor(traffic, next)) {
        if (!next || ring.size() == traffic.cabs.size()) {
            return;
        }
        ring.push_back(next);
    }
    if (std::ranges::any_of(ring, [&](VehicleId id) { return detours.take(traffic, id, false); })) {
        return;
    }
    for (const VehicleId id : ring) {
        const std::optional<BackingWish> wish = traffic.users[id].wish;
        if (wish && !traffic.users[wish->blocker].wish && backUp(traffic, wish->blocker, wish->blockerToM)) {
            return;
        }
    }
    if (std::ranges::any_of(ring, [&traffic](VehicleId id) { return traffic.cabs[id].stillS < lockedS; })) {
        return;
    }
    // Starting with another each minute, in case backing one out leads to the same ring again.
    const auto shift = static_cast<std::size_t>(traffic.now / 60);
    for (std::size_t i = 0; i < ring.size(); ++i) {
        const VehicleId waiter = ring[(i + shift) % ring.size()];
        const VehicleId awaited = ring[(i + shift + 1) % ring.size()];
        const bool onlyFollows =
            traffic.cabs[waiter].trafficMps == 0 && traffic.users[waiter].leader == awaited;
        if (!onlyFollows && backUp(traffic, awaited, outOfTheWayM(traffic, awaited))) {
            return;
        }
    }
}

} // namespace kerbside::runtime
