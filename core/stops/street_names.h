// Finds the street that an address names among the level's roads.
#pragma once

#include "core/base/key.h"
#include "core/level/level.h"

#include <optional>
#include <vector>

namespace kerbside {

/// A street is all the roads that have a name with one `nameKey`, and is known by the key of that text.
using Street = std::optional<Key>;

class StreetNames {
public:
    explicit StreetNames(const Level& level);

    /// By its name, or by one of its other names.
    bool isOn(RoadId road, Street street) const;
    /// The place's own street where it has one, or else the longest road name within its address.
    Street streetOf(const Place& place) const;
    /// `streetOf` then gives the same for any place.
    bool knowsTheSameStreets(const StreetNames& other) const { return m_streets == other.m_streets; }

private:
    Street named(std::string_view key) const;

    /// In rising order.
    std::vector<Key> m_streets;
    Table<RoadId, std::vector<Key>> m_streetsOfRoad;
};

} // namespace kerbside
