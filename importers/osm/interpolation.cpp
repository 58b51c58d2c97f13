#include "importers/osm/interpolation.h"

#include "core/level/names.h"
#include "importers/common/account.h"
#include "importers/osm/place_tags.h"

#include <fmt/core.h>

#include <unordered_map>

namespace kerbside::osm {
namespace {

/// Doors any closer than this come from a mistyped number.
constexpr double closestDoorsM = 1;
/// More than a city's, so that a few bytes of ranges cannot ask for any number of doors.
constexpr std::size_t mostDoors = 1'000'000;
/// Two doors with one address that lie further apart than this are in different streets of one name.
constexpr double sameStreetM = 500;

/// From one numbered node of a range to the next.
struct Section {
    const Tags* first = nullptr;
    const Tags* last = nullptr;
    std::vector<Vec2> line;
    std::vector<double> alongM;

    void extend(Vec2 point)
    {
        alongM.push_back(line.empty() ? 0 : alongM.back() + distance(line.back(), point));
        line.push_back(point);
    }

    Vec2 at(double fraction) const
    {
        const double wantedM = alongM.back() * fraction;
        const auto after = std::lower_bound(alongM.begin() + 1, alongM.end() - 1, wantedM);
        const auto index = static_cast<std::size_t>(after - alongM.begin());
        return mix(line[index - 1], line[index],
                   (wantedM - alongM[index - 1]) / (*after - alongM[index - 1]));
    }
};

std::vector<Section> sectionsOf(const Way& way, const Map& map)
{
    std::vector<Section> sections;
    Section open;
    for (const ObjectId id : way.nodes) {
        const std::optional<Vec2> here = map.position(id);
        if (!here) {
            open = {};
            continue;
        }
        open.extend(*here);
        const TaggedNode* node = withId(map.data.taggedNodes, id);
        if (node != nullptr && node->tags.has("addr:housenumber")) {
            open.last = &node->tags;
            if (open.first != nullptr) {
                sections.push_back(std::move(open));
            }
            open = {.first = &node->tags};
            open.extend(*here);
        }
    }
    return sections;
}

class RangeReader {
public:
    explicit RangeReader(Level& level) : m_level(level)
    {
        for (const Place& place : level.places) {
            m_mapped.emplace(nameKey(place.address), place.pos);
        }
    }

    /// Returns whether the section could be read.
    bool add(const Way& way, const Section& section)
    {
        const auto numbers =
            numbersBetween((*section.first)["addr:housenumber"], (*section.last)["addr:housenumber"],
                           way.tags["addr:interpolation"]);
        if (!numbers || static_cast<double>(numbers->size()) * closestDoorsM > section.alongM.back() ||
            m_added + numbers->size() > mostDoors) {
            return false;
        }
        m_added += numbers->size();
        for (std::size_t index = 0; index < numbers->size(); ++index) {
            Tags tags;
            tags.add("addr:housenumber", (*numbers)[index]);
            for (const std::string_view key : {"addr:street", "addr:place"}) {
                const std::string_view ofEnds =
                    (section.first->has(key) ? *section.first : *section.last)[key];
                tags.add(key, ofEnds.empty() ? way.tags[key] : ofEnds);
            }
            Place place = placesFromTags(tags).front();
            place.id = fmt::format("{}/{}", objectName('w', way.id), (*numbers)[index]);
            place.pos = atHeight(
                section.at(static_cast<double>(index + 1) / static_cast<double>(numbers->size() + 1)), 0);
            if (!isMapped(place)) {
                m_level.places.add(std::move(place));
            }
        }
        return true;
    }

private:
    bool isMapped(const Place& place) const
    {
        const auto [first, last] = m_mapped.equal_range(nameKey(place.address));
        return std::any_of(first, last, [&](const auto& door) {
            return planDistance(door.second, place.pos) < sameStreetM;
        });
    }

    Level& m_level;
    std::unordered_multimap<std::string, Vec3> m_mapped;
    std::size_t m_added = 0;
};

} // namespace

void addInterpolatedDoors(const Map& map, Level& level, const Progress& progress)
{
    std::optional<RangeReader> reader;
    for (const Way& way : map.data.ways) {
        if (!isAddressRange(way.tags)) {
            continue;
        }
        progress.throwIfCancelled();
        if (way.tags["addr:inclusion"] == "potential") {
            skip(level, "address range", "its numbers may not exist, so only its ends are doors",
                 objectName('w', way.id));
            continue;
        }
        if (!reader) {
            reader.emplace(level);
        }
        const std::vector<Section> sections = sectionsOf(way, map);
        bool whole = !sections.empty();
        for (const Section& section : sections) {
            whole = reader->add(way, section) && whole;
        }
        if (!whole) {
            skip(level, "address range", "its ends are missing, or their numbers do not fit it",
                 objectName('w', way.id));
        }
    }
}

} // namespace kerbside::osm
