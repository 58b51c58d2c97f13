// Finds the buildings of a level, and says where one stands in a vehicle's way.
#pragma once

#include "core/geometry/box_index.h"
#include "core/level/level.h"

namespace kerbside {

/// Those that stand on the ground, and so no canopies. Safe to ask from several threads.
class Buildings {
public:
    struct Entry {
        const Area* area = nullptr;
        Box box;
    };

    /// The level must outlive it.
    explicit Buildings(const Level& level);

    bool empty() const { return m_buildings.empty(); }
    /// Those whose boxes overlap an area, in the level's order.
    std::vector<Entry> in(const Box& area) const;
    /// A vehicle at this point of a building's outline is at the building's height, and in no passage.
    bool blocks(const Area& building, Vec3 point) const;

private:
    /// A straight piece of a way that passes through, over or under what it crosses.
    struct PassagePiece {
        Vec2 from;
        Vec2 to;
        double reachM = 0;
    };

    std::vector<Entry> m_buildings;
    BoxIndex m_buildingIndex;
    std::vector<PassagePiece> m_passages;
    BoxIndex m_passageIndex;
};

} // namespace kerbside
