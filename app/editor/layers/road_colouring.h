// Colours roads by speed, height, reach or travel time, in classes that a legend can list.
#pragma once

#include "app/editor/canvas/map_look.h"
#include "app/editor/document/subject.h"
#include "core/bake.h"

#include <string>

namespace kerbside::editor {

enum class RoadMeasure { Class, Speed, Height, Reach, TravelTime };

struct RoadColouring {
    struct Key {
        std::string label;
        Colour colour;
    };

    std::shared_ptr<const RoadShades> shades;
    std::vector<Key> legend;
};

/// Where a cab would set off from a door, a road or a junction. Anything else gives nothing.
std::vector<LanePoint> departuresFrom(const Bake& bake, const Subject& subject);

/// Not for `Class`, which the map draws unaided. Travel time is from the nearest of `departures`.
RoadColouring colourRoads(const Bake& bake, RoadMeasure measure, const std::vector<LanePoint>& departures,
                          const Progress& progress);

} // namespace kerbside::editor
