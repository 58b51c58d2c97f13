// Makes anchors on places, and finds the places again in a level that may have changed since.
#pragma once

#include "core/project/edits.h"

#include <optional>
#include <string>
#include <string_view>

namespace kerbside {

PlaceId placeWithId(const Level& level, std::string_view id);

/// For a place of the edited level. It records the place as `source` has it, or as it is where it was added.
PlaceAnchor anchorPlace(const Level& source, const Place& place);

/// The id that the place now has: in `source`, or as a place that `edits` add.
std::optional<std::string> findPlace(const Level& source, const Edits& edits, const PlaceAnchor& anchor);

/// If so, it is the place that `findPlace` would find, which reads through them all.
bool isUnchanged(const Place& place, const PlaceAnchor& anchor);

} // namespace kerbside
