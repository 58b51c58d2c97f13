// Matching the names of streets and places as people write them.
#pragma once

#include "core/level/level.h"

#include <string>
#include <string_view>
#include <vector>

namespace kerbside {

/// Lower-case words with single spaces, without accents, punctuation or a leading "the", and with street
/// words shortened: "The St. Mary's  Street" and "saint marys st" give the same key.
std::string nameKey(std::string_view name);

/// The places with this id or, where there is none, with this name or address.
std::vector<PlaceId> placesCalled(const Level& level, std::string_view text);

/// The place whose name or address is spelt most like `text`, if any is close.
PlaceId placeSpeltLike(const Level& level, std::string_view text);

} // namespace kerbside
