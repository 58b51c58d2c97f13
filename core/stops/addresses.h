// What the doors' addresses say. It outlasts every edit but those of doors and of streets' names.
#pragma once

#include "core/base/key_index.h"
#include "core/base/progress.h"
#include "core/stops/street_names.h"

namespace kerbside {

struct Addresses {
    /// The street that each door's stop should be on, if any.
    Table<PlaceId, Street> streets;
    /// Of each door's position and street, which are all that its verdict reads of it.
    KeyIndex<PlaceId> doors;
    /// `duplicate-address`.
    std::vector<Problem> duplicates;
};

/// Without `names`, no door prefers a street.
Addresses readAddresses(const Level& level, const StreetNames* names, const Progress& progress);

/// `readAddresses` reads the same in both.
bool haveTheSameAddresses(const Level& one, const Level& other);

} // namespace kerbside
