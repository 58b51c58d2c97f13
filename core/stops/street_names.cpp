#include "core/stops/street_names.h"

#include "core/base/text.h"
#include "core/level/names.h"

#include <algorithm>

namespace kerbside {

StreetNames::StreetNames(const Level& level) : m_streetsOfRoad(level.roads.size())
{
    for (const RoadId id : level.roads.ids()) {
        const auto add = [&](const std::string& name) {
            if (const std::string key = nameKey(name); !key.empty()) {
                m_streets.push_back(m_streetsOfRoad[id].emplace_back(Key().with(key)));
            }
        };
        add(level.roads[id].name);
        std::ranges::for_each(level.roads[id].otherNames, add);
    }
    std::ranges::sort(m_streets);
    m_streets.erase(std::ranges::unique(m_streets).begin(), m_streets.end());
}

bool StreetNames::isOn(RoadId road, Street street) const
{
    return street && std::ranges::count(m_streetsOfRoad[road], *street) > 0;
}

Street StreetNames::named(std::string_view key) const
{
    const Key street = Key().with(key);
    return std::ranges::binary_search(m_streets, street) ? Street(street) : std::nullopt;
}

Street StreetNames::streetOf(const Place& place) const
{
    if (!place.street.empty()) {
        return named(nameKey(place.street));
    }
    // No street has more words than this, and the bound keeps a very long address cheap.
    constexpr std::size_t mostWords = 10;
    const std::string key = nameKey(place.address);
    const std::vector<std::string_view> words = splitList(key, ' ');
    for (std::size_t count = std::min(words.size(), mostWords); count > 0; --count) {
        // From the end, since a house's name may hold a street's: "Mill Lane Cottage, 4 High Street".
        for (std::size_t last = words.size(); last >= count; --last) {
            const std::string_view run(&words[last - count].front(), &words[last - 1].back() + 1);
            if (const Street street = named(run)) {
                return street;
            }
        }
    }
    return {};
}

} // namespace kerbside
