// One square of the town while its solids are being made.
#pragma once

#include "app/editor/perspective/land_patch.h"

namespace kerbside::editor {

struct TileWork {
    TileWork(const Landscape& from, const Box& area)
        : landscape(from), square(area), roads(from, area.grown(LandPatch::reachM)), land(from, roads, area),
          coarse(atHeight(area.centre(), 0)), fine(atHeight(area.centre(), 0))
    {
    }

    /// Whatever lies across several squares is made by the one that owns its middle.
    bool owns(Vec2 point) const
    {
        return point.x >= square.low.x && point.x < square.high.x && point.y >= square.low.y &&
               point.y < square.high.y;
    }

    const Landscape& landscape;
    Box square;
    RoadSlabs roads;
    LandPatch land;
    /// What shows from any distance, and what is added close up.
    Solids coarse;
    Solids fine;
};

/// Surfaces, kerbs and markings, with the decks, pillars and embankments that carry them.
void addRoadSolids(TileWork& tile);
/// The land and all that is not road.
void addScenerySolids(TileWork& tile);

} // namespace kerbside::editor
