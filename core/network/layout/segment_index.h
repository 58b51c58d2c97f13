// Spatial search over the straight pieces of every traced road.
#pragma once

#include "core/geometry/box_index.h"
#include "core/roads/centreline.h"

#include <mutex>
#include <vector>

namespace kerbside {

using TracedRoads = Table<RoadId, TracedRoad>;

struct RoadSegment {
    RoadId road;
    const CentrePoint* from = nullptr;
    const CentrePoint* to = nullptr;

    CentrePoint at(double fraction) const
    {
        return {mix(from->pos, to->pos, fraction), mix(from->alongM, to->alongM, fraction),
                mix(from->widthM, to->widthM, fraction)};
    }

    CentrePoint nearest(Vec2 point) const { return at(nearestFraction(from->pos.xy(), to->pos.xy(), point)); }
    Box box() const;
};

/// Points into the roads that it is made from. It is built when it is first searched, which most maps with
/// their own topology never need.
class SegmentIndex {
public:
    explicit SegmentIndex(const TracedRoads& roads) : m_roads(roads) {}

    /// By road, then along it.
    const std::vector<RoadSegment>& segments() const;
    /// The positions in `segments()`, in order, of those whose carriageway may reach into `area`.
    void search(const Box& area, std::vector<std::size_t>& found) const;

private:
    void build() const;

    const TracedRoads& m_roads;
    mutable std::once_flag m_built;
    mutable std::vector<RoadSegment> m_segments;
    mutable BoxIndex m_boxes;
};

} // namespace kerbside
