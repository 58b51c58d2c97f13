// Lays charts out in a unit square, so that QML only has to stretch them.
#pragma once

#include "core/bake.h"
#include "core/review/review.h"

#include <QString>

#include <functional>

namespace kerbside::editor {

/// A tick, a marker or a bar.
struct ChartMark {
    double at = 0;
    QString label;
    /// A bar's width and height.
    double span = 0;
    double size = 0;
};

struct Plot {
    std::vector<ChartMark> xTicks;
    std::vector<ChartMark> yTicks;
    std::vector<ChartMark> bars;
    /// Upright lines, such as the mean.
    std::vector<ChartMark> markers;
    std::vector<std::vector<Vec2>> lines;
    /// The values at a place along the x axis, from 0 to 1, in words. It may be absent.
    std::function<QString(double)> readout;
};

struct Series {
    /// As it reads within a line of text.
    QString name;
    std::vector<Vec2> points;
};

/// Ticks at the multiples of `step` from `low` to `high`.
std::vector<ChartMark> ticks(double low, double high, double step,
                             const std::function<QString(double)>& label);
/// Sets an axis from zero to a round number that is at least `most`, and returns that number.
double riseTo(double most, double leastStep, Plot& plot);

/// A round number of seconds between the ticks of an axis this long.
double timeStep(double seconds);
/// Lines over simulated time, which share their times. `valueText` words a value with its unit.
Plot timePlot(const std::vector<Series>& lines, double leastStep,
              const std::function<QString(double)>& valueText);

/// `noun` names what is counted: "ride".
Plot fareHistogramPlot(const Bake& bake, const std::vector<Money>& fares, const char* noun);
/// Two lines: the worst error, then the mean.
Plot laneErrorPlot(const std::vector<LaneErrorSecond>& seconds);
/// One line through points whose x rises from zero. Its y axis is at least `leastRange` high, and its x axis
/// at least `leastEnd` long.
Plot profilePlot(const std::vector<Vec2>& points, double leastRange, bool fromZero, double leastEnd = 0);

} // namespace kerbside::editor
