// A cab as the rest of the traffic sees it.
#pragma once

#include "core/runtime/traffic/occupancy.h"
#include "core/runtime/traffic/passage.h"
#include "core/runtime/world/closures.h"
#include "core/runtime/world/signals.h"

#include <algorithm>
#include <limits>

namespace kerbside::runtime {

constexpr double unlimited = std::numeric_limits<double>::max();

/// Within a long passage, a cab may not pass `holdM` until `cab`, which had permission first, has passed
/// `clearM`. Cabs only ever wait for earlier ones, so they cannot wait in a ring.
struct Precedent {
    double holdM = 0;
    VehicleId cab;
    double clearM = 0;
    /// Where that cab comes into the way. Both of these are on its odometer.
    double entersM = 0;

    void persist(Archive& archive) { archive(holdM, cab, clearM, entersM); }
};

/// The answer to a cab that asks for its passage.
struct Answer {
    enum class Kind : std::uint8_t {
        Go,
        /// Someone is going through, or has right of way. They will pass.
        Busy,
        /// There is no room to leave, or someone is standing in the way.
        Stuck,
        /// Its light is not green, or it has not yet stopped at an all-stop.
        Halted,
    };

    Kind kind = Kind::Go;
    VehicleId because;
    /// It is stuck behind a cab that leaves it no room beyond the passage.
    bool lacksRoom = false;

    void persist(Archive& archive) { archive(kind, because, lacksRoom); }
};

/// The host's obstacle that a cab must soonest slow for. Distances are on the cab's odometer.
struct Obstruction {
    std::int64_t obstacle = 0;
    /// Where the cab would touch it, and where the cab waits.
    double touchM = 0;
    double waitM = 0;
    /// How fast it is moving away.
    double awayMps = 0;
    /// The way round it, where the road has room for one.
    std::optional<Swerve> swerve;
    /// When it first got in the way.
    double since = 0;

    void persist(Archive& archive) { archive(obstacle, touchM, waitM, awayMps, swerve, since); }
};

/// A cab wants to back up, and has not yet been able to.
struct BackingWish {
    double since = 0;
    VehicleId blocker;
    /// How far back the blocker would have to go, on its own odometer.
    double blockerToM = 0;

    void persist(Archive& archive) { archive(since, blocker, blockerToM); }
};

/// The first change of lane that a cab's course needs. Distances are on the cab's odometer.
struct NeededChange {
    /// The edge on which it must be made, and the lane to be reached.
    double edgeFromM = 0;
    double edgeToM = 0;
    LaneId lane;
    /// The last spot at which it can be begun, where the cab waits. Absent where there is no room for it.
    std::optional<double> byM;

    void persist(Archive& archive) { archive(edgeFromM, edgeToM, lane, byM); }
};

/// A cab hangs back until a moment, so that another can change lane in front of it.
struct Courtesy {
    VehicleId cab;
    /// On its own odometer, where it would stand behind that cab.
    double waitM = 0;
    double until = 0;

    void persist(Archive& archive) { archive(cab, waitM, until); }
};

/// A cab has been let out after a long wait, or has followed one that was. The next in its queue may follow
/// too.
struct Platoon {
    /// The lane that the queue waited in.
    LaneId lane;
    /// When the first of them was let out, and when this one was.
    double startedAt = 0;
    double joinedAt = 0;

    void persist(Archive& archive) { archive(lane, startedAt, joinedAt); }
};

/// The next signalled turn on a cab's course.
struct SignalAhead {
    TurnId turn;
    /// The odometer reading at which the turn starts. The stop line is there.
    double lineM = 0;
    /// The cab has permission, but would not get to the line before red, so it is stopping all the same.
    bool isStopping = false;

