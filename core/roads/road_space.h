// Road coordinates: a place as a road, a key or distance along it and an offset across it, and back again.
#pragma once

#include "core/geometry/box_index.h"
#include "core/project/settings.h"
#include "core/roads/road_line.h"

#include <memory>
#include <optional>
#include <span>

namespace kerbside {

struct RoadCoord {
    RoadId road;
    std::optional<int> section;
    double key = 0;
    double distanceM = 0;
    /// Along the road's right vector, so right positive, and never more than half its width.
    double offsetM = 0;
    /// The spot on the road's surface that this stands for.
    Vec3 pos;
};

/// Give it a bake's `source`, whose keys are those of the engine's splines. Immutable, and safe to share.
class RoadSpace {
public:
    RoadSpace(std::shared_ptr<const Level> level, const Settings& settings);

    const Level& level() const { return *m_level; }
    const RoadLine& line(RoadId road) const { return m_lines[road]; }

    /// To the world. The offset is clamped to the road's width there.
    RoadCoord atKey(RoadId road, double key, double offsetM = 0) const;
    RoadCoord atDistance(RoadId road, double distanceM, double offsetM = 0) const;

    /// From the world: the nearest spot on any road's surface within `reachM` as seen from above. Of stacked
    /// roads it is the one nearest `z`, or else the topmost.
    std::optional<RoadCoord> nearest(Vec2 point, double reachM, std::optional<double> z = {}) const;
    /// The spot on one road beside a point, found by walking from a key. It searches nothing else.
    RoadCoord follow(RoadId road, double key, Vec2 point) const;

    /// The section numbers in use, in rising order.
    std::span<const int> sections() const { return m_sections; }
    /// The roads of the next section, or of the first after the last, that start where this one ends.
    std::span<const RoadId> roadsAfter(RoadId road) const { return m_after[road]; }
    /// From 0 at the start of the first section, rising by 1 through each whichever of its roads is taken.
    std::optional<double> progressAt(const RoadCoord& coord) const;

private:
    struct SpanOfRoad {
        RoadId road;
        std::size_t span = 0;
    };

    RoadCoord beside(RoadId road, double key, Vec2 point) const;
    void linkSections();

    std::shared_ptr<const Level> m_level;
    Table<RoadId, RoadLine> m_lines;
    std::vector<SpanOfRoad> m_spans;
    BoxIndex m_index;
    std::vector<int> m_sections;
    Table<RoadId, std::vector<RoadId>> m_after;
};

} // namespace kerbside
