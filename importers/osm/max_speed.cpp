#include "importers/osm/max_speed.h"

#include "core/base/text.h"
#include "core/base/units.h"
#include "importers/common/limits.h"
#include "importers/common/words.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace kerbside::osm {
namespace {

/// `region` is a country's code, such as "gb", or that of a part of one, such as "gb-wls".
std::optional<double> zoneSpeed(std::string_view region, std::string_view zone)
{
    std::string_view country = region.substr(0, region.find('-'));
    country = country == "uk" ? "gb" : country;
    if (country.size() != 2) {
        return std::nullopt;
    }
    const std::size_t digits = zone.find_first_of("0123456789");
    if (digits != std::string_view::npos) {
        const bool inMph = isOneOf(country, {"gb", "gg", "im", "je", "us"}) && !zone.ends_with("mph");
        return parseSpeed(fmt::format("{}{}", zone.substr(digits), inMph ? "mph" : ""));
    }
    struct Zone {
        std::string_view country;
        std::string_view name;
        double speedMps;
    };
    // A region's rows come before its country's, and those before the rows that hold elsewhere.
    constexpr std::array<Zone, 22> zones{{
        {"gb-wls", "nsl_restricted", fromMph(20)},
        {"gb-wls", "urban", fromMph(20)},
        {"gb", "nsl_single", fromMph(60)},
        {"gb", "nsl_dual", fromMph(70)},
        {"gb", "motorway", fromMph(70)},
        {"gb", "nsl_restricted", fromMph(30)},
        {"gb", "urban", fromMph(30)},
        {"gb", "rural", fromMph(60)},
        {"de", "rural", fromKph(100)},
        {"at", "rural", fromKph(100)},
        {"fr", "rural", fromKph(80)},
        {"ch", "rural", fromKph(80)},
        {"nl", "rural", fromKph(80)},
        {"dk", "rural", fromKph(80)},
        {"ru", "urban", fromKph(60)},
        {"ru", "motorway", fromKph(110)},
        {"", "urban", fromKph(50)},
        {"", "rural", fromKph(90)},
        {"", "trunk", fromKph(110)},
        {"", "motorway", fromKph(130)},
        {"", "living_street", fromKph(10)},
        {"", "bicycle_road", fromKph(30)},
    }};
    const auto found = std::ranges::find_if(zones, [&](const Zone& row) {
        return row.name == zone && (row.country.empty() || row.country == country || row.country == region);
    });
    return found == zones.end() ? std::nullopt : std::optional(found->speedMps);
}

std::optional<double> oneMaxSpeed(std::string_view text)
{
    const std::string lower = asciiLower(text);
    const std::size_t colon = lower.find(':');
    if (colon != std::string::npos) {
        return zoneSpeed(std::string_view(lower).substr(0, colon), std::string_view(lower).substr(colon + 1));
    }
    if (lower == "walk") {
        return fromKph(7);
    }
    return lower == "national" ? fromMph(60) : parseSpeed(lower);
}

} // namespace

std::optional<double> parseMaxSpeed(std::string_view text)
{
    std::optional<double> lowest;
    for (const std::string_view part : splitList(text, ';')) {
        const auto speed = oneMaxSpeed(part);
        if (speed && *speed >= fromKph(1) && *speed <= fromKph(limits::speedKph)) {
            lowest = std::min(*speed, lowest.value_or(*speed));
        }
    }
    return lowest;
}

} // namespace kerbside::osm
