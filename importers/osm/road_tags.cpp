#include "importers/osm/road_tags.h"

#include "core/base/text.h"
#include "core/base/units.h"
#include "importers/common/account.h"
#include "importers/common/limits.h"
#include "importers/common/words.h"
#include "importers/osm/access.h"
#include "importers/osm/max_speed.h"

#include <fmt/core.h>

#include <set>

namespace kerbside::osm {
namespace {

/// Narrower values are mistakes, or the width of a gate.
constexpr double narrowestRoadM = 1.8;
constexpr double widestRoadM = 60;

bool isStreet(std::string_view highway)
{
    return highway != "track" && roadClassNamed(highway).has_value();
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
    for (const std::string_view key : {"maxspeed:type", "source:maxspeed", "zone:maxspeed", "zone:traffic"}) {
        speed = speed ? speed : parseMaxSpeed(tags[key]);
    }
}

void readDirection(const Tags& tags, TaggedRoad& tagged)
{
    Road& road = tagged.road;
    const Directions directions = directionsOf(tags, isStreet(tags["highway"]));
    tagged.reversed = !isOpen(directions.forward);
    road.oneWay = tagged.reversed || !isOpen(directions.backward);
    road.roundabout = road.oneWay && isOneOf(tags["junction"], {"roundabout", "circular"});
    if (directions.unreadableOneWay) {
        tagged.unreadable.emplace_back("oneway");
    }
    road.accessOnly = directions.forward != Access::Open && directions.backward != Access::Open;
    if (!road.accessOnly &&
        (directions.forward == Access::Destination || directions.backward == Access::Destination)) {
        tagged.unapplied.emplace_back("access rule",
                                      "it bars through traffic in one direction only, and is not applied");
    }
}

/// Such as "name:left", "old_name" or "alt_name:cy", but not "name:etymology".
bool isNameKey(std::string_view key)
{
    if (key.find("name") == std::string_view::npos) {
        return false;
    }
    const auto isSideOrLanguage = [](std::string_view part) {
        const std::size_t letters = std::min(part.find_first_of("-_"), part.size());
        return letters == 2 || letters == 3 || isOneOf(part, {"left", "right"});
    };
    const std::vector<std::string_view> parts = splitList(key, ':');
    return isOneOf(parts.front(), {"name", "alt_name", "old_name", "official_name", "short_name", "loc_name",
                                   "reg_name", "nat_name", "int_name"}) &&
           std::all_of(parts.begin() + 1, parts.end(), isSideOrLanguage);
}

void readNames(const Tags& tags, Road& road)
{
    road.name = tags["name"].empty() ? tags["ref"] : tags["name"];
    std::set<std::string_view> names;
    tags.forEach([&names](std::string_view key, std::string_view value) {
        if (isNameKey(key)) {
            std::ranges::copy(splitList(value, ';'), std::inserter(names, names.end()));
        }
    });
    names.erase(road.name);
    road.otherNames.assign(names.begin(), names.end());
}

void readLimits(const Tags& tags, TaggedRoad& tagged)
{
    tagged.road.maxWidthM = maxWidthOf(tags);
    if (!tagged.road.maxWidthM && !isOneOf(tags["maxwidth"], {"", "none", "default", "unsigned"})) {
        tagged.unreadable.emplace_back("maxwidth");
    }
    if (hasConditionalRule(tags)) {
        tagged.unapplied.emplace_back("road rule", "it holds only at certain times, and is not applied");
    }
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
    const Directions directions = directionsOf(tags, isStreet(highway));
    const bool open = isOpen(directions.forward) || isOpen(directions.backward);
    if (!isStreet(highway) && !(open && isOneOf(highway, {"track", "pedestrian", "busway"}))) {
        return "a path, track or other way that is not for cars";
    }
    if (tags.has("area")) {
        return "drawn as an area, not a line";
    }
    if (!open) {
        const bool isPrivate =
            directions.forward == Access::Private || directions.backward == Access::Private;
        return isPrivate ? "private" : "closed to taxis";
    }
    if (tags["impassable"] == "yes" || tags["smoothness"] == "impassable" || isTooLowOrWeak(tags)) {
        return "too rough, too low or too weak for a car";
    }
    if (highway == "service" && isOneOf(tags["service"], {"driveway", "parking_aisle", "drive-through",
                                                          "emergency_access", "slipway"})) {
        return "a driveway, parking aisle or the like";
    }
    return directions.reversible ? "its direction changes with the time of day" : "";
}

TaggedRoad roadFromTags(const Tags& tags)
{
    TaggedRoad tagged;
    Road& road = tagged.road;
    road.roadClass = roadClassNamed(tags["highway"]).value_or(RoadClass::Service);
    road.joining = Joining::ByNode;
    readNames(tags, road);
    readDirection(tags, tagged);
    readLimits(tags, tagged);
    readSpeed(tags, tagged);
    readWidth(tags, readLanes(tags, tagged), tagged);
    tagged.layer = layerOf(tags, tagged);
    if (tagged.layer < 0 || tags.has("tunnel") || tags.has("covered")) {
        tagged.level = LineLevel::Tunnel;
    } else if (tagged.layer > 0) {
        tagged.level = LineLevel::Bridge;
    }
    return tagged;
}

void accountForUnusedTags(const TaggedRoad& tagged, const std::string& id, Level& level)
{
    for (const std::string_view key : tagged.unreadable) {
        skip(level, fmt::format("{} tag", key), "its value makes no sense, so the default stands", id);
    }
    for (const auto& [kind, reason] : tagged.unapplied) {
        skip(level, kind, reason, id);
    }
}

std::optional<Side> taggedDrivingSide(const std::vector<const Tags*>& highways)
{
    for (const Side side : {Side::Left, Side::Right}) {
        const auto says = [side](const Tags* tags) { return (*tags)["driving_side"] == sideName(side); };
        if (2 * static_cast<std::size_t>(std::ranges::count_if(highways, says)) > highways.size()) {
            return side;
        }
    }
    return std::nullopt;
}

} // namespace kerbside::osm
