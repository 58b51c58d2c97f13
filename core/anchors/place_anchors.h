// Makes anchors on places, and finds the places again in a level that may have changed since.
#pragma once

#include "core/project/edits.h"

#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>

namespace kerbside {

PlaceId placeWithId(const Level& level, std::string_view id);

/// For a place of the edited level. It records the place as `source` has it, or as it is where it was added.
PlaceAnchor anchorPlace(const Level& source, const Place& place);

/// The id that the place now has: in `source`, or as a place that `edits` add.
std::optional<std::string> findPlace(const Level& source, const Edits& edits, const PlaceAnchor& anchor);

/// For finding the places of many edits. It reads through the level once, and again only for a place that has
/// changed since it was anchored. The level and the edits must outlive it.
class PlaceFinder {
public:
    PlaceFinder(const Level& level, const Edits& edits);

    /// The same as `placeWithId` and `findPlace`.
    PlaceId withId(std::string_view id) const;
    std::optional<std::string> find(const PlaceAnchor& anchor) const;

private:
    const Level& m_level;
    const Edits& m_edits;
    std::unordered_map<std::string_view, PlaceId> m_anchored;
};

} // namespace kerbside
