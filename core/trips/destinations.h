// The places that a player can ask to be taken to, and the stop that they are picked up from.
#pragma once

#include "core/bake.h"

#include <optional>
#include <string>
#include <vector>

namespace kerbside {

/// A name and its stop are only ever made together, so that the two cannot fall out of step.
struct Destination {
    std::string name;
    PlaceId place;

    bool operator==(const Destination&) const = default;
};

/// Names from one of the designer's files.
struct NameList {
    struct Entry {
        std::string name;
        std::size_t line = 0;
    };

    std::string file;
    std::vector<Entry> entries;

    /// One name a line, with blank lines left out.
    static NameList parse(std::string file, std::string_view text);
};

/// The served landmarks by name or, where there are under two, the addresses that fares are judged on.
std::vector<Destination> landmarkDestinations(const Bake& bake);

/// The game's own names, in its order and spelling. Throws InputError, listing each name that matches no
/// place, several places or an unserved one.
std::vector<Destination> matchDestinations(const Bake& bake, const NameList& names);

/// The place whose stop is nearest, in three dimensions where a height is given. None where nothing is
/// served.
PlaceId nearestStop(const Bake& bake, Vec2 pos, std::optional<double> heightM = {});

} // namespace kerbside
