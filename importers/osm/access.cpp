#include "importers/osm/access.h"

#include "core/base/text.h"
#include "core/base/units.h"
#include "importers/common/words.h"

namespace kerbside::osm {
namespace {

/// The size of a small saloon. A gap or a limit under these shuts out any cab.
constexpr double narrowestCabM = 1.7;
constexpr double lowestCabM = 1.45;
constexpr double lightestCabTonnes = 1.2;
/// A dropped kerb is about 3 cm high, and an ordinary one 10 cm or more.
constexpr double mountableKerbM = 0.06;

/// Of a list of values, the most generous stands.
Access accessNamed(std::string_view text)
{
    if (text.empty()) {
        return Access::Unstated;
    }
    const auto values = splitList(text, ';');
    const auto any = [&values](std::initializer_list<std::string_view> words) {
        return std::ranges::any_of(values, [words](std::string_view value) { return isOneOf(value, words); });
    };
    if (any({"yes", "designated", "permissive", "official", "public", "discouraged", "psv", "taxi"})) {
        return Access::Open;
    }
    if (any({"destination", "customers"})) {
        return Access::Destination;
    }
    if (any({"private", "permit", "residents"})) {
        return Access::Private;
    }
    return values.empty() || any({"unknown"}) ? Access::Unstated : Access::Closed;
}

/// A mode's tag for one direction, such as ":forward", or else its tag for both.
Access modeAccess(const Tags& tags, std::string_view mode, std::string_view direction)
{
    const Access directed = accessNamed(tags[std::string(mode).append(direction)]);
    return directed == Access::Unstated ? accessNamed(tags[mode]) : directed;
}

/// The most specific mode that has a tag decides, whether or not a more general mode names the direction.
Access vehicleAccess(const Tags& tags, std::string_view direction)
{
    for (const std::string_view mode : taxiModes) {
        if (const Access access = modeAccess(tags, mode, direction); access != Access::Unstated) {
            return access;
        }
    }
    return Access::Unstated;
}

Access taxiAccess(const Tags& tags, std::string_view direction)
{
    const Access access = vehicleAccess(tags, direction);
    return access == Access::Unstated ? modeAccess(tags, "access", direction) : access;
}

std::string_view oneWayValue(const Tags& tags)
{
    for (const std::string_view mode : taxiModes) {
        if (const std::string_view value = tags[std::string("oneway:").append(mode)]; !value.empty()) {
            return value;
        }
    }
    return tags["oneway"];
}

/// A one-way street may have a lane in which taxis go the other way.
bool hasContraflow(const Tags& tags, std::string_view direction)
{
    return isOpen(accessNamed(tags[std::string("taxi").append(direction)])) ||
           isOpen(accessNamed(tags[std::string("psv").append(direction)]));
}

bool isSolidBarrier(const Tags& tags)
{
    const bool raisedKerb = isOneOf(tags["kerb"], {"raised", "regular"}) ||
                            parseLength(tags["kerb:height"], 1).value_or(0) > mountableKerbM;
    return raisedKerb || (tags.has("barrier") && tags.has("locked")) ||
           isOneOf(tags["barrier"], {"bar",
                                     "barrier_board",
                                     "block",
                                     "bollard",
                                     "bus_trap",
                                     "chain",
                                     "cycle_barrier",
                                     "debris",
                                     "ditch",
                                     "fence",
                                     "full-height_turnstile",
                                     "guard_rail",
                                     "hedge",
                                     "horse_stile",
                                     "jersey_barrier",
                                     "kissing_gate",
                                     "log",
                                     "motorcycle_barrier",
                                     "planter",
                                     "retaining_wall",
                                     "rope",
                                     "stile",
                                     "sump_buster",
                                     "tank_trap",
                                     "turnstile",
                                     "wall",
                                     "wicket_gate"});
}

/// The access and kerb tags of a crossing or a bus stop are about the people who use it, not about the road.
bool isForPedestrians(const Tags& tags)
{
    return isOneOf(tags["barrier"], {"", "no", "kerb"}) &&
           (isOneOf(tags["highway"], {"crossing", "bus_stop"}) || tags.has("crossing") ||
            tags.has("public_transport") || tags.has("railway"));
}

std::optional<double> lowestLength(const Tags& tags, std::string_view legal, std::string_view physical)
{
    std::optional<double> lowest;
    for (const std::string_view key : {legal, physical}) {
        if (const auto metres = parseLength(tags[key], 1); metres && *metres > 0) {
            lowest = std::min(*metres, lowest.value_or(*metres));
        }
    }
    return lowest;
}

} // namespace

Directions directionsOf(const Tags& way, bool forCars)
{
    const auto access = [&](std::string_view direction) {
        const Access stated = forCars ? taxiAccess(way, direction) : vehicleAccess(way, direction);
        const Access usual = forCars ? Access::Open : Access::Closed;
        return stated == Access::Unstated ? usual : stated;
    };
    Directions directions{access(":forward"), access(":backward")};

    const std::string_view value = oneWayValue(way);
    const bool reversed = isOneOf(value, {"-1", "reverse"});
    const std::optional<bool> stated = value == "alternating" ? false : parseFlag(value);
    const bool implied = isOneOf(way["junction"], {"roundabout", "circular"}) ||
                         isOneOf(way["highway"], {"motorway", "motorway_link"});
    if (reversed && !hasContraflow(way, ":forward")) {
        directions.forward = Access::Closed;
    } else if (!reversed && stated.value_or(implied) && !hasContraflow(way, ":backward")) {
        directions.backward = Access::Closed;
    }
    directions.reversible = value == "reversible";
    directions.unreadableOneWay = !value.empty() && !stated && !reversed;
    return directions;
}

Passage passageAt(const Tags& node)
{
    if (isForPedestrians(node)) {
        return {};
    }
    const Access access = taxiAccess(node, "");
    const std::optional<double> maxWidthM = maxWidthOf(node);
    const bool barred = access == Access::Unstated ? isSolidBarrier(node) : !isOpen(access);
    return {barred || isTooLowOrWeak(node) || maxWidthM.value_or(narrowestCabM) < narrowestCabM,
            access == Access::Destination, maxWidthM};
}

std::optional<double> maxWidthOf(const Tags& tags)
{
    return lowestLength(tags, "maxwidth", "maxwidth:physical");
}

bool isTooLowOrWeak(const Tags& tags)
{
    const std::string_view weight = tags["maxweight"];
    const double tonnes =
        parseNumber(trimmed(weight.ends_with('t') ? weight.substr(0, weight.size() - 1) : weight))
            .value_or(0);
    return (tonnes > 0 && tonnes < lightestCabTonnes) ||
           lowestLength(tags, "maxheight", "maxheight:physical").value_or(lowestCabM) < lowestCabM;
}

bool hasConditionalRule(const Tags& tags)
{
    const auto concernsTaxis = [](std::string_view part) {
        return isOneOf(part, {"access", "oneway", "maxspeed", "forward", "backward", "conditional"}) ||
               std::ranges::count(taxiModes, part) > 0;
    };
    bool found = tags.has("hour_on") || tags.has("day_on") || tags.has("date_on");
    tags.forEach([&](std::string_view key, std::string_view /*value*/) {
        found = found ||
                (key.ends_with(":conditional") && std::ranges::all_of(splitList(key, ':'), concernsTaxis));
    });
    return found;
}

} // namespace kerbside::osm
