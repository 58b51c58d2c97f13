// The review of a run. It sees only samples, as they pass, and so treats every run alike.
#pragma once

#include "core/bake.h"
#include "core/review/evidence.h"
#include "core/review/incident.h"
#include "core/review/lane_error.h"
#include "core/review/lane_gauge.h"

#include <memory>
#include <span>
#include <string>
#include <vector>

namespace kerbside {

struct Congestion;

using VehicleNames = Table<VehicleId, std::string>;

/// The fleet's lane error over one second.
struct LaneErrorSecond {
    double t = 0;
    double meanM = 0;
    double maxM = 0;
};

/// Of the fleet, one vehicle or one edge.
struct ReviewFigures {
    std::uint64_t samples = 0;
    LaneErrorFigures lane;
    /// From the nearest waypoint.
    LaneErrorFigures waypoint;
    /// When the lane error was at its worst, and whose it was.
    double worstT = 0;
    VehicleId worstVehicle;
    double drivenM = 0;
    /// Those that it had a part in, or that began on it.
    std::size_t incidents = 0;
};

class Review {
public:
    /// Of the bake it uses the graph, the settings, the level's road names and, where it has them, the
    /// stops. A vehicle that `names` leaves out is "cab-N".
    explicit Review(std::shared_ptr<const Bake> bake, VehicleNames names = {}, Evidence evidence = {});
    Review(Review&&) noexcept;
    Review& operator=(Review&&) noexcept;
    ~Review();

    /// Samples must come in time order, and each must name an edge of the graph.
    void add(std::span<const Sample> samples);
    /// The lights, in time order, each before any sample that is later. A run that gives none is allowed its
    /// plans' longest reds, and cannot be found to run one.
    void addSignals(std::span<const SignalChange> changes);
    /// Names the vehicles that have joined a run since it began. `names` lists every vehicle so far.
    void addNames(const VehicleNames& names);
    /// One for each sample of the last `add`.
    std::span<const LaneReading> readings() const;
    /// Takes in the last moment of the run, and puts the incidents in time order.
    void finish();

    /// Each is listed as soon as it is certain. Until `finish` the list only grows, and an episode that is
    /// still going on has its end, size and message kept up to date.
    const std::vector<Incident>& incidents() const;

    ReviewFigures fleetFigures() const;
    Table<VehicleId, ReviewFigures> vehicleFigures() const;
    /// One for every edge of the graph. A sample in a turn counts for the edge that it enters.
    Table<EdgeId, ReviewFigures> edgeFigures() const;
    /// The same as `fleetFigures().lane`.
    LaneErrorFigures laneError() const;
    /// One entry for each second that has samples. The last may still grow.
    const std::vector<LaneErrorSecond>& laneErrorBySecond() const;

    const Congestion& congestion() const;

    /// Of every vehicle named or seen so far.
    const VehicleNames& names() const;
    /// From the first sample to the last.
    double seconds() const;

private:
    struct Parts;
    std::unique_ptr<Parts> m_parts;
};

} // namespace kerbside
