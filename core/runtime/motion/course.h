// The lanes and turns that a vehicle means to drive, end to end, and how far along them it is.
#pragma once

#include "core/runtime/base/driving_settings.h"
#include "core/runtime/base/pool.h"
#include "core/runtime/base/prefetch.h"
#include "core/runtime/network/lane_id.h"
#include "core/runtime/network/saved_values.h"

#include <span>
#include <vector>

namespace kerbside {

/// Distances are read off one odometer that runs on from leg to leg.
class Course {
public:
    struct Leg {
        /// For a turn, the edge that it enters.
        EdgeId edge;
        TurnId turn;
        StateId state;
        LaneId lane;
        double fromM = 0;
        double toM = 0;

        void persist(Archive& archive) { archive(edge, turn, state, lane, fromM, toM); }
    };

    /// What decides how fast the vehicle may take the course.
    struct Limits {
        double sidewaysMps2 = 0;
        double brakingMps2 = 0;
        double topSpeedMps = 0;
    };

    /// The line beside the vehicle.
    struct Line {
        Vec3 pos;
        Vec2 forward;
        /// 1 forwards, -1 in reverse.
        double gear = 1;
        /// In a three-point turn, `forward` is the way that the vehicle should face.
        bool shunting = false;

        void persist(Archive& archive) { archive(pos, forward, gear, shunting); }
    };

    /// It starts `alongM` into a lane of an edge. `edgeFromM` is the odometer reading at that lane's start.
    Course(const LaneNetwork& network, const Limits& limits, Pool& pool, LaneId lane, double alongM,
           double edgeFromM = 0);

    /// Adds a turn by one of its lanes, and the lane that this enters. Where the turn starts from another
    /// lane than the last leg's, the vehicle must change lane on that leg, and get a new course.
    void extend(Move move, LaneId turnLane);
    /// Drops what follows the edge on which an odometer reading lies or, from a turn, the edge that it
    /// enters.
    void cutAt(double odometerM);
    /// A turn rule over several roads does not bind a vehicle that has stopped on the way.
    void forgetHistory() { keepHistory(Moves::plainState(m_legs.back().edge)); }
    /// For a new course that takes over from another on the same edge.
    void keepHistory(StateId state)
    {
        m_legs.back().state = state;
        m_presentLeg = m_legs[m_leg];
    }

    /// Plans speeds at least as far as an odometer reading. Call it before each step, with a reading beyond
    /// where the vehicle could need to stop.
    void planTo(double odometerM)
    {
        if (m_plannedToM < odometerM) {
            layPoints(odometerM);
        }
    }

    /// Moves the odometer reading on to the point beside the vehicle. It passes a change of gear only at
    /// rest.
    void follow(Vec2 pos, bool atRest);

    /// Moves the odometer on to a reading that may be a long way ahead.
    void skipTo(double odometerM);

    /// Hints that it is about to be followed.
    void prefetchPoints() const
    {
        prefetchAll(
            std::span(m_points).subspan(m_segment, std::min<std::size_t>(3, m_points.size() - m_segment)));
    }

    void prefetchOdometer() const { prefetch(&m_odometerM); }

    double odometerM() const { return m_odometerM; }
    /// The odometer reading at which it runs out.
    double endM() const { return m_endM; }
    const Line& line() const { return m_line; }
    /// From the leg behind the present one, where there is one.
    std::span<const Leg> legs() const { return m_legs; }
    /// From the present leg on.
    std::span<const Leg> legsAhead() const { return std::span(m_legs).subspan(m_leg); }
    const Leg& leg() const { return m_presentLeg; }
    /// The leg that `cutAt` would leave last.
    const Leg& edgeLegFrom(double odometerM) const;
    const Lane& laneOf(const Leg& leg) const { return Lanes(*m_network)[leg.lane]; }
    /// The leg on which an odometer reading lies, and the line there. Both are held to the course's ends.
    const Leg& legAt(double odometerM) const;
    Waypoint at(double odometerM) const;
    /// The same as `at(odometerM).pos`, and far quicker within a few metres of the vehicle.
    Vec3 posNear(double odometerM) const;
    Vec3 nextWaypoint() const { return m_points[m_segment + 1].pos; }
    /// At the waypoints' speeds.
    double secondsTo(double odometerM) const;
    /// The line's curvature a little further on, in the same gear.
    double curvatureIn(double aheadM) const;
    /// The speed, a little further on, from which every limit, bend and stop ahead can be braked for.
    double safeSpeedIn(double aheadM) const;
    std::vector<Vec3> pathTo(double odometerM) const;

    void persist(Archive& archive)
    {
        archive(m_limits.sidewaysMps2, m_limits.brakingMps2, m_limits.topSpeedMps);
        archive(m_legs, m_points, m_leg, m_segment, m_nextLeg, m_nextWaypoint, m_plannedToM, m_odometerM,
                m_endM, m_line, m_presentLeg);
    }

private:
    /// A waypoint. Its curvature, gear and limit are those of the segment that arrives at it.
    struct Point {
        Vec3 pos;
        Vec2 forward;
        double atM = 0;
        float curvature = 0;
        float limitMps = 0;
        float safeMps = 0;
        bool reverse = false;
        bool shunting = false;

        void persist(Archive& archive)
        {
            archive(pos, forward, atM, curvature, limitMps, safeMps, reverse, shunting);
        }
    };

    void addLeg(Leg leg);
    void layPoints(double untilM);
    void planSpeeds();
    bool changesGearAt(std::size_t point) const;
    std::size_t segmentAt(double odometerM) const;

    const LaneNetwork* m_network;
    Limits m_limits;
    PoolList<Leg> m_legs;
    /// Only those of the next few seconds' driving, however long the course is.
    PoolList<Point> m_points;
    std::size_t m_leg = 0;
    std::size_t m_segment = 0;
    /// The first waypoint that is not yet among the points.
    std::size_t m_nextLeg = 0;
    std::size_t m_nextWaypoint = 0;
    double m_plannedToM = 0;
    double m_odometerM = 0;
    double m_endM = 0;
    Line m_line;
    /// A copy, so that a step need not fetch the list of legs into the processor's cache.
    Leg m_presentLeg;
};

/// Drivers plan to brake at this share of what they can, and keep the rest for surprises.
inline double plannedBrakingMps2(const CabSettings& cab)
{
    return 0.7 * cab.brakingMps2;
}

inline double brakingM(double speedMps, const CabSettings& cab)
{
    return speedMps * speedMps / (2 * plannedBrakingMps2(cab));
}

/// Near enough to a stop or a change of gear to count as there.
constexpr double arrivedM = 0.03;

} // namespace kerbside
