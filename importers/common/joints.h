// Hands out node keys, and merges those that turn out to be one joint.
#pragma once

#include "core/level/level.h"

#include <vector>

namespace kerbside {

class Joints {
public:
    NodeKey add() { return m_parents.emplace_back(static_cast<NodeKey>(m_parents.size())); }
    void join(NodeKey a, NodeKey b) { parent(keyOf(a)) = keyOf(b); }

    /// The one key of all that have been joined to this.
    NodeKey keyOf(NodeKey key)
    {
        while (parent(key) != key) {
            parent(key) = parent(parent(key));
            key = parent(key);
        }
        return key;
    }

    void settle(Road& road)
    {
        for (RoadPoint& point : road.points) {
            point.node = point.node ? std::optional(keyOf(*point.node)) : std::nullopt;
        }
    }

private:
    NodeKey& parent(NodeKey key) { return m_parents.at(static_cast<std::size_t>(key)); }

    std::vector<NodeKey> m_parents;
};

} // namespace kerbside
