// The outlines and entrances of OpenStreetMap's buildings.
#pragma once

#include "importers/common/doors.h"
#include "importers/osm/map.h"

namespace kerbside::osm {

struct Entrance {
    const TaggedNode* node = nullptr;
    Vec2 pos;
};

struct Outline {
    std::vector<Wall> walls;
    std::vector<Entrance> entrances;
    /// Any one of its nodes, for an outline of which the files have too few to make a wall.
    std::optional<Vec2> corner;
};

Outline outlineOf(const std::vector<const Way*>& ways, const Map& map);

/// The member ways that the files have, with or without those round courtyards.
std::vector<const Way*> waysOf(const Relation& relation, const Data& data, bool withInner);

/// Higher for a likelier front door of `house`, and zero for a node that is not one.
int entranceRank(const Tags& node, const Tags& house);

/// The buildings that have an entrance. Safe to use from several threads.
class EnteredBuildings {
public:
    EnteredBuildings(const Map& map, const Progress& progress);

    /// The nearest of the best entrances to the building that a point with these tags lies inside.
    std::optional<Vec2> entranceFor(Vec2 point, const Tags& tags) const;

private:
    std::vector<Outline> m_outlines;
    BoxIndex m_index;
};

} // namespace kerbside::osm
