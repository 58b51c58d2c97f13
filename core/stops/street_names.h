// Finds the street that an address names among the level's roads.
#pragma once

#include "core/level/level.h"

#include <string>
#include <unordered_map>

namespace kerbside {

/// All the roads that have a name with one key.
using StreetId = Id<struct StreetTag>;

class StreetNames {
public:
    explicit StreetNames(const Level& level);

    /// By its name, or by one of its other names.
    bool isOn(RoadId road, StreetId street) const;
    /// The place's own street where it has one, or else the longest road name within its address.
    StreetId streetOf(const Place& place) const;

private:
    StreetId withKey(const std::string& key) const;

    std::unordered_map<std::string, StreetId> m_streetWithKey;
    Table<RoadId, std::vector<StreetId>> m_streetsOfRoad;
};

} // namespace kerbside
