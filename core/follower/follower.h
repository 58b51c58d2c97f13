// One vehicle driven as game code usually drives it: turn towards the next waypoint, and move.
#pragma once

#include "core/bake.h"
#include "core/follower/fixes.h"
#include "core/follower/itinerary.h"
#include "core/runtime/base/random.h"
#include "core/runtime/driving/drivers.h"

#include <algorithm>
#include <array>
#include <limits>
#include <optional>

namespace kerbside {

/// The exported followers, in `core/export/templates`, drive by the same rules with every fix. A change here
/// is made there too, and the test `export/alike` compares them.
class Follower {
public:
    /// How far it moves sideways for each metre driven.
    static constexpr double offsetSlope = 0.25;

    /// It takes the moves of `way` before any of its own choosing.
    Follower(const Bake& bake, const Start& start, std::uint64_t seed, std::span<const Move> way = {});

    /// The middle of the body, at road level. The ground trace sets the height.
    Vec3 pos;
    /// What its senses ask of it: to go no faster than this, and to keep this far left of its lane.
    double clearMps = std::numeric_limits<double>::max();
    double swerveM = 0;
    /// The odometer readings up to which it has claimed the crossings on its way, and at which it must wait.
    double clearedToM = 0;
    double holdM = std::numeric_limits<double>::max();

    /// Chooses the waypoint to aim at, and the turn and speed that take it there.
    void steer(double seconds);
    void move(double seconds);
    /// Steers and moves, but at a speed that it is given, as when a log is driven again.
    void driveAt(double speedMps, double seconds);

    Opening opening() const;
    void send(const Route& route, std::optional<double> nudgeM);
    void release();
    /// Takes these moves after the edge that it is cleared on to, and then the route to its goal, if it has
    /// one.
    void divert(std::span<const Move> moves, const std::optional<Route>& onward);
    /// Adds a turn of its own choosing to its itinerary. False where there is none to take.
    bool cruiseFurther();
    /// Where it was sent, until it has got there.
    std::optional<LanePoint> goal() const;
    bool isParked() const { return m_parked; }
    bool isUnderWay() const { return m_odometerM < m_lastEdgeFromM; }

    Vec2 forward() const { return m_forward; }
    /// Negative in reverse.
    double speedMps() const { return m_speedMps; }
    /// How far it would run if it began to brake now.
    double stoppingM() const { return stoppingM(m_speedMps, m_bake->settings.cab); }
    static double stoppingM(double speedMps, const CabSettings& cab);
    /// The speed from which it can stop in a distance.
    double speedToStopIn(double distanceM) const;

    const Itinerary& itinerary() const { return m_itinerary; }
    /// Where on its itinerary it believes it is.
    const ItineraryPoint& here() const { return m_here; }
    /// Where it means to stop, or else the itinerary's end.
    double endM() const { return m_stopM.value_or(m_itinerary.back().odometerM); }
    std::optional<double> stopM() const { return m_stopM; }
    /// As far as it may drive for now.
    double limitM() const { return std::min(endM(), holdM); }
    double offsetM() const { return m_offsetM; }
    /// It is too far from its waypoint for its place on the itinerary to mean anything.
    bool isLost() const;

    /// Without its vehicle.
    Sample sample() const;
    Outlook outlook() const;

private:
    /// The waypoint aimed at, moved sideways by the offset.
    struct Target {
        Vec2 pos;
        Vec2 travel;
        double odometerM = 0;
        bool reverse = false;
        /// A stop, a change of gear or the end of the road, which must be driven right up to.
        bool halt = false;
    };

    Target target() const;
    double openingM() const;
    void follow(const Route& route, bool stops);
    void aimAtPieceOf(double odometerM);
    void keepCruising();
    void advance();
    void nextWaypoint();
    void snapToNewRoad();
    bool hasReached(const Target& target) const;
    bool hasPassed(const Target& target) const;
    double laneSpeedMps(double seconds) const;

    void trackProgress();

    const Bake* m_bake;
    Fixes m_fixes;
    Random m_random;
    /// The edges on which it last chose where to cruise, latest first. Enough for a roundabout of eight arms.
    std::array<EdgeId, 16> m_cruised;
    Itinerary m_itinerary;
    std::size_t m_target = 0;
    double m_odometerM = 0;
    ItineraryPoint m_here;
    double m_lastEdgeFromM = 0;
    std::optional<double> m_stopM;
    LanePoint m_goal;
    double m_nudgeM = 0;
    bool m_parked = false;

    Vec2 m_forward;
    double m_speedMps = 0;
    double m_offsetM = 0;
    double m_steering = 0;
    double m_wantedMps = 0;
    double m_wantedTurn = 0;
};

} // namespace kerbside
