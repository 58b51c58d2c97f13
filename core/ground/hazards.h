// The bake's warnings of what would hurt a vehicle that keeps to its lane: drops, and things in the way.
#pragma once

#include "core/base/progress.h"
#include "core/ground/brinks.h"
#include "core/ground/buildings_on_roads.h"

#include <memory>
#include <vector>

namespace kerbside {

struct HazardGround {
    /// The level before its road and place edits, which has the buildings.
    std::shared_ptr<const Level> scenery;
    std::shared_ptr<const Level> level;
    std::shared_ptr<const Graph> graph;

    bool operator==(const HazardGround&) const = default;
};

struct Hazards {
    /// At most one `swerve-drop`, one `obstacle-in-lane` and one `road-through-building` for each road,
    /// placed where it is worst.
    std::vector<Problem> problems;

    /// What they were found on, and what was found, for the next bake to keep.
    HazardGround ground;
    std::shared_ptr<const Buildings> buildings;
    Table<StretchId, std::vector<BuildingOnRoad>> throughBuildings;
    /// Absent for an edge that is too low to have one.
    Table<EdgeId, std::optional<Brink>> brinks;
};

/// Of `earlier` hazards, which had the same settings, it keeps all that no change has come near.
Hazards findHazards(const HazardGround& ground, const Settings& settings, const Hazards* earlier,
                    const Progress& progress);

} // namespace kerbside
