// OpenStreetMap objects with the projection that places them.
#pragma once

#include "importers/common/projection.h"
#include "importers/osm/osm_data.h"

namespace kerbside::osm {

struct Map {
    const Data& data;
    Projection projection;

    /// Absent for a node that the files lack, or that is too far away to lay flat.
    std::optional<Vec2> position(ObjectId id) const
    {
        const Node* node = withId(data.nodes, id);
        return node ? projection.toLocalIfNear(node->degrees) : std::nullopt;
    }

    /// Of a way or a relation, where the files state one.
    std::optional<Vec2> centre(char type, ObjectId id) const
    {
        const auto found = data.centres.find({type, id});
        return found == data.centres.end() ? std::nullopt : projection.toLocalIfNear(found->second);
    }
};

} // namespace kerbside::osm
