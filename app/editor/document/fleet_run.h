// A simulation and its review, advanced on a worker thread, and the copies of them that the window reads.
#pragma once

#include "core/booking/booking.h"
#include "core/review/review.h"

#include <chrono>

namespace kerbside::editor {

/// The fleet at one moment. Empty before there is a run.
struct FleetFrame {
    double t = 0;
    Table<VehicleId, Sample> cabs;
    /// The line ahead of one cab.
    VehicleId watched;
    std::vector<Vec3> pathAhead;
    BookingScreen booking;
};

/// The run so far, which costs more to gather than a frame and so is gathered less often.
struct FleetFigures {
    double t = 0;
    std::size_t requested = 0;
    std::size_t unassigned = 0;
    std::vector<Money> charges;
    /// Of every ride requested.
    std::vector<Journey> journeys;
    /// From request to pickup, over the rides picked up.
    std::optional<double> meanWaitS;
    /// The ride that each cab is fetching or carrying.
    Table<VehicleId, std::optional<Ride>> jobs;
    LaneErrorFigures laneError;
    /// Neighbouring seconds are merged in a long run, keeping the worst of them.
    std::vector<LaneErrorSecond> laneErrorOverTime;
    std::vector<Incident> incidents;
};

/// For one thread at a time.
class FleetRun {
public:
    /// Throws as `Simulation` does.
    FleetRun(const std::shared_ptr<const Bake>& bake, FleetPlan plan);

    /// Stops short of `t` if `budget` runs out.
    void advanceTo(double t, std::chrono::milliseconds budget, const Progress& progress);
    Simulation& simulation() { return m_simulation; }
    Booking& booking() { return m_booking; }
    FleetFrame frame(VehicleId watched) const;
    FleetFigures figures() const;

private:
    Simulation m_simulation;
    Booking m_booking;
    Review m_review;
    double m_stepS;
    /// The moment shown, which lies within the last step so that slow play is smooth.
    double m_shownT = 0;
    /// The cabs before that step, or empty where the moment shown is its end.
    std::vector<Sample> m_before;
};

} // namespace kerbside::editor
