// A simulation and its review, advanced on a worker thread, and the copies of them that the window reads.
#pragma once

#include "app/editor/runs/fleet_frame.h"
#include "app/editor/runs/run_history.h"
#include "app/editor/runs/shown_run.h"
#include "core/booking/booking.h"

#include <chrono>

namespace kerbside::editor {

/// The run so far, which costs more to gather than a frame and so is gathered less often.
struct FleetFigures {
    double t = 0;
    /// The one that rides' places belong to. It is the map's, unless addresses had to be `generated`.
    std::shared_ptr<const Bake> bake;
    std::size_t generated = 0;
    std::size_t requested = 0;
    std::size_t unassigned = 0;
    std::size_t givenUp = 0;
    std::vector<Money> charges;
    /// Of every ride requested between the map's own places.
    std::vector<Journey> journeys;
    /// From the request until the cab came.
    std::vector<double> waitsS;
    std::vector<FleetInterval> intervals;
    /// The ride that each cab is fetching or carrying.
    Table<VehicleId, std::optional<Ride>> jobs;
    LaneErrorFigures laneError;
    /// Neighbouring seconds are merged in a long run, keeping the worst of them.
    std::vector<LaneErrorSecond> laneErrorOverTime;
    std::vector<Incident> incidents;
    Congestion congestion;
    /// Only while the recording is wanted.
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
    /// Takes the fare zones, and the settings that no vehicle reads. New limits have the run so far reviewed
    /// again.
    void adoptSettings(const Bake& from, const Progress& progress);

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
