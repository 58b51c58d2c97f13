// Which of the map's optional layers are on, and the colours of its roads.
#pragma once

#include "app/editor/base/map_style.h"
#include "core/graph/graph.h"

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

struct MapLook {
    bool lanes = true;
    bool waypoints = true;
    bool turns = true;
    bool verdicts = false;
    /// Null where roads are coloured by class. After a bake it lags until it has been worked out again.
    std::shared_ptr<const RoadShades> shades;

    bool operator==(const MapLook&) const = default;
};

} // namespace kerbside::editor
