#include "core/level/rings.h"
#include "core/report/run_figures.h"
#include "core/report/svg.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace kerbside {
namespace {

constexpr Vec2 sheetSize{1100, 680};
constexpr double marginPx = 28;
/// A run that hardly moved is still shown among its streets.
constexpr double leastSideM = 150;

/// North is up.
struct Sheet {
    Vec2 centre;
    double pxPerM = 1;

    Vec2 spotOf(Vec3 pos) const
    {
        const Vec2 away = (pos.xy() - centre) * pxPerM;
        return sheetSize * 0.5 + Vec2{away.x, -away.y};
    }
};

/// Around the roads that were driven.
Sheet sheetFor(const RunReport& report, const Table<StretchId, std::uint32_t>& heat)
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
    return {area.centre(), std::min((sheetSize.x - 2 * marginPx) / std::max(area.size().x, leastSideM),
                                    (sheetSize.y - 2 * marginPx) / std::max(area.size().y, leastSideM))};
}

/// Empty for a ring that is off the sheet, or too small to see.
std::string ringPath(const Sheet& sheet, const std::vector<Vec2>& ring)
{
    constexpr double leastPx = 2.5;
    const Box box = ringBox(ring);
    const Box covered{sheet.spotOf({box.low.x, box.high.y, 0}), sheet.spotOf({box.high.x, box.low.y, 0})};
    if (covered.size().length() < leastPx || !covered.overlaps({{}, sheetSize})) {
        return {};
    }
    std::string path;
    Vec2 last;
    for (const Vec2 corner : ring) {
        if (const Vec2 spot = sheet.spotOf(atHeight(corner, 0)); path.empty() || distance(spot, last) >= 1) {
            path += fmt::format("{}{:.1f} {:.1f}", path.empty() ? "M" : " ", spot.x, spot.y);
            last = spot;
        }
    }
    return path + "z";
}

/// Greens, water and buildings, dimmer than any road.
std::string areasSvg(const Level& level, const Sheet& sheet)
{
    std::string svg;
    for (const auto& [kind, colour] : {std::pair{AreaKind::Green, "#18251e"},
                                       {AreaKind::Water, "#15283b"},
                                       {AreaKind::Building, "#26262b"}}) {
        std::string paths;
        for (const Area& area : level.areas) {
            std::string path = area.kind == kind ? ringPath(sheet, area.outline) : std::string();
            for (std::size_t hole = 0; !path.empty() && hole < area.holes.size(); ++hole) {
                path += ringPath(sheet, area.holes[hole]);
            }
            paths += path.empty() ? path : fmt::format(R"(<path d="{}"/>)", path);
        }
        svg +=
            paths.empty() ? paths : fmt::format(R"(<g fill="{}" fill-rule="evenodd">{}</g>)", colour, paths);
    }
    return svg;
}

/// Empty for a road that is off the sheet.
std::string roadSvg(const Sheet& sheet, const Stretch& stretch, std::uint32_t rgb, const std::string& tip)
{
    constexpr double leastStepPx = 2;
    std::string path;
    Box covered;
    Vec2 last;
    for (const CentrePoint& point : stretch.centre) {
        const Vec2 spot = sheet.spotOf(point.pos);
        covered.include(spot);
        if (path.empty() || &point == &stretch.centre.back() || distance(spot, last) >= leastStepPx) {
            path += fmt::format("{}{:.1f} {:.1f}", path.empty() ? "M" : " ", spot.x, spot.y);
            last = spot;
        }
    }
    if (!covered.overlaps({{}, sheetSize})) {
        return {};
    }
    const double widthPx =
        std::max(stretch.centre.front().widthM * sheet.pxPerM, rgb == undrivenRgb ? 1.2 : 2.4);
    return fmt::format(R"(<path d="{}" stroke="#{:06x}" stroke-width="{:.1f}"><title>{}</title></path>)",
                       path, rgb, widthPx, markupText(tip));
}

std::string roadsSvg(const RunReport& report, const Sheet& sheet, const Table<StretchId, std::uint32_t>& heat)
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
        svg += roadSvg(sheet, stretch, heat[id], roadInWords(report.bake->level->roads[stretch.road]));
    }
    return svg + "</g>\n";
}

/// Names the roads with the worst lane error first, wherever there is still room.
std::string namesSvg(const RunReport& report, const Sheet& sheet)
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

std::string incidentsSvg(const RunReport& report, const Sheet& sheet, std::size_t count)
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

std::string scaleSvg(const Sheet& sheet)
{
    const double lengthM = std::pow(10, std::floor(std::log10(250 / sheet.pxPerM)));
    const double lengthPx = lengthM * sheet.pxPerM;
    return fmt::format(R"(<path d="M16 {0}v5h{1:.1f}v-5" fill="none" stroke="#99a2b0"/>)"
                       R"(<text x="{2:.1f}" y="{3}" fill="#99a2b0">{4:g} m</text>)",
                       sheetSize.y - 20, lengthPx, lengthPx + 24, sheetSize.y - 14, lengthM);
}

} // namespace

std::string mapSvg(const RunReport& report, std::size_t incidents)
{
    const Table<StretchId, std::uint32_t> heat = heatMap(report);
    const Sheet sheet = sheetFor(report, heat);
    return fmt::format(
               R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}" )"
               R"(role="img" font-family="Inter, sans-serif" font-size="12"><title>Map</title>)"
               R"(<rect width="{0}" height="{1}" fill="#161a20"/>)",
               sheetSize.x, sheetSize.y) +
           areasSvg(*report.bake->level, sheet) + roadsSvg(report, sheet, heat) +
           incidentsSvg(report, sheet, incidents) + namesSvg(report, sheet) + scaleSvg(sheet) + "</svg>\n";
}

} // namespace kerbside
