// Which of the map's optional layers are on, and the colours of its roads.
#pragma once

#include "app/editor/base/map_style.h"
#include "core/graph/graph.h"
#include "core/level/level.h"

#include <array>
#include <memory>
#include <vector>

namespace kerbside::editor {

/// Roads coloured by some measure.
struct RoadShades {
    /// One colour, from the end of the band before to a distance along a stretch's centre.
    struct Band {
        double toM = 0;
        Colour colour;
    };

    std::shared_ptr<const Graph> graph;
    /// Each stretch has at least one.
    Table<StretchId, std::vector<Band>> bands;
};

/// A switch for each kind of thing that is not road.
struct SceneryLook {
    bool buildings = true;
    bool water = true;
    bool greens = true;
    bool railways = true;
    /// Footpaths, and pedestrian streets and squares.
    bool paths = true;
    bool barriers = true;

    bool operator==(const SceneryLook&) const = default;

    bool shows(AreaKind kind) const
    {
        return std::array{buildings, water, railways, greens, paths}.at(static_cast<std::size_t>(kind));
    }

    bool shows(LineKind kind) const
    {
        return std::array{paths, paths, railways, water, barriers}.at(static_cast<std::size_t>(kind));
    }
};

struct MapLook {
    bool lanes = true;
    bool waypoints = true;
    bool turns = true;
    bool verdicts = false;
    /// Null where roads are coloured by class. After a bake it lags until it has been worked out again.
    std::shared_ptr<const RoadShades> shades;
    SceneryLook scenery;
    bool controls = true;
    bool buses = true;

    bool operator==(const MapLook&) const = default;
};

} // namespace kerbside::editor
