// One chart of a run, ready to be drawn at a given width by the window or as SVG.
#pragma once

#include "core/report/run_report.h"

#include <array>

namespace kerbside {

enum class RunChart { LaneError, Speed, Height, Fares, Waits, Comfort };

inline constexpr std::array allRunCharts{RunChart::LaneError, RunChart::Speed, RunChart::Height,
                                         RunChart::Fares,     RunChart::Waits, RunChart::Comfort};

/// One run's part in a chart.
struct Charted {
    const RunSeries* series = nullptr;
    /// Added to its times.
    double shiftS = 0;
};

struct PlotSeries {
    /// `Reference` is what the measure is held against: a speed limit, or a quote.
    enum class Role { Measure, Reference, Compared };

    Role role = Role::Measure;
    /// Unbroken runs of points, or single events where the plot is not `continuous`.
    std::vector<std::vector<Extent>> pieces;
};

struct TimePlot {
    std::string title;
    std::string unit;
    bool continuous = true;
    TimeSpan span;
    /// Round numbers that take in every point within the span.
    double low = 0;
    double high = 1;
    /// From the bottom up.
    std::vector<PlotSeries> series;
    /// The values beyond which the review raises an incident, where they lie in the range.
    std::vector<double> limits;
    /// Where it is set, values are in minor units.
    std::optional<MoneyFormat> money;

    /// A value with its unit.
    std::string label(double value) const;

    /// Both from 0 to 1, with y up.
    double x(double t) const { return span.seconds() > 0 ? (t - span.fromT) / span.seconds() : 0; }
    double y(double value) const { return (value - low) / (high - low); }
};

/// `second` may have no series.
TimePlot plotOf(RunChart chart, const Settings& settings, const RunSeries& first, Charted second,
                TimeSpan span, std::size_t columns);

/// The greatest value at a moment, or that of the last event before it, with its unit. Empty for none.
std::string readingAt(RunChart chart, const Settings& settings, const RunSeries& series, double t);

struct TimeTick {
    double t = 0;
    std::string label;
};

/// At most `most` round times on a clock that starts at `zero`.
std::vector<TimeTick> timeTicks(TimeSpan span, double zero, double most);

} // namespace kerbside
