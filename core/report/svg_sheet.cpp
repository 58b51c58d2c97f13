#include "core/report/svg_sheet.h"

#include "core/level/rings.h"
#include "core/report/svg.h"

#include <fmt/core.h>

namespace kerbside {
namespace {

/// Empty for a ring that is off the sheet, or too small to see.
std::string ringPath(const SvgSheet& sheet, const std::vector<Vec2>& ring)
{
    constexpr double leastPx = 2.5;
    const Box box = ringBox(ring);
    const Box covered{sheet.spotOf({box.low.x, box.high.y, 0}), sheet.spotOf({box.high.x, box.low.y, 0})};
    if (covered.size().length() < leastPx || !covered.overlaps({{}, sheet.sizePx})) {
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

} // namespace

std::string SvgSheet::start(const std::string& title) const
{
    return fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}" )"
        R"(role="img" font-family="Inter, sans-serif" font-size="12"><title>{2}</title>)"
        R"(<rect width="{0}" height="{1}" fill="#161a20"/>)",
        sizePx.x, sizePx.y, markupText(title));
}

std::string SvgSheet::areas(const Level& level) const
{
    std::string svg;
    for (const auto& [kind, colour] : {std::pair{AreaKind::Green, "#18251e"},
                                       {AreaKind::Water, "#15283b"},
                                       {AreaKind::Building, "#26262b"}}) {
        std::string paths;
        for (const Area& area : level.areas) {
            std::string path = area.kind == kind ? ringPath(*this, area.outline) : std::string();
            for (std::size_t hole = 0; !path.empty() && hole < area.holes.size(); ++hole) {
                path += ringPath(*this, area.holes[hole]);
            }
            paths += path.empty() ? path : fmt::format(R"(<path d="{}"/>)", path);
        }
        svg +=
            paths.empty() ? paths : fmt::format(R"(<g fill="{}" fill-rule="evenodd">{}</g>)", colour, paths);
    }
    return svg;
}

std::string SvgSheet::road(const Stretch& stretch, std::uint32_t rgb, double leastPx,
                           const std::string& tip) const
{
    constexpr double leastStepPx = 2;
    std::string path;
    Box covered;
    Vec2 last;
    for (const CentrePoint& point : stretch.centre) {
        const Vec2 spot = spotOf(point.pos);
        covered.include(spot);
        if (path.empty() || &point == &stretch.centre.back() || distance(spot, last) >= leastStepPx) {
            path += fmt::format("{}{:.1f} {:.1f}", path.empty() ? "M" : " ", spot.x, spot.y);
            last = spot;
        }
    }
    if (!covered.overlaps({{}, sizePx})) {
        return {};
    }
    const double widthPx = std::max(stretch.centre.front().widthM * pxPerM, leastPx);
    return fmt::format(R"(<path d="{}" stroke="#{:06x}" stroke-width="{:.1f}"><title>{}</title></path>)",
                       path, rgb, widthPx, markupText(tip));
}

std::string SvgSheet::scaleBar() const
{
    const double lengthM = std::pow(10, std::floor(std::log10(sizePx.x / 4.4 / pxPerM)));
    const double lengthPx = lengthM * pxPerM;
    return fmt::format(R"(<path d="M16 {0}v5h{1:.1f}v-5" fill="none" stroke="#99a2b0"/>)"
                       R"(<text x="{2:.1f}" y="{3}" fill="#99a2b0">{4:g} m</text>)",
                       sizePx.y - 20, lengthPx, lengthPx + 24, sizePx.y - 14, lengthM);
}

} // namespace kerbside
