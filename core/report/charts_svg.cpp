#include "core/format/json_writer.h"
#include "core/report/svg.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace kerbside {
namespace {

constexpr double sheetWidth = 1100;
constexpr double plotLeft = 64;
constexpr double plotWidth = 1000;
constexpr double plotHeight = 104;
/// From the top of one plot to the top of the next.
constexpr double chartPitch = 166;
constexpr double keyHeight = 66;

constexpr const char* dimInk = "#99a2b0";
constexpr const char* limitInk = "#f4713b";

const char* inkOf(PlotSeries::Role role)
{
    constexpr std::array inks{"#5aa9ff", "#dfe3ea", "#e9b43c"};
    return inks.at(static_cast<std::size_t>(role));
}

std::string label(double x, double y, const std::string& text, const char* anchor = "start",
                  const char* ink = dimInk)
{
    return fmt::format(R"(<text x="{:.1f}" y="{:.1f}" text-anchor="{}" fill="{}">{}</text>)", x, y, anchor,
                       ink, markupText(text));
}

std::string rule(Vec2 from, Vec2 to, const char* ink, const char* dashes = "none")
{
    return fmt::format(R"(<path d="M{:.1f} {:.1f}L{:.1f} {:.1f}" stroke="{}" stroke-dasharray="{}"/>)",
                       from.x, from.y, to.x, to.y, ink, dashes);
}

/// Held to the plot's sides, since a piece reaches one point beyond them.
Vec2 spotOf(const TimePlot& plot, double t, double value)
{
    return {std::clamp(plot.x(t), 0.0, 1.0) * plotWidth, (1 - plot.y(value)) * plotHeight};
}

std::string band(const TimePlot& plot, const std::vector<Extent>& piece, PlotSeries::Role role)
{
    std::string points;
    const auto add = [&](double t, double value) {
        const Vec2 spot = spotOf(plot, t, value);
        points += fmt::format("{:.1f},{:.1f} ", spot.x, spot.y);
    };
    for (const Extent& point : piece) {
        add(point.t, point.high);
    }
    for (const Extent& point : std::vector(piece.rbegin(), piece.rend())) {
        add(point.t, point.low);
    }
    return fmt::format(R"(<polygon points="{0}" fill="{1}" fill-opacity="0.25" stroke="{1}" )"
                       R"(stroke-linejoin="round"/>)",
                       points, inkOf(role));
}

std::string dots(const TimePlot& plot, const Extent& event, PlotSeries::Role role)
{
    // A quote is a ring, which an equal charge fills.
    const bool ring = role == PlotSeries::Role::Reference;
    std::string marks;
    for (const float value : std::set{event.low, event.high}) {
        const Vec2 spot = spotOf(plot, event.t, value);
        marks += fmt::format(R"(<circle cx="{:.1f}" cy="{:.1f}" r="{}" fill="{}" stroke="{}"/>)", spot.x,
                             spot.y, ring ? 3.5 : 2, ring ? "none" : inkOf(role), inkOf(role));
    }
    return marks;
}

std::string chartSvg(const TimePlot& plot, const std::vector<TimeTick>& ticks)
{
    std::string svg =
        label(0, -12, plot.money ? plot.title : plot.title + ", " + plot.unit, "start", "#dfe3ea");
    for (const TimeTick& tick : ticks) {
        const double x = plot.x(tick.t) * plotWidth;
        svg += rule({x, 0}, {x, plotHeight}, "#2a2f38") + label(x, plotHeight + 16, tick.label, "middle");
    }
    for (const double value : std::set{plot.low, plot.low < 0 ? 0 : plot.high / 2, plot.high}) {
        const double y = spotOf(plot, 0, value).y;
        svg += rule({0, y}, {plotWidth, y}, value == 0 ? "#6a7382" : "#343a45");
        // A zero close to either end would be written over it.
        if (value == plot.low || value == plot.high || (y > 12 && y < plotHeight - 12)) {
            svg += label(-8, y + 4, plot.money ? plot.label(value) : decimal(value, 3), "end");
        }
    }
    bool empty = true;
    for (const PlotSeries& series : plot.series) {
        for (const std::vector<Extent>& piece : series.pieces) {
            empty = false;
            if (piece.size() > 1) {
                svg += band(plot, piece, series.role);
            } else if (plot.span.holds(piece.front().t)) {
                svg += dots(plot, piece.front(), series.role);
            }
        }
    }
    for (const double limit : plot.limits) {
        const double y = spotOf(plot, 0, limit).y;
        svg += rule({0, y}, {plotWidth, y}, limitInk, "4 4");
    }
    return empty ? svg + label(plotWidth / 2, plotHeight / 2 - 6, "None in this time", "middle") : svg;
}

std::string keySvg(const ChartSheet& sheet)
{
    using enum PlotSeries::Role;
    const RunFacts& facts = sheet.report.facts;
    const std::string whose =
        sheet.series.vehicle ? facts.names[sheet.series.vehicle] : "the fleet, least to most";
    std::string svg = label(plotLeft, 22, facts.title + ": " + whose, "start", inkOf(Measure));
    if (sheet.second.series != nullptr) {
        svg += label(plotLeft + 420, 22, sheet.secondTitle, "start", inkOf(Compared));
    }
    return svg + label(plotLeft + plotWidth - 130, 22, "Limit, or quote", "end", inkOf(Reference)) +
           label(plotLeft + plotWidth, 22, "Incident threshold", "end", limitInk);
}

} // namespace

std::string chartsSvg(const ChartSheet& sheet)
{
    const double height = keyHeight + chartPitch * allRunCharts.size() - 28;
    std::string svg = fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}" role="img" )"
        R"(font-family="Inter, sans-serif" font-size="12"><title>Charts</title>)"
        R"(<rect width="{0}" height="{1}" fill="#1f232a"/>)",
        sheetWidth, height);
    svg += keySvg(sheet);
    const std::vector<TimeTick> ticks = timeTicks(sheet.span, sheet.report.clockZero(), 12);
    double top = keyHeight;
    for (const RunChart chart : allRunCharts) {
        const TimePlot plot = plotOf(chart, sheet.report.bake->settings, sheet.series, sheet.second,
                                     sheet.span, static_cast<std::size_t>(plotWidth));
        svg +=
            fmt::format("\n<g transform=\"translate({} {})\">{}</g>", plotLeft, top, chartSvg(plot, ticks));
        top += chartPitch;
    }
    return svg + "</svg>\n";
}

} // namespace kerbside
