// The cars that are not the firm's: where each one goes, and where they leave the map and come on to it.
#pragma once

#include "core/runtime/base/random.h"
#include "core/runtime/careful/careful_drivers.h"
#include "core/runtime/fleet/decisions.h"

namespace kerbside::runtime {

/// The player, round whom the cars are kept.
struct Viewer {
    Pose pose;
    /// Cars further away than this are taken off the road, and put back nearer.
    double radiusM = 0;
    /// No car comes or goes within this distance and this angle of `pose.forward`.
    double sightM = 0;
    double halfAngle = 0;

    bool sees(Vec2 pos) const;

    void persist(Archive& archive) { archive(pose, radiusM, sightM, halfAngle); }
};

/// Where the map has gates, a car comes in by one, drives to a road in town, and leaves by another. Otherwise
/// it goes from road to road for ever. A driver whose way is jammed goes somewhere else.
class OtherTraffic {
public:
    /// Without `careful`, no car ever comes or goes.
    OtherTraffic(const Town& town, const Jobs& jobs, Drivers& drivers, Decisions& decisions,
                 CarefulDrivers* careful, std::uint64_t seed);

    /// For a vehicle that is new in its slot.
    void enrol(VehicleId vehicle) { m_trips.renew(vehicle, {}); }

    void setViewer(const std::optional<Viewer>& viewer);

    /// True a few times a second. The rest are then to be called.
    bool isDue(double now);
    /// Gives a car its next goal if it needs one. False where it is to be taken off the road.
    bool guide(VehicleId car);
    /// A free spot at which a car could come on now, if one is found.
    std::optional<Start> findEntrance(VehicleTypeId type);

    void persist(Archive& archive);

private:
    struct Trip {
        bool hasBegun = false;
        /// How many goals it has been given since it was last under way.
        std::uint32_t draws = 0;
        /// The gate that the car is leaving by, once it has been to town.
        LanePoint exit;

        void persist(Archive& archive) { archive(hasBegun, draws, exit); }
    };

    void listRoads();
    /// Those near `from`, where that is given, are the likelier.
    const Gate* drawGate(std::span<const Gate> gates, VehicleTypeId type, std::optional<Vec3> from = {});
    /// None where several draws find no road that the type drives.
    EdgeId drawRoad(VehicleTypeId type);
    EdgeId drawGoal(VehicleTypeId type, Vec3 from);

    const Town& m_town;
    const Jobs& m_jobs;
    Drivers& m_drivers;
    Decisions& m_decisions;
    CarefulDrivers* m_careful;
    Random m_random;
    std::optional<Viewer> m_viewer;
    /// Where the viewer was when the roads were listed.
    Vec2 m_listedAt;
    /// The roads that cars make for, with the running total of their lengths.
    std::vector<std::pair<double, EdgeId>> m_roads;
    Table<VehicleId, Trip> m_trips;
    double m_dueAt = 0;
};

} // namespace kerbside::runtime
