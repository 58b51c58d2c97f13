// What an export holds, worked out once so that every file of it agrees.
#pragma once

#include "core/export/next_hops.h"
#include "core/satnav/satnav.h"
#include "core/trips/destinations.h"

#include <optional>
#include <string>
#include <vector>

namespace kerbside {

/// Rises when a game's reader of any exported file would have to change.
constexpr int exportVersion = 1;

struct ExportFile {
    /// Its path from the export's folder, with forward slashes.
    std::string name;
    std::string bytes;
};

using ExportFiles = std::vector<ExportFile>;

/// A start position or a rank.
struct PlacedSpot {
    LanePoint point;
    Vec3 pos;
    double heading = 0;
    /// A rank's name, its length back from `point`, and how many cabs that holds.
    std::string name;
    double lengthM = 0;
    std::size_t cabs = 0;
};

/// A stop's index in every file is its place's index, served or not.
struct GameData {
    const Bake& bake;
    /// That of the files, which need not be the level's.
    Frame frame = Frame::Metres;
    std::string graphHash;
    std::vector<Destination> destinations;
    /// Between the destinations, for the game's own tests.
    std::vector<Journey> expectedQuotes;
    std::vector<PlacedSpot> starts;
    std::vector<PlacedSpot> ranks;
    std::optional<HopTable> edgeHops;
    std::optional<HopTable> junctionHops;
    std::optional<Satnav> satnav;
    std::vector<std::string> warnings;
};

/// Only the frame, the hash, the destinations and their warnings. Throws InputError for a name that cannot be
/// matched.
GameData basicGameData(const Bake& bake, const std::optional<NameList>& destinations);

/// The same, with all the rest.
GameData gatherGameData(const Bake& bake, const std::optional<NameList>& destinations,
                        const Progress& progress);

} // namespace kerbside
