#include "core/level/road_class.h"

#include "core/base/text.h"
#include "core/base/units.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace kerbside {
namespace {

/// The first name of each class is its own; the rest are accepted.
constexpr std::array<std::pair<std::string_view, RoadClass>, 16> classNames{{
    {"motorway", RoadClass::Motorway},
    {"main", RoadClass::Main},
    {"residential", RoadClass::Residential},
    {"lane", RoadClass::Lane},
    {"service", RoadClass::Service},
    {"trunk", RoadClass::Main},
    {"primary", RoadClass::Main},
    {"secondary", RoadClass::Main},
    {"tertiary", RoadClass::Main},
    {"unclassified", RoadClass::Residential},
    {"living_street", RoadClass::Residential},
    {"street", RoadClass::Residential},
    {"road", RoadClass::Residential},
    {"country", RoadClass::Lane},
    {"track", RoadClass::Lane},
    {"alley", RoadClass::Service},
}};

} // namespace

std::string_view roadClassName(RoadClass roadClass)
{
    return classNames.at(static_cast<std::size_t>(roadClass)).first;
}

std::optional<RoadClass> roadClassNamed(std::string_view name)
{
    constexpr std::string_view slipRoad = "_link";
    std::string lower = asciiLower(trimmed(name));
    if (lower.ends_with(slipRoad)) {
        lower.resize(lower.size() - slipRoad.size());
    }
    for (const auto& [known, roadClass] : classNames) {
        if (known == lower) {
            return roadClass;
        }
    }
    return std::nullopt;
}

std::optional<CornerSpeeds> CornerSpeeds::parse(std::string_view text)
{
    CornerSpeeds table;
    for (const std::string_view row : splitList(text, ',')) {
        const auto cells = splitList(row, ':');
        const auto radius = cells.size() == 2 ? parseNumber(cells[0]) : std::nullopt;
        const auto speed = cells.size() == 2 ? parseSpeed(cells[1]) : std::nullopt;
        if (!radius || !speed || *radius <= 0 || *speed < fromKph(1)) {
            return std::nullopt;
        }
        table.rows.push_back({*radius, *speed});
    }
    std::ranges::stable_sort(table.rows,
                             [](const Row& a, const Row& b) { return a.underRadiusM < b.underRadiusM; });
    return table;
}

std::string CornerSpeeds::text() const
{
    std::vector<std::string> cells;
    cells.reserve(rows.size());
    for (const Row& row : rows) {
        cells.push_back(fmt::format("{:g}:{:g}mph", row.underRadiusM, toMph(row.speedMps)));
    }
    return joined(cells, ", ");
}

double CornerSpeeds::capped(double postedMps, double radiusM) const
{
    for (const Row& row : rows) {
        if (radiusM < row.underRadiusM) {
            return std::min(postedMps, row.speedMps);
        }
    }
    return postedMps;
}

} // namespace kerbside
