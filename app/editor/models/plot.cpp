#include "app/editor/models/plot.h"

#include "app/editor/base/round_step.h"
#include "app/editor/base/wording.h"
#include "core/base/text.h"

#include <QObject>

#include <algorithm>

namespace kerbside::editor {
namespace {

constexpr std::size_t fareBinCount = 36;
constexpr double mostFareTicks = 6;
constexpr double mostTimeTicks = 5;
constexpr double mostYTicks = 4;

} // namespace

double timeStep(double seconds)
{
    for (const double step : {15, 30, 60, 120, 300, 600, 900, 1800}) {
        if (seconds / step <= mostTimeTicks) {
            return step;
        }
    }
    return 3600 * roundStep(std::max(1.0, seconds / 3600 / mostTimeTicks));
}

std::vector<ChartMark> ticks(double low, double high, double step,
                             const std::function<QString(double)>& label)
{
    std::vector<ChartMark> marks;
    const auto last = static_cast<std::int64_t>(std::floor(high / step + 1e-9));
    for (auto multiple = static_cast<std::int64_t>(std::ceil(low / step)); multiple <= last; ++multiple) {
        const double value = static_cast<double>(multiple) * step;
        marks.push_back({(value - low) / (high - low), label(value)});
    }
    return marks;
}

double riseTo(double most, double leastStep, Plot& plot)
{
    const double step = roundStep(std::max(most / mostYTicks, leastStep));
    const double top = std::max(std::ceil(most / step), 2.0) * step;
    const auto decimals = static_cast<int>(std::max(0.0, -std::floor(std::log10(step) + 1e-9)));
    plot.yTicks = ticks(0, top, step, [decimals](double value) { return numberText(value, decimals); });
    return top;
}

Plot fareHistogramPlot(const Bake& bake, const std::vector<Money>& fares, const char* noun)
{
    // The bake's own range holds the axis still while a run's first fares come in.
    const Money minimum = bake.settings.fare.tariff.minimum;
    const Spread spread = spreadOf(fares, minimum);
    const Money lowest = fares.empty() ? bake.fares.min : std::min(bake.fares.min, spread.min);
    FareHistogram bins = fareBins(lowest, std::max({bake.fares.max, spread.max, lowest + 100}), fareBinCount);
    for (const Money fare : fares) {
        bins.add(fare);
    }
    const auto count = static_cast<double>(bins.counts.size());
    const auto low = static_cast<double>(bins.firstBin);
    const double range = static_cast<double>(bins.binWidth) * count;

    Plot plot;
    plot.xTicks = ticks(low, low + range, roundStep(range / mostFareTicks),
                        [&bake](double fare) { return moneyText(bake, std::llround(fare)); });
    const double top = riseTo(static_cast<double>(std::ranges::max(bins.counts)), 1, plot);
    if (fares.empty()) {
        return plot;
    }
    Money from = bins.firstBin;
    for (const std::size_t inBin : bins.counts) {
        const QString label = QObject::tr("%1 to %2: %3")
                                  .arg(moneyText(bake, from), moneyText(bake, from + bins.binWidth - 1),
                                       asText(counted(inBin, noun)));
        plot.bars.push_back(
            {(static_cast<double>(from) - low) / range, label, 1 / count, static_cast<double>(inBin) / top});
        from += bins.binWidth;
    }
    plot.markers.push_back({(static_cast<double>(spread.mean) - low) / range,
                            QObject::tr("Mean %1").arg(moneyText(bake, spread.mean))});
    return plot;
}

Plot timePlot(const std::vector<Series>& lines, double leastStep,
              const std::function<QString(double)>& valueText)
{
    const std::vector<Vec2>& first = lines.front().points;
    const double endS = std::max(60.0, first.empty() ? 0 : first.back().x);
    double most = 0;
    for (const Series& line : lines) {
        most = line.points.empty() ? most : std::max(most, std::ranges::max(line.points, {}, &Vec2::y).y);
    }
    Plot plot;
    plot.xTicks = ticks(0, endS, timeStep(endS), clockText);
    const double top = riseTo(most, leastStep, plot);
    if (first.empty()) {
        return plot;
    }
    for (const Series& line : lines) {
        std::vector<Vec2>& scaled = plot.lines.emplace_back();
        for (const Vec2 point : line.points) {
            scaled.push_back({point.x / endS, point.y / top});
        }
    }
    plot.readout = [lines, endS, valueText](double at) {
        const std::vector<Vec2>& times = lines.front().points;
        const auto nearest = std::ranges::min_element(
            times, {}, [t = at * endS](Vec2 point) { return std::abs(point.x - t); });
        QStringList values;
        for (const Series& line : lines) {
            values.append(line.name + " " +
                          valueText(line.points.at(static_cast<std::size_t>(nearest - times.begin())).y));
        }
        return clockText(nearest->x) + ": " + values.join(", ");
    };
    return plot;
}

Plot laneErrorPlot(const std::vector<LaneErrorSecond>& seconds)
{
    std::vector<Series> lines{{QObject::tr("worst")}, {QObject::tr("mean")}};
    for (const LaneErrorSecond& second : seconds) {
        lines[0].points.push_back({second.t, second.maxM});
        lines[1].points.push_back({second.t, second.meanM});
    }
    return timePlot(lines, 0.01, errorText);
}

Plot profilePlot(const std::vector<Vec2>& points, double leastRange, bool fromZero, double leastEnd)
{
    Plot plot;
    if (points.size() < 2) {
        return plot;
    }
    const auto [lowest, highest] = std::ranges::minmax(points, {}, &Vec2::y);
    const double least = fromZero ? 0 : lowest.y;
    const double step = roundStep(std::max(std::max(highest.y - least, leastRange) / mostYTicks, 1.0));
    // The slack keeps a value that is round but for float error from adding a whole step.
    const double low = std::floor(least / step + 1e-3) * step;
    const double high = std::max(std::ceil(highest.y / step - 1e-3) * step, low + leastRange);
    const double end = std::max(points.back().x, leastEnd);
    const auto whole = [](double value) { return numberText(value, 0); };
    plot.xTicks = ticks(0, end, roundStep(std::max(end / mostFareTicks, 1.0)), whole);
    plot.yTicks = ticks(low, high, step, whole);
    plot.lines.resize(1);
    for (const Vec2 point : points) {
        plot.lines[0].push_back({point.x / end, (point.y - low) / (high - low)});
    }
    return plot;
}

} // namespace kerbside::editor
