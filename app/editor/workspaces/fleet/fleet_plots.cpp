#include "app/editor/workspaces/fleet/fleet_plots.h"

#include "app/editor/base/path.h"
#include "app/editor/base/wording.h"
#include "core/base/text.h"

#include <QCoreApplication>

#include <algorithm>
#include <numeric>

namespace kerbside::editor {
namespace {

QString tr(const char* text)
{
    return QCoreApplication::translate("FleetWorkspace", text);
}

std::vector<Vec2> lineOf(const std::vector<FleetInterval>& intervals,
                         const std::function<double(const FleetInterval&)>& figure)
{
    std::vector<Vec2> points;
    points.reserve(intervals.size());
    for (const FleetInterval& interval : intervals) {
        points.push_back({interval.endT, figure(interval)});
    }
    return points;
}

double percentOf(double part, double whole)
{
    return whole > 0 ? 100 * part / whole : 0;
}

} // namespace

Plot waitsPlot(const std::vector<double>& waitsS)
{
    constexpr double binsInStep = 6;
    const double longestS = waitsS.empty() ? 0 : std::ranges::max(waitsS);
    const double stepS = timeStep(std::max(longestS, 120.0));
    const double binS = stepS / binsInStep;
    const double endS = (std::floor(std::max(longestS, 119.0) / stepS) + 1) * stepS;
    std::vector<std::size_t> counts(static_cast<std::size_t>(std::lround(endS / binS)));
    for (const double waitS : waitsS) {
        ++counts.at(std::min(static_cast<std::size_t>(waitS / binS), counts.size() - 1));
    }
    Plot plot;
    plot.xTicks = ticks(0, endS, stepS, clockText);
    const double top = riseTo(static_cast<double>(std::ranges::max(counts)), 1, plot);
    if (waitsS.empty()) {
        return plot;
    }
    double fromS = 0;
    for (const std::size_t count : counts) {
        const QString label =
            tr("%1 to %2: %3").arg(clockText(fromS), clockText(fromS + binS), asText(counted(count, "ride")));
        plot.bars.push_back({fromS / endS, label, binS / endS, static_cast<double>(count) / top});
        fromS += binS;
    }
    const double meanS = std::reduce(waitsS.begin(), waitsS.end()) / static_cast<double>(waitsS.size());
    plot.markers.push_back({meanS / endS, tr("Mean %1").arg(clockText(meanS))});
    return plot;
}

Plot utilisationPlot(const std::vector<FleetInterval>& intervals)
{
    const auto hired = [](const FleetInterval& interval) { return percentOf(interval.hired, interval.cabs); };
    const auto carrying = [](const FleetInterval& interval) {
        return percentOf(interval.carrying, interval.cabs);
    };
    return timePlot({{tr("hired"), lineOf(intervals, hired)}, {tr("carrying"), lineOf(intervals, carrying)}},
                    25, [](double percent) { return numberText(percent, 0) + "%"; });
}

Plot decisionsPlot(const std::vector<FleetInterval>& intervals)
{
    const auto made = [](const FleetInterval& interval) {
        return static_cast<double>(interval.peak.decisions);
    };
    const auto waiting = [](const FleetInterval& interval) {
        return static_cast<double>(interval.peak.decisionsWaiting);
    };
    return timePlot({{tr("waiting"), lineOf(intervals, waiting)}, {tr("made"), lineOf(intervals, made)}}, 1,
                    [](double count) { return numberText(count, 0); });
}

Plot advicePlot(const std::vector<FleetInterval>& intervals)
{
    return timePlot(
        {{tr("oldest"),
          lineOf(intervals, [](const FleetInterval& interval) { return interval.peak.oldestAdviceS; })}},
        1, [](double seconds) { return numberText(seconds, 1) + " s"; });
}

Plot heightAheadPlot(const std::vector<Vec3>& path)
{
    constexpr double aheadM = 250;
    constexpr double leastRiseM = 4;
    std::vector<Vec2> heights;
    if (path.size() > 1) {
        for (const CentrePoint& point : pathThrough(path)) {
            if (point.alongM <= aheadM) {
                heights.push_back({point.alongM, point.pos.z});
            }
        }
    }
    return profilePlot(heights, leastRiseM, false, aheadM);
}

Rows drivingRows(const FleetFigures& figures)
{
    FleetInterval whole;
    for (const FleetInterval& interval : figures.intervals) {
        whole.include(interval);
    }
    const auto measured = [&whole](const QString& text) {
        return whole.ticks > 0 ? text : QStringLiteral("–");
    };
    const double perTick =
        static_cast<double>(whole.decisions) / static_cast<double>(std::max<std::size_t>(whole.ticks, 1));
    return Rows::of({
        {tr("Median error"), measured(errorText(figures.laneError.medianM))},
        {tr("Worst error"), measured(errorText(figures.laneError.maxM))},
        {tr("Incidents"), countText(figures.incidents.size())},
        {tr("Decisions a tick"), measured(numberText(perTick, 3))},
        {tr("Most in one tick"), measured(countText(whole.peak.decisions))},
        {tr("Oldest advice"), measured(numberText(whole.peak.oldestAdviceS, 1) + " s")},
    });
}

} // namespace kerbside::editor
