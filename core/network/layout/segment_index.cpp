#include "core/network/layout/segment_index.h"

#include <algorithm>

namespace kerbside {

Box RoadSegment::box() const
{
    Box box;
    box.include(from->pos.xy());
    box.include(to->pos.xy());
    return box;
}

const std::vector<RoadSegment>& SegmentIndex::segments() const
{
    std::call_once(m_built, &SegmentIndex::build, this);
    return m_segments;
}

void SegmentIndex::search(const Box& area, std::vector<std::size_t>& found) const
{
    std::call_once(m_built, &SegmentIndex::build, this);
    m_boxes.search(area, found);
}

void SegmentIndex::build() const
{
    std::vector<Box> boxes;
    for (const RoadId road : m_roads.ids()) {
        const std::vector<CentrePoint>& points = m_roads[road].line.points;
        for (std::size_t i = 0; i + 1 < points.size(); ++i) {
            m_segments.push_back({road, &points[i], &points[i + 1]});
            boxes.push_back(
                m_segments.back().box().grown(std::max(points[i].widthM, points[i + 1].widthM) / 2));
        }
    }
    m_boxes = BoxIndex(boxes);
}

} // namespace kerbside