    void persist(Archive& archive) { archive(turn, lineM, isStopping); }
};

/// Distances are on the cab's own odometer.
struct RoadUser {
    /// It has permission to go this far.
    double clearToM = 0;
    /// It will get this far whatever anyone else does next.
    double sureToM = 0;
    /// Others can see its course this far.
    double lookToM = 0;
    std::optional<Passage> passage;
    /// The cab's revision that `passage` was found for.
    std::optional<std::uint64_t> revision;
    Answer answer;
    /// The nearest is last.
    PoolList<Precedent> precedents;
    /// When it was first refused its passage, and when it will ask again.
    std::optional<double> refusedAt;
    double asksAt = 0;
    /// The last time that its light let it ask, there was no room for it beyond its passage.
    bool lackedRoom = false;
    /// Until then it asks for its passage from afar, since another needs to know that it will move on.
    double asksEarlyUntil = 0;
    std::optional<Platoon> platoon;
    /// The region that it stands in, or is on its way to stand in, and where.
    RegionId standsIn;
    LanePoint standsAt;
    /// The cab that limits its speed, if any.
    VehicleId leader;
    /// The cab that is passing it while it is parked.
    VehicleId passedBy;
    std::optional<Obstruction> obstruction;
    /// It stands at an obstacle, or waits for a cab that does.
    bool isObstructed = false;
    /// No way forward leads to the open network.
    bool isTrapped = false;
    /// It goes no further than this: it is about to back out, or has done so to let others by until
    /// `restsUntil`.
    std::optional<double> haltM;
    double restsUntil = 0;
    std::optional<BackingWish> wish;
    std::optional<SignalAhead> signal;
    std::optional<NeededChange> change;
    /// When it next looks at the lanes beside it.
    double looksAcrossAt = 0;
    /// When it next looks for another way, while it stands.
    double looksForDetourAt = 0;
    std::optional<Courtesy> courtesy;

    bool letsThrough(VehicleId other) const
    {
        return std::ranges::find(precedents, other, &Precedent::cab) != precedents.end();
    }

    double holdM() const { return passage ? passage->holdM : unlimited; }

    void persist(Archive& archive)
    {
        archive(clearToM, sureToM, lookToM, passage, revision, answer, precedents, refusedAt, asksAt,
                lackedRoom, asksEarlyUntil, platoon, standsIn, standsAt, leader, passedBy, obstruction,
                isObstructed, isTrapped, haltM, restsUntil, wish, signal, change, looksAcrossAt,
                looksForDetourAt, courtesy);
    }
};

/// A lane beside its own is closed between two distances while a cab borrows it.
struct Blockade {
    VehicleId cab;
    LaneId lane;
    double fromM = 0;
    double toM = 0;
    /// The cab wants to back into it instead. Those that are already bound to come in still may.
    bool isRequest = false;

    void persist(Archive& archive) { archive(cab, lane, fromM, toM, isRequest); }
};

/// A driver takes stock of the traffic a few times a second, as people do, and in every step while alert.
struct Attention {
    /// In this step.
    bool isGlancing = false;
    /// It will glance in the next step, whether or not that is its turn.
    bool isAlert = true;

    void persist(Archive& archive) { archive(isGlancing, isAlert); }
};

/// All that the parts of the traffic share.
struct TrafficState {
    const Town& town;
    const ConflictMap& map;
    Pool& pool;
    Cabs& cabs;
    /// From centre to centre in a standing queue of the town's longest vehicles.
    double spacingM;
    /// From one glance to the next. It is a power of two.
    std::size_t glanceSteps;
    Occupancy occupancy;
    Table<VehicleId, RoadUser> users;
    Table<VehicleId, Attention> attention;
    /// The cabs that have not been removed, with rising ids.
    std::vector<VehicleId> onRoad;
    Table<RegionId, PoolList<VehicleId>> standingIn;
    PoolList<Blockade> blockades;
    HostObstacles obstacles;
    Closures closures;
    Signals lights;
    /// Cabs that have given up the goal that they were sent to, and can be sent again.
    PoolList<VehicleId> lost;
    double now = 0;

    double glanceS() const { return static_cast<double>(glanceSteps) * town.settings.fleet.stepS; }
    void alert(VehicleId cab) { attention[cab].isAlert = true; }
    double odometerM(VehicleId cab) const { return cabs[cab].course.odometerM(); }
    const CabSettings& sizeOf(VehicleId cab) const { return cabs[cab].size(town); }
    /// From centre to centre, when one of these two stands behind the other.
    double spacingBetween(VehicleId one, VehicleId other) const
    {
        return (sizeOf(one).lengthM + sizeOf(other).lengthM) / 2 + town.settings.fleet.gapM;
    }
};

} // namespace kerbside::runtime
