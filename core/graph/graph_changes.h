// What differs between two graphs of much the same roads. Whatever follows from a graph asks this which of
// its earlier results still hold.
#pragma once

#include "core/base/key_index.h"
#include "core/graph/graph.h"
#include "core/project/settings.h"
#include "core/runtime/base/box.h"

namespace kerbside {

/// Ids shift with every edit, but a key stays the same until its stretch or its lane changes. It covers the
/// road, the shape, the reach, and the turns and control of the junctions at the ends. It leaves out the
/// timing of signals.
struct GraphKeys {
    /// Keys can be compared only between graphs that were built with equal settings.
    Settings settings;
    KeyIndex<StretchId> stretches;
    KeyIndex<LaneId> lanes;
};

/// Null unless the keys of `graph` can be compared with those of a graph with these settings.
const GraphKeys* keysUnder(const Settings& settings, const Graph* graph);

/// Around a lane and the whole width of its road.
Box boundsOf(const Lane& lane);

/// Those that are unchanged keep their order, so any tie between them is broken as before.
class GraphChanges {
public:
    GraphChanges(const Graph& before, const Graph& after);

    /// Each gives the same one in the other graph, or none where it has changed.
    StretchId earlier(StretchId id) const { return m_earlierStretches[id]; }
    LaneId earlier(LaneId id) const { return m_earlierLanes[id]; }
    EdgeId earlier(EdgeId id) const { return EdgeId(earlier(LaneId(id.index())).index()); }
    LaneId later(LaneId id) const { return m_laterLanes[id]; }
    EdgeId later(EdgeId id) const { return EdgeId(later(LaneId(id.index())).index()); }

    /// The ground of each stretch and lane that has gone, come or changed.
    const std::vector<Box>& areas() const { return m_areas; }

private:
    Table<StretchId, StretchId> m_earlierStretches;
    Table<LaneId, LaneId> m_earlierLanes;
    Table<LaneId, LaneId> m_laterLanes;
    std::vector<Box> m_areas;
};

} // namespace kerbside
