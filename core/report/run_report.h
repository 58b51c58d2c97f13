// All that is shown of a reviewed run, in the window or in a report, and the pass that gathers it.
#pragma once

#include "core/report/run_series.h"
#include "core/review/congestion.h"
#include "core/review/review.h"

namespace kerbside {

/// What is known of a run besides its samples.
struct RunFacts {
    /// Its file's name, or else what it is.
    std::string title;
    VehicleNames names;
    Evidence evidence;
    Table<RideId, Ride> rides;
    /// A sentence for each thing that was assumed, skipped or lost.
    std::vector<std::string> notes;
    /// A vehicle that this leaves out is a cab.
    Table<VehicleId, VehicleRole> roles;
    /// Empty where the run has not recorded its lights.
    std::vector<SignalChange> signalChanges;
    /// Only a simulation has one.
    std::optional<std::uint64_t> seed;
    /// How a log was lined up with the roads or, unless `isAligned`, could be. It is one of the notes too.
    std::string alignment;
    bool isAligned = false;
};

struct RunReport {
    std::shared_ptr<const Bake> bake;
    RunFacts facts;
    TimeSpan span;
    /// In time order.
    std::vector<Incident> incidents;
    ReviewFigures fleet;
    Table<VehicleId, ReviewFigures> vehicles;
    Table<EdgeId, ReviewFigures> edges;
    RunSeries series;
    StateStrips strips;
    Congestion congestion;

    /// The time that clocks show as 0:00. It is the run's start where a log counts from some distant date.
    double clockZero() const;
    /// "4:05.2".
    std::string clock(double t) const;
    std::string roadOf(EdgeId edge) const;
    /// Those that have samples, the greatest lane error first.
    std::vector<EdgeId> worstEdges() const;
    std::vector<VehicleId> worstVehicles() const;
};

/// "4:05", or "1:04:05" past an hour, with up to three decimals.
std::string clockFace(double seconds, int decimals = 0);

/// A review that also keeps what the charts need.
class RunStudy {
public:
    RunStudy(std::shared_ptr<const Bake> bake, const VehicleNames& names, Evidence evidence = {});

    /// As for a Review.
    void add(std::span<const Sample> samples);
    void addSignals(std::span<const SignalChange> changes) { m_review.addSignals(changes); }
    void addNames(const VehicleNames& names) { m_review.addNames(names); }
    void finish() { m_review.finish(); }
    const Review& review() const { return m_review; }
    const ComfortMeter& comfort() const { return m_series.comfort; }

    /// Of the samples so far. The names are the review's own.
    RunReport report(RunFacts facts) const;

private:
    std::shared_ptr<const Bake> m_bake;
    Review m_review;
    RunSeries m_series;
    StateStrips m_strips;
    std::optional<TimeSpan> m_span;
};

} // namespace kerbside
