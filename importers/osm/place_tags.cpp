#include "importers/osm/place_tags.h"

#include "importers/common/words.h"

#include <fmt/core.h>

namespace kerbside::osm {
namespace {

/// Somewhere that a passenger would ask for by name, which street furniture is not.
bool isDestination(const Tags& tags)
{
    const bool furniture = isOneOf(tags["amenity"], {"bench", "bicycle_parking", "bicycle_rental", "grit_bin",
                                                     "parking_entrance", "parking_space", "post_box",
                                                     "telephone", "vending_machine", "waste_basket"});
    return (tags.has("amenity") && !furniture) || (tags.has("shop") && tags["shop"] != "vacant") ||
           isOneOf(tags["tourism"], {"hotel", "museum"}) || tags["railway"] == "station";
}

std::string addressOf(const Tags& tags, std::string_view street)
{
    const std::string_view number = tags["addr:housenumber"];
    const std::string_view house = number.empty() ? tags["addr:housename"] : number;
    if (house.empty()) {
        return {};
    }
    std::string address(house);
    if (!street.empty()) {
        address += fmt::format("{}{}", number.empty() ? ", " : " ", street);
    }
    const std::string_view unit = tags["addr:unit"];
    if (unit.empty()) {
        return address;
    }
    const bool bare = unit.find(' ') == std::string_view::npos;
    return fmt::format("{}{}, {}", bare ? "Unit " : "", unit, address);
}

} // namespace

std::optional<Place> placeFromTags(const Tags& tags, std::string_view relatedStreet)
{
    Place place;
    place.street = tags["addr:street"].empty() ? relatedStreet : tags["addr:street"];
    place.address = addressOf(tags, place.street.empty() ? tags["addr:place"] : place.street);
    place.name = tags["name"];
    place.landmark = !place.name.empty() && isDestination(tags);
    if (place.name.empty() && !tags["addr:housenumber"].empty()) {
        place.name = tags["addr:housename"];
    }
    return place.landmark || !place.address.empty() ? std::optional(std::move(place)) : std::nullopt;
}

} // namespace kerbside::osm
