#include "core/stops/street_names.h"

#include "core/base/text.h"
#include "core/level/names.h"

#include <algorithm>

namespace kerbside {

StreetNames::StreetNames(const Level& level)
{
    for (const Road& road : level.roads) {
        std::vector<StreetId> streets;
        const auto add = [&](const std::string& name) {
            if (const std::string key = nameKey(name); !key.empty()) {
                const StreetId fresh(m_streetWithKey.size());
                streets.push_back(m_streetWithKey.try_emplace(key, fresh).first->second);
            }
        };
        add(road.name);
        std::ranges::for_each(road.otherNames, add);
        m_streetsOfRoad.add(std::move(streets));
    }
}

bool StreetNames::isOn(RoadId road, StreetId street) const
{
    return std::ranges::count(m_streetsOfRoad[road], street) > 0;
}

StreetId StreetNames::withKey(const std::string& key) const
{
    const auto found = m_streetWithKey.find(key);
    return found == m_streetWithKey.end() ? StreetId() : found->second;
}

StreetId StreetNames::streetOf(const Place& place) const
{
    if (!place.street.empty()) {
        return withKey(nameKey(place.street));
    }
    // No street has more words than this, and the bound keeps a very long address cheap.
    constexpr std::size_t mostWords = 10;
    const std::string key = nameKey(place.address);
    const std::vector<std::string_view> words = splitList(key, ' ');
    for (std::size_t count = std::min(words.size(), mostWords); count > 0; --count) {
        // From the end, since a house's name may hold a street's: "Mill Lane Cottage, 4 High Street".
        for (std::size_t last = words.size(); last >= count; --last) {
            const std::string run(&words[last - count].front(), &words[last - 1].back() + 1);
            if (const StreetId street = withKey(run)) {
                return street;
            }
        }
    }
    return {};
}

} // namespace kerbside
