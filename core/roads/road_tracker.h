// One vehicle's own record of where it is along the roads, and of how many laps of their sections it has
// made.
#pragma once

#include "core/roads/road_space.h"

namespace kerbside {

class RoadTracker {
public:
    /// The space must outlive it.
    explicit RoadTracker(const RoadSpace& space) : m_space(&space) {}

    /// Call it every tick. It looks only at the road that it is on and at those that lead on from it, and
    /// searches the level only at first and when the vehicle has left them.
    void update(Vec3 pos);

    /// Absent while there is no road near.
    const std::optional<RoadCoord>& coord() const { return m_coord; }
    /// In laps from the start of the first section, so 2.5 is half-way through the sections of the third lap.
    /// It is absent off the sections.
    std::optional<double> laps() const;

    /// The alternatives that part within a distance ahead, until one has been chosen.
    std::span<const RoadId> offer(double withinM) const;
    void choose(RoadId road) { m_chosen = road; }

    std::size_t searches() const { return m_searches; }

private:
    void moveOn(Vec3 pos);
    void tryAlternatives(Vec3 pos);
    void search(Vec3 pos);
    bool isLost(Vec3 pos) const;
    void countLaps();

    const RoadSpace* m_space;
    std::optional<RoadCoord> m_coord;
    RoadId m_chosen;
    /// Those that it could have taken at the last branch.
    std::span<const RoadId> m_alternatives;
    std::optional<Vec3> m_searchedAt;
    std::size_t m_searches = 0;
    std::optional<double> m_shareOfLap;
    int m_laps = 0;
};

} // namespace kerbside
