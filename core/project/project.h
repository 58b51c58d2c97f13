// What the designer has decided about a level: the only thing that is saved and undone.
#pragma once

#include "core/project/fare_edits.h"
#include "core/project/settings.h"
#include "core/project/street_edits.h"

namespace kerbside {

/// A top-down image of the level, shown under the map. Two of its pixels are pinned to two points.
struct Underlay {
    /// Absolute, in UTF-8.
    std::string path;
    std::array<Vec2, 2> pixels;
    std::array<Vec2, 2> points;
    double opacity = 0.6;

    bool operator==(const Underlay&) const = default;
};

/// A building drawn in the editor.
struct DrawnBuilding {
    /// Unique among the project's buildings. It is also the id of the building's area in the level.
    std::string id;
    std::vector<Vec2> outline;
    double groundZ = 0;
    double heightM = 0;

    bool operator==(const DrawnBuilding&) const = default;
};

struct Project {
    /// These override the level's own.
    SettingValues settings;
    Edits edits;
    /// That of a geographic level when the edits were made. A new extract is moved to it, so that they and
    /// the game's coordinates stay where they were.
    std::optional<GeoOrigin> origin;
    std::optional<Underlay> underlay;
    /// It was begun in format 1, when a map's layers were heights and no driving side was inferred. So its
    /// edits are moved to the roads' present heights, and `Level::inferredSide` does not apply.
    bool fromFormat1 = false;
    std::vector<DrawnBuilding> buildings;
    /// The edge of the map as the designer drew it. Where it is empty, `Level::bounds` applies.
    std::vector<Vec2> bounds;
    std::vector<JunctionEdit> junctions;
    std::vector<BusRouteEdit> busRoutes;
    std::vector<DrawnZone> zones;
    std::vector<FixedFareEdit> fixedFares;

    bool operator==(const Project&) const = default;
};

/// The defaults, then the level's inferred side, then its settings, then the project's. Throws InputError for
/// a bad key or value.
Settings resolveSettings(const Level& level, const Project& project);

} // namespace kerbside
