// One carefully driven vehicle: its body, and where it means to go.
#pragma once

#include "core/runtime/driving/saved_goal.h"
#include "core/runtime/motion/body.h"
#include "core/runtime/motion/course.h"
#include "core/runtime/traffic/lane_plan.h"
#include "core/runtime/world/sweep.h"

#include <limits>
#include <optional>

namespace kerbside::runtime {

/// A vehicle needs this much of its stop's lane to pull in to the kerb.
constexpr double pullInM = 10;

struct Cab {
    /// It has nowhere to go yet.
    static Cab at(const Start& start, const Town& town, Pool& pool);

    VehicleTypeId type;
    Body body;
    Course course;
    PullIn pullIn;
    /// Round the obstacles on its course, and round the cab that it is passing, which is also `pass`.
    PoolList<Swerve> swerves;
    std::optional<Swerve> pass;
    /// Rises whenever its course or its stop changes.
    std::uint64_t revision = 1;
    /// Where it was last sent, and the odometer reading at which that edge starts.
    std::optional<Goal> goal;
    double goalEdgeAtM = 0;
    /// The odometer reading at which it is to stop, while it has a stop to make, and that stop's lane.
    std::optional<double> stopAtM;
    LaneId stopLane;
    /// The odometer reading at which its latest change of lane ends.
    double changeEndsM = std::numeric_limits<double>::lowest();
    /// It makes every turn from kerb to kerb, as the follower of an exported graph does.
    bool staysAtKerb = false;
    /// Set only while it chooses its lanes again, because this one is full.
    LaneId avoidedLane;
    /// It could not get across, and makes no change of lane before this reading.
    double keepsLaneUntilM = std::numeric_limits<double>::lowest();
    /// The most that the traffic ahead allows.
    double trafficMps = std::numeric_limits<double>::max();
    /// The even change of speed that brings it to `trafficMps` by its driver's next glance.
    double trafficMps2 = std::numeric_limits<double>::max();
    /// The odometer readings at which it must wait for others, and stop for an obstacle that it cannot get
    /// round.
    double holdM = std::numeric_limits<double>::max();
    double barrierM = std::numeric_limits<double>::max();
    /// How long it has stood still.
    double stillS = 0;
    /// How far its wheels have rolled forwards.
    double rolledM = 0;
    /// While it backs out, its course is already at the spot that it is making for, and others keep behind
    /// that. Its body is at this reading, further on, and may come back as far as `backsToM`.
    std::optional<double> backingAtM;
    double backsToM = 0;

    /// The town's, with its own size and limits as `cab`.
    const DrivingSettings& settings(const Town& town) const { return town.types[type].settings; }
    const CabSettings& size(const Town& town) const { return settings(town).cab; }

    /// The odometer reading at which it must next stand, for whatever reason.
    double nextHaltM() const { return std::min({stopAtM.value_or(holdM), holdM, barrierM}); }
    bool isChangingLane() const { return course.odometerM() < changeEndsM; }

    bool isAtStop() const
    {
        return stopAtM && *stopAtM - course.odometerM() <= arrivedM && body.speedMps == 0;
    }

    /// The odometer reading beside its body.
    double bodyAtM() const { return backingAtM.value_or(course.odometerM()); }
    PullIn::Offset offset() const { return offsetAt(bodyAtM()); }

    PullIn::Offset offsetAt(double odometerM) const
    {
        const PullIn::Offset usual = pullIn.at(odometerM);
        return swerves.empty() ? usual : swervedOffset(usual, swerves, odometerM);
    }

    /// Where its body is meant to be at an odometer reading.
    Stance stanceAt(double odometerM, const Town& town) const;
    /// Its height comes from its course, never from its body.
    Vec3 position() const
    {
        return atHeight(body.pose.pos, (backingAtM ? course.at(*backingAtM).pos : course.line().pos).z);
    }
    /// The road's rise for each metre in the direction that it faces, at a reading near `bodyAtM`.
    double slopeAt(double odometerM, const Town& town) const;

    /// A new course for this vehicle, as Course's constructor takes it.
    Course courseFrom(LaneId lane, double alongM, double edgeFromM, const Town& town) const;
    /// For moves from a leg of its course, towards its stop if it has one.
    LanePlan planLanes(const Course::Leg& leg, std::span<const Move> moves, bool endsAtStop,
                       const Town& town) const;
    /// Adds the moves to its course, in the best lanes.
    void drive(std::span<const Move> moves, const Town& town);
    /// The route must start on the last edge of the course.
    void follow(const Route& route, std::optional<double> nudgeM, const Town& town);
    /// Takes the next lane of its edge as its own, and steers across to it over a length of road.
    void changeLane(LaneId lane, double lengthM, const Town& town);
    /// The moves of its course after the present edge, up to a number of them.
    PoolList<Move> movesAhead(std::size_t most) const;
    void giveUpGoal(const Town& town);
    /// Makes the spot where it stands its stop. It must be on its goal's edge.
    void stopHere(const Town& town);
    void persist(Archive& archive);
};

using Cabs = Table<VehicleId, Cab>;

} // namespace kerbside::runtime
