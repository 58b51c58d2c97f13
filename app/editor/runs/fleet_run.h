// A simulation and its review, advanced on a worker thread, and the copies of them that the window reads.
#pragma once

#include "app/editor/runs/run_history.h"
#include "app/editor/runs/shown_run.h"
#include "core/booking/booking.h"

#include <chrono>

namespace kerbside::editor {

struct Roster {
    Table<VehicleId, std::string> names;
    Table<VehicleId, VehicleRole> roles;
};

/// The fleet at one moment. Empty before there is a run.
struct FleetFrame {
    double t = 0;
    Table<VehicleId, Sample> cabs;
    /// The line ahead of one cab, the waypoint that it aims at, and the speed that its lane allows.
    VehicleId watched;
    std::vector<Vec3> pathAhead;
    Vec3 aim;
    double limitMps = 0;
    BookingScreen booking;
    /// Each ends at its vehicle. There may be none.
    Table<VehicleId, std::vector<Vec3>> trails;
    /// Where it is null, all are cabs.
    std::shared_ptr<const Roster> roster;

    VehicleRole roleOf(VehicleId id) const
    {
        return roster && roster->roles.contains(id) ? roster->roles[id] : VehicleRole::Cab;
    }

    std::string nameOf(VehicleId id) const
    {
        return roster && roster->names.contains(id) ? roster->names[id] : cabName(id);
    }
};

/// The run so far, which costs more to gather than a frame and so is gathered less often.
struct FleetFigures {
    double t = 0;
    /// The one that rides' places belong to. It is the map's, unless addresses had to be `generated`.
    std::shared_ptr<const Bake> bake;
    std::size_t generated = 0;
    std::size_t requested = 0;
    std::size_t unassigned = 0;
    std::vector<Money> charges;
    /// Of every ride requested between the map's own places.
    std::vector<Journey> journeys;
    /// From request to pickup, over the rides picked up.
    std::vector<double> waitsS;
    std::vector<FleetInterval> intervals;
    /// The ride that each cab is fetching or carrying.
    Table<VehicleId, std::optional<Ride>> jobs;
    LaneErrorFigures laneError;
    /// Neighbouring seconds are merged in a long run, keeping the worst of them.
    std::vector<LaneErrorSecond> laneErrorOverTime;
    std::vector<Incident> incidents;
    /// Only while the Review workspace wants it.
    ShownRunPtr recorded;
};

/// For one thread at a time.
class FleetRun {
public:
    /// A town with no addresses is worked between generated ones. Throws as `Simulation` does.
    FleetRun(const std::shared_ptr<const Bake>& bake, const Project& project, FleetPlan plan,
             const Progress& progress = {});

    /// Stops short of `t` if `budget` runs out.
    void advanceTo(double t, std::chrono::milliseconds budget, const Progress& progress);
    const std::shared_ptr<const Bake>& bake() const { return m_bake; }
    Simulation& simulation() { return m_simulation; }
    Booking& booking() { return m_booking; }
    FleetFrame frame(VehicleId watched, bool withTrails) const;
    FleetFigures figures(bool recorded) const;

private:
    std::shared_ptr<const Bake> m_bake;
    std::size_t m_generated;
    Simulation m_simulation;
    Booking m_booking;
    LiveRecorder m_recorder;
    RunHistory m_history;
    std::shared_ptr<const Roster> m_roster;
    double m_stepS;
    /// The moment shown, which lies within the last step so that slow play is smooth.
    double m_shownT = 0;
    /// The cabs before that step, or empty where the moment shown is its end.
    std::vector<Sample> m_before;
};

} // namespace kerbside::editor
