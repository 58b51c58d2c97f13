#include "core/report/time_plot.h"

#include "core/format/json_writer.h"

#include <fmt/core.h>

#include <algorithm>

namespace kerbside {
namespace {

struct ChartSpec {
    std::string title;
    std::string unit;
    int decimals = 0;
    /// The range is never narrower, so that a millimetre's noise does not fill the chart.
    double leastRange = 1;
    TimeSeries RunSeries::*measure = nullptr;
    TimeSeries RunSeries::*reference = nullptr;
    std::vector<double> limits;
    bool continuous = true;
};

ChartSpec specOf(RunChart chart, const Settings& settings, bool oneVehicle)
{
    const ReviewSettings& limits = settings.review;
    switch (chart) {
    case RunChart::LaneError:
        return {"Lane error", "m", 3, 0.05, &RunSeries::laneErrorM, nullptr, {limits.offLaneM}};
    case RunChart::Speed:
        return oneVehicle
                   ? ChartSpec{"Speed against limit", "mph", 1, 5, &RunSeries::speed, &RunSeries::limit}
                   : ChartSpec{
                         "Speed against limit",         "%", 0, 100, &RunSeries::meanSpeed, &RunSeries::speed,
                         {100 + limits.speedingPercent}};
    case RunChart::Height:
        return {"Height above lane",
                "m",
                2,
                0.1,
                &RunSeries::heightM,
                nullptr,
                {-limits.heightM, limits.heightM}};
    case RunChart::Fares:
        return {"Fares", "", 0, 100, &RunSeries::charges, &RunSeries::quotes, {}, false};
    case RunChart::Comfort:
        return {"Jolts against comfort limit", "%", 0, 120, &RunSeries::discomfort, nullptr, {100}};
    case RunChart::Waits:
        break;
    }
    return {"Waits", "s", 0, 10, &RunSeries::waitsS, nullptr, {}, false};
}

/// The least round number that is no less than `value`, which is positive.
double roundedUp(double value)
{
    const double decade = std::pow(10, std::floor(std::log10(value)));
    for (const double multiple : {1.0, 1.2, 1.5, 2.0, 3.0, 4.0, 5.0, 6.0, 8.0}) {
        if (decade * multiple >= value * (1 - 1e-6)) {
            return decade * multiple;
        }
    }
    return decade * 10;
}

PlotSeries seriesOf(PlotSeries::Role role, const TimeSeries& values, double shiftS, const TimePlot& plot,
                    std::size_t columns)
{
    const double breakS = longestDrawnGapS + 2 * plot.span.seconds() / static_cast<double>(columns);
    PlotSeries series{role, {}};
    for (Extent point : values.reduced(plot.span.shifted(-shiftS), columns)) {
        point.t += shiftS;
        if (!plot.continuous && !plot.span.holds(point.t)) {
            continue;
        }
        if (series.pieces.empty() || !plot.continuous || point.t - series.pieces.back().back().t > breakS) {
            series.pieces.emplace_back();
        }
        series.pieces.back().push_back(point);
    }
    return series;
}

void fitRange(TimePlot& plot, double leastRange)
{
    double low = 0;
    double high = leastRange;
    for (const PlotSeries& series : plot.series) {
        for (const std::vector<Extent>& piece : series.pieces) {
            for (const Extent& point : piece) {
                if (plot.span.holds(point.t) || piece.size() > 1) {
                    low = std::min<double>(low, point.low);
                    high = std::max<double>(high, point.high);
                }
            }
        }
    }
    plot.high = roundedUp(high);
    plot.low = low < 0 ? -roundedUp(std::max(-low, leastRange)) : 0;
}

} // namespace

std::string TimePlot::label(double value) const
{
    return money ? moneyAsText(std::llround(value), *money) : decimal(value, 3) + " " + unit;
}

TimePlot plotOf(RunChart chart, const Settings& settings, const RunSeries& first, Charted second,
                TimeSpan span, std::size_t columns)
{
    using enum PlotSeries::Role;
    const ChartSpec spec = specOf(chart, settings, static_cast<bool>(first.vehicle));
    TimePlot plot{.title = spec.title, .unit = spec.unit, .continuous = spec.continuous, .span = span};
    if (chart == RunChart::Fares) {
        plot.money = settings.fare.money();
    }
    columns = std::max<std::size_t>(columns, 1);
    if (second.series != nullptr) {
        plot.series.push_back(seriesOf(Compared, second.series->*spec.measure, second.shiftS, plot, columns));
    }
    if (spec.reference != nullptr) {
        plot.series.push_back(seriesOf(Reference, first.*spec.reference, 0, plot, columns));
    }
    plot.series.push_back(seriesOf(Measure, first.*spec.measure, 0, plot, columns));
    fitRange(plot, spec.leastRange);
    std::ranges::copy_if(spec.limits, std::back_inserter(plot.limits),
                         [&plot](double limit) { return limit >= plot.low && limit <= plot.high; });
    return plot;
}

std::string readingAt(RunChart chart, const Settings& settings, const RunSeries& series, double t)
{
    const ChartSpec spec = specOf(chart, settings, static_cast<bool>(series.vehicle));
    const std::vector<Extent>& extents = (series.*spec.measure).extents();
    const auto after = std::ranges::upper_bound(extents, t + 1e-6, {}, &Extent::t);
    if (after == extents.begin() || (spec.continuous && t - std::prev(after)->t > longestDrawnGapS)) {
        return {};
    }
    const Extent& now = *std::prev(after);
    const double value = -now.low > now.high ? now.low : now.high;
    const double scale = std::pow(10, spec.decimals);
    // Adding zero clears the sign of a negative zero.
    const std::string number = fmt::format("{:.{}f}", std::round(value * scale) / scale + 0.0, spec.decimals);
    if (chart == RunChart::Fares) {
        return settings.fare.show(std::llround(value));
    }
    return number + (spec.unit == "%" ? "" : " ") + spec.unit;
}

std::vector<TimeTick> timeTicks(TimeSpan span, double zero, double most)
{
    const double leastS = span.seconds() / std::max(most, 1.0);
    constexpr std::array<double, 15> steps{0.1, 0.2, 0.5, 1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800};
    const auto* fitting = std::ranges::lower_bound(steps, leastS);
    const double stepS = fitting != steps.end() ? *fitting : 3600 * std::ceil(roundedUp(leastS / 3600));
    std::vector<TimeTick> ticks;
    const double firstStep = std::ceil((span.fromT - zero) / stepS - 1e-6);
    for (int index = 0; index <= static_cast<int>(most); ++index) {
        const double shownS = (firstStep + index) * stepS;
        if (zero + shownS <= span.toT + 1e-6) {
            ticks.push_back({zero + shownS, clockFace(shownS, stepS < 1 ? 1 : 0)});
        }
    }
    return ticks;
}

} // namespace kerbside
