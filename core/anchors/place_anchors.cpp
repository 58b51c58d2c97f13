#include "core/anchors/place_anchors.h"

#include "core/anchors/road_anchors.h"

#include <algorithm>

namespace kerbside {
namespace {

/// Next door is a few metres away, so a position must be close.
constexpr double sameDoorM = 1;

bool isUnchanged(const Place& place, const PlaceAnchor& anchor)
{
    return place.id == anchor.id && place.address == anchor.address && place.name == anchor.name &&
           (place.pos - anchor.pos).length() <= sameDoorM;
}

} // namespace

PlaceId placeWithId(const Level& level, std::string_view id)
{
    const auto found = std::ranges::find(level.places, id, &Place::id);
    return found == level.places.end() ? PlaceId()
                                       : PlaceId(static_cast<std::size_t>(found - level.places.begin()));
}

PlaceAnchor anchorPlace(const Level& source, const Place& place)
{
    const PlaceId original = placeWithId(source, place.id);
    const Place& known = original ? source.places[original] : place;
    return {known.id, known.address, known.name, tidied(known.pos)};
}

std::optional<std::string> findPlace(const Level& source, const Edits& edits, const PlaceAnchor& anchor)
{
    const auto addsIt = [&anchor](const Edit& edit) {
        return edit.id == anchor.id && edit.as<AddedPlace>() != nullptr;
    };
    if (std::ranges::any_of(edits, addsIt)) {
        return anchor.id;
    }
    // Ids get shuffled, doors moved and shops renamed, so any two of id, label and position make a match.
    // A label alone is enough nearby, where it can hardly be another place's.
    constexpr double sameStreetM = 100;
    const Place* best = nullptr;
    std::pair<int, double> bestScore{0, 0};
    for (const Place& place : source.places) {
        const double apartM = (place.pos - anchor.pos).length();
        const bool sameLabel = place.address == anchor.address && place.name == anchor.name;
        const int votes =
            (place.id == anchor.id ? 2 : 0) + (sameLabel ? 3 : 0) + (apartM <= sameDoorM ? 2 : 0);
        const std::pair score(votes, -apartM);
        if ((votes >= 4 || (sameLabel && apartM <= sameStreetM)) && score > bestScore) {
            best = &place;
            bestScore = score;
        }
    }
    return best != nullptr ? std::optional(best->id) : std::nullopt;
}

PlaceFinder::PlaceFinder(const Level& level, const Edits& edits) : m_level(level), m_edits(edits)
{
    for (const Edit& edit : edits) {
        if (const auto* stop = edit.as<StopEdit>()) {
            m_anchored.try_emplace(stop->place.id);
        } else if (const auto* change = edit.as<PlaceEdit>()) {
            m_anchored.try_emplace(change->place.id);
        }
    }
    std::size_t missing = m_anchored.size();
    for (std::size_t i = 0; i < level.places.size() && missing > 0; ++i) {
        const auto wanted = m_anchored.find(level.places[PlaceId(i)].id);
        if (wanted != m_anchored.end() && !wanted->second) {
            wanted->second = PlaceId(i);
            --missing;
        }
    }
}

PlaceId PlaceFinder::withId(std::string_view id) const
{
    const auto known = m_anchored.find(id);
    return known != m_anchored.end() ? known->second : placeWithId(m_level, id);
}

std::optional<std::string> PlaceFinder::find(const PlaceAnchor& anchor) const
{
    const PlaceId same = withId(anchor.id);
    return same && isUnchanged(m_level.places[same], anchor) ? anchor.id
                                                             : findPlace(m_level, m_edits, anchor);
}

} // namespace kerbside
