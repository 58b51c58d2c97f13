#include "importers/osm/road_tags.h"

#include "core/base/text.h"
#include "core/base/units.h"
#include "importers/common/account.h"
#include "importers/common/limits.h"
#include "importers/common/words.h"

#include <fmt/core.h>

#include <array>

namespace kerbside::osm {
namespace {

/// A standard British lane.
constexpr double laneWidthM = 3.65;
/// One lane between kerbs, with room to open a door. It stays under the width of a two-lane road.
constexpr double singleLaneWidthM = 4;
/// Narrower values are mistakes, or the width of a gate.
constexpr double narrowestRoadM = 1.8;
constexpr double widestRoadM = 60;

enum class Access { Unstated, Open, Private, Closed };

/// The most specific key that is present decides. A taxi with a fare counts as traffic with a destination.
Access taxiAccess(const Tags& tags, std::string_view suffix = {}, bool generalKeys = true)
{
    for (const std::string_view key : {"taxi", "psv", "motorcar", "motor_vehicle", "vehicle", "access"}) {
        if (!generalKeys && isOneOf(key, {"vehicle", "access"})) {
            break;
        }
        const auto values =
            splitList(suffix.empty() ? tags[key] : tags[fmt::format("{}{}", key, suffix)], ';');
        const auto any = [&values](std::initializer_list<std::string_view> words) {
            return std::ranges::any_of(values,
                                       [words](std::string_view value) { return isOneOf(value, words); });
        };
        if (any({"yes", "designated", "permissive", "destination", "customers", "official", "public",
                 "discouraged", "psv", "taxi"})) {
            return Access::Open;
        }
        if (any({"private", "permit", "residents"})) {
            return Access::Private;
        }
        if (!values.empty() && !any({"unknown"})) {
            return Access::Closed;
        }
    }
    return Access::Unstated;
}

bool isClosed(Access access)
{
    return access == Access::Private || access == Access::Closed;
}

bool isStreet(std::string_view highway)
{
    return highway != "track" && roadClassNamed(highway).has_value();
}

std::optional<double> zoneSpeed(std::string_view country, std::string_view zone)
{
    const bool british = isOneOf(country, {"gb", "uk"});
    const std::size_t digits = zone.find_first_of("0123456789");
    if (digits != std::string_view::npos) {
        const bool inMph = (british || country == "us") && !zone.ends_with("mph");
        return parseSpeed(fmt::format("{}{}", zone.substr(digits), inMph ? "mph" : ""));
    }
    struct Zone {
        std::string_view country;
        std::string_view name;
        double speedMps;
    };
    // A country's own rows come before the rows that hold elsewhere.
    constexpr std::array<Zone, 21> zones{{
        {"gb", "nsl_single", fromMph(60)},
        {"gb", "nsl_dual", fromMph(70)},
        {"gb", "motorway", fromMph(70)},
        {"gb", "nsl_restricted", fromMph(30)},
        {"gb", "urban", fromMph(30)},
        {"gb", "rural", fromMph(60)},
        {"gb-wls", "nsl_restricted", fromMph(20)},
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
        return row.name == zone && (row.country.empty() || row.country == (british ? "gb" : country));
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

void readSpeed(const Tags& tags, TaggedRoad& tagged)
{
    std::optional<double>& speed = tagged.road.speedMps;
    // A road has one speed, so of two directions the slower stands.
    for (const std::string_view key : {"maxspeed", "maxspeed:forward", "maxspeed:backward"}) {
        if (const auto value = parseMaxSpeed(tags[key])) {
            speed = std::min(*value, speed.value_or(*value));
        } else if (!isOneOf(tags[key], {"", "none", "signals", "variable", "implicit"})) {
            tagged.unreadable.push_back(key);
        }
    }
    for (const std::string_view key : {"maxspeed:type", "source:maxspeed", "zone:maxspeed"}) {
        speed = speed ? speed : parseMaxSpeed(tags[key]);
    }
}

void readDirection(const Tags& tags, TaggedRoad& tagged)
{
    Road& road = tagged.road;
    road.roundabout = isOneOf(tags["junction"], {"roundabout", "circular"});
    std::string_view oneWay;
    for (const std::string_view key :
         {"oneway:taxi", "oneway:psv", "oneway:motorcar", "oneway:motor_vehicle", "oneway"}) {
        oneWay = oneWay.empty() ? tags[key] : oneWay;
    }
    const auto stated = oneWay == "alternating" ? false : parseFlag(oneWay);
    tagged.reversed = isOneOf(oneWay, {"-1", "reverse"}) || isClosed(taxiAccess(tags, ":forward"));
    if (!oneWay.empty() && !stated && !tagged.reversed) {
        tagged.unreadable.emplace_back("oneway");
    }
    const bool implied = road.roundabout || isOneOf(tags["highway"], {"motorway", "motorway_link"});
    road.oneWay = tagged.reversed || stated.value_or(implied) || isClosed(taxiAccess(tags, ":backward"));
    road.roundabout = road.roundabout && road.oneWay;
}

/// Zero where the key is absent or unreadable.
int laneCount(const Tags& tags, std::string_view key, TaggedRoad& tagged)
{
    const auto count = parseNumber(tags[key].substr(0, tags[key].find(';')));
    if (count && *count >= 0 && *count <= limits::lanes) {
        return static_cast<int>(std::ceil(*count));
    }
    if (!tags[key].empty()) {
        tagged.unreadable.push_back(key);
    }
    return 0;
}

/// Returns how many lanes there are in all, or zero if that is not stated.
int readLanes(const Tags& tags, TaggedRoad& tagged)
{
    Road& road = tagged.road;
    const int forward = laneCount(tags, "lanes:forward", tagged);
    const int backward = laneCount(tags, "lanes:backward", tagged);
    const int shared = laneCount(tags, "lanes:both_ways", tagged);
    const int total = laneCount(tags, "lanes", tagged);
    if (road.oneWay) {
        const int usual = tags["highway"] == "motorway" ? 2 : 0;
        road.lanesForward = total > 0 ? total : std::max(usual, tagged.reversed ? backward : forward);
        return road.lanesForward;
    }
    if (total <= 1 && forward + backward == 0) {
        return total;
    }
    const int directed = total - shared;
    road.lanesForward = std::max(1, forward > 0    ? forward
                                    : backward > 0 ? directed - backward
                                                   : (directed + 1) / 2);
    road.lanesBackward = std::max(1, backward > 0 ? backward : directed - road.lanesForward);
    return std::max(total, road.lanesForward + road.lanesBackward);
}

void readWidth(const Tags& tags, int lanes, TaggedRoad& tagged)
{
    Road& road = tagged.road;
    for (const std::string_view key : {"width:carriageway", "width", "est_width"}) {
        const auto width = parseLength(tags[key], 1);
        if (width && *width >= narrowestRoadM && *width <= widestRoadM) {
            road.widthM = width;
            return;
        }
        if (!tags[key].empty()) {
            tagged.unreadable.push_back(key);
        }
    }
    // The classes from residential up are two lanes wide already.
    const bool classFits =
        !road.oneWay && (lanes == 0 || (lanes == 2 && road.roadClass <= RoadClass::Residential));
    if (!classFits) {
        const double eachM = road.roadClass <= RoadClass::Main ? laneWidthM : 2.8;
        road.widthM = lanes <= 1 ? singleLaneWidthM : lanes * eachM;
    }
}

int layerOf(const Tags& tags, TaggedRoad& tagged)
{
    constexpr double furthestLayer = 5;
    if (isOneOf(tags["tunnel"], {"building_passage", "passage", "covered", "avalanche_protector"})) {
        return 0;
    }
    const auto layer = parseNumber(tags["layer"]);
    if (!layer && !tags["layer"].empty()) {
        tagged.unreadable.emplace_back("layer");
    }
    if (layer && *layer != 0) {
        return static_cast<int>(std::clamp(*layer, -furthestLayer, furthestLayer));
    }
    return (tags.has("bridge") ? 1 : 0) - (tags.has("tunnel") ? 1 : 0);
}

} // namespace

std::string_view whyUndrivable(const Tags& tags)
{
    const std::string_view highway = tags["highway"];
    if (isOneOf(highway, {"construction", "proposed", "planned", "abandoned", "disused", "razed"})) {
        return "not built, or no longer in use";
    }
    const bool opened =
        isOneOf(highway, {"track", "pedestrian", "busway"}) && taxiAccess(tags, {}, false) == Access::Open;
    if (!isStreet(highway) && !opened) {
        return "a path, track or other way that is not for cars";
    }
    if (tags.has("area")) {
        return "drawn as an area, not a line";
    }
    const Access access = taxiAccess(tags);
    if (access == Access::Private) {
        return "private";
    }
    if (access == Access::Closed ||
        (isClosed(taxiAccess(tags, ":forward")) && isClosed(taxiAccess(tags, ":backward")))) {
        return "closed to taxis";
    }
    if (highway == "service" && isOneOf(tags["service"], {"driveway", "parking_aisle", "drive-through",
                                                          "emergency_access", "slipway"})) {
        return "a driveway, parking aisle or the like";
    }
    return tags["oneway"] == "reversible" ? "its direction changes with the time of day" : "";
}

bool blocksTaxis(const Tags& tags)
{
    if (!tags.has("barrier")) {
        return false;
    }
    const bool solid = isOneOf(tags["barrier"], {"bollard", "block", "bus_trap", "chain", "cycle_barrier",
                                                 "debris", "fence", "full-height_turnstile", "jersey_barrier",
                                                 "kissing_gate", "log", "motorcycle_barrier", "planter",
                                                 "stile", "sump_buster", "turnstile", "wall"});
    const Access access = taxiAccess(tags);
    return access == Access::Unstated ? solid || tags.has("locked") : isClosed(access);
}

TaggedRoad roadFromTags(const Tags& tags)
{
    TaggedRoad tagged;
    Road& road = tagged.road;
    road.name = tags["name"].empty() ? tags["ref"] : tags["name"];
    road.roadClass = roadClassNamed(tags["highway"]).value_or(RoadClass::Service);
    road.joining = Joining::ByNode;
    readDirection(tags, tagged);
    readSpeed(tags, tagged);
    readWidth(tags, readLanes(tags, tagged), tagged);
    tagged.layer = layerOf(tags, tagged);
    return tagged;
}

void accountForUnreadable(const TaggedRoad& tagged, const std::string& id, Level& level)
{
    for (const std::string_view key : tagged.unreadable) {
        skip(level, fmt::format("{} tag", key), "its value makes no sense, so the default stands", id);
    }
}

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
