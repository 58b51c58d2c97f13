// Finds the street that an address names among the level's roads.
#pragma once

#include "core/level/level.h"

#include <string>
#include <unordered_map>

namespace kerbside {

/// All the roads whose names have one key.
using StreetId = Id<struct StreetTag>;

class StreetNames {
public:
    explicit StreetNames(const Level& level);

    /// Nothing for a road with no name.
    StreetId streetOf(RoadId road) const { return m_streetOfRoad[road]; }
    /// The place's own street where it has one, or else the longest road name within its address.
    StreetId streetOf(const Place& place) const;

private:
    StreetId withKey(const std::string& key) const;

    std::unordered_map<std::string, StreetId> m_streetWithKey;
    Table<RoadId, StreetId> m_streetOfRoad;
};

} // namespace kerbside
