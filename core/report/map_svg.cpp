#include "core/report/run_figures.h"
#include "core/report/svg.h"
#include "core/report/svg_sheet.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace kerbside {
namespace {

constexpr Vec2 sheetSize{1100, 680};
constexpr double marginPx = 28;
/// A run that hardly moved is still shown among its streets.
constexpr double leastSideM = 150;

/// Around the roads that were driven.
SvgSheet sheetFor(const RunReport& report, const Table<StretchId, std::uint32_t>& heat)
{
    Box area;
    for (const StretchId id : heat.ids()) {
        for (const CentrePoint& point : report.bake->graph->stretches[id].centre) {
            if (heat[id] != undrivenRgb) {
                area.include(point.pos.xy());
            }
        }
    }
    if (area.empty()) {
        area = levelBounds(*report.bake->level);
    }
    return {sheetSize, area.centre(),
            std::min((sheetSize.x - 2 * marginPx) / std::max(area.size().x, leastSideM),
                     (sheetSize.y - 2 * marginPx) / std::max(area.size().y, leastSideM))};
}

std::string roadsSvg(const RunReport& report, const SvgSheet& sheet,
                     const Table<StretchId, std::uint32_t>& heat)
{
    const Graph& graph = *report.bake->graph;
    // Driven roads over the rest, and bridges over what they cross.
    std::vector<std::tuple<bool, double, StretchId>> order;
    for (const StretchId id : heat.ids()) {
        const std::vector<CentrePoint>& centre = graph.stretches[id].centre;
        order.emplace_back(heat[id] != undrivenRgb, centre[centre.size() / 2].pos.z, id);
    }
    std::ranges::sort(order);
    std::string svg = R"(<g fill="none" stroke-linecap="round" stroke-linejoin="round">)";
    for (const auto& [driven, height, id] : order) {
        const Stretch& stretch = graph.stretches[id];
        svg += sheet.road(stretch, heat[id], driven ? 2.4 : 1.2,
                          roadInWords(report.bake->level->roads[stretch.road]));
    }
    return svg + "</g>\n";
}

/// Names the roads with the worst lane error first, wherever there is still room.
std::string namesSvg(const RunReport& report, const SvgSheet& sheet)
{
    constexpr std::size_t mostNames = 24;
    constexpr double letterPx = 6.4;
    std::vector<Box> taken;
    std::set<std::string> named;
    std::string svg = R"(<g fill="#dfe3ea" stroke="#161a20" stroke-width="3" paint-order="stroke" )"
                      R"(stroke-linejoin="round" text-anchor="middle">)";
    for (const EdgeId id : report.worstEdges()) {
        const Edge& edge = report.bake->graph->edges[id];
        const std::string& name = report.bake->level->roads[edge.road].name;
        const Vec2 spot = sheet.spotOf(edge.lane.at(edge.lane.lengthM() / 2).pos) - Vec2{0, 8};
        const Vec2 half{letterPx * static_cast<double>(name.size()) / 2 + 8, 14};
        const Box box{spot - half, spot + half};
        const bool fits =
            box.low.x > 0 && box.high.x < sheetSize.x &&
            std::ranges::none_of(taken, [&box](const Box& other) { return other.overlaps(box); });
        if (!name.empty() && taken.size() < mostNames && fits && named.insert(name).second) {
            taken.push_back(box);
            svg += fmt::format(R"(<text x="{:.1f}" y="{:.1f}">{}</text>)", spot.x, spot.y, markupText(name));
        }
    }
    return svg + "</g>\n";
}

std::string incidentsSvg(const RunReport& report, const SvgSheet& sheet, std::size_t count)
{
    std::string svg;
    for (std::size_t index = 0; index < std::min(count, report.incidents.size()); ++index) {
        const Incident& incident = report.incidents[index];
        const Vec2 spot = sheet.spotOf(incident.pos);
        svg += fmt::format(R"(<a href="#incident-{0}"><circle cx="{1:.1f}" cy="{2:.1f}" r="4.5" fill="#fff" )"
                           R"(stroke="#07090c" stroke-width="2"><title>{0}. {3}</title></circle></a>)",
                           index + 1, spot.x, spot.y, markupText(incident.message));
    }
    return svg;
}

} // namespace

std::string mapSvg(const RunReport& report, std::size_t incidents)
{
    const Table<StretchId, std::uint32_t> heat = heatMap(report);
    const SvgSheet sheet = sheetFor(report, heat);
    return sheet.start("Map") + sheet.areas(*report.bake->level) + roadsSvg(report, sheet, heat) +
           incidentsSvg(report, sheet, incidents) + namesSvg(report, sheet) + sheet.scaleBar() + "</svg>\n";
}

} // namespace kerbside
