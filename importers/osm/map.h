// OpenStreetMap objects with the projection that places them.
#pragma once

#include "importers/common/projection.h"
#include "importers/osm/osm_data.h"

namespace kerbside::osm {

struct Map {
    const Data& data;
    Projection projection;

    /// Absent for a node that the files lack.
    std::optional<Vec2> position(ObjectId id) const
    {
        const Node* node = withId(data.nodes, id);
        return node ? std::optional(projection.toLocal(node->degrees, data.name)) : std::nullopt;
    }
};

} // namespace kerbside::osm
