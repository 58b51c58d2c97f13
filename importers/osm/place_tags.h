// What OpenStreetMap's tags say about an address or a landmark.
#pragma once

#include "core/level/level.h"
#include "importers/osm/osm_data.h"

namespace kerbside::osm {

/// One for each house number, without an id or a position. Only the first has the object's name. There are
/// none where the object is neither an address nor a landmark. `relatedStreet` stands in for addr:street.
std::vector<Place> placesFromTags(const Tags& tags, std::string_view relatedStreet = {});

/// Whether a way is a line between numbered nodes, along which the other numbers lie.
bool isAddressRange(const Tags& way);

/// In order, without the two ends. `rule` is a value of addr:interpolation. Absent where the ends do not fit
/// it.
std::optional<std::vector<std::string>> numbersBetween(std::string_view first, std::string_view last,
                                                       std::string_view rule);

} // namespace kerbside::osm
