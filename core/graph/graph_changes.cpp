#include "core/graph/graph_changes.h"

#include "core/runtime/network/lane_id.h"

#include <algorithm>

namespace kerbside {
namespace {

template <class Points>
Box boundsOfPoints(const Points& points)
{
    Box box;
    double widthM = 0;
    for (const auto& point : points) {
        box.include(point.pos.xy());
        widthM = std::max<double>(widthM, point.widthM);
    }
    return box.grown(widthM);
}

template <class IdType>
void match(const KeyIndex<IdType>& before, const KeyIndex<IdType>& after, Table<IdType, IdType>& earlier,
           Table<IdType, IdType>& later)
{
    IdType next(0);
    for (const IdType id : earlier.ids()) {
        const IdType found =
            later.contains(next) && before[next] == after[id] ? next : before.find(after[id]);
        if (found && found >= next) {
            earlier[id] = found;
            later[found] = id;
            next = IdType(found.index() + 1);
        }
    }
}

void addUnmatched(const Graph& graph, const Table<StretchId, StretchId>& stretches,
                  const Table<LaneId, LaneId>& lanes, std::vector<Box>& areas)
{
    for (const StretchId id : stretches.ids()) {
        if (!stretches[id]) {
            areas.push_back(boundsOfPoints(graph.stretches[id].centre));
        }
    }
    for (const LaneId id : lanes.ids()) {
        if (!lanes[id]) {
            areas.push_back(boundsOf(Lanes(graph)[id]));
        }
    }
}

} // namespace

const GraphKeys* keysUnder(const Settings& settings, const Graph* graph)
{
    return graph != nullptr && graph->keys && graph->keys->settings == settings ? graph->keys.get() : nullptr;
}

Box boundsOf(const Lane& lane)
{
    return boundsOfPoints(lane.waypoints);
}

GraphChanges::GraphChanges(const Graph& before, const Graph& after)
    : m_earlierStretches(after.stretches.size()), m_earlierLanes(Lanes(after).size()),
      m_laterLanes(Lanes(before).size())
{
    Table<StretchId, StretchId> laterStretches(before.stretches.size());
    if (const GraphKeys* keys = after.keys ? keysUnder(after.keys->settings, &before) : nullptr) {
        match(keys->stretches, after.keys->stretches, m_earlierStretches, laterStretches);
        match(keys->lanes, after.keys->lanes, m_earlierLanes, m_laterLanes);
    }
    addUnmatched(before, laterStretches, m_laterLanes, m_areas);
    addUnmatched(after, m_earlierStretches, m_earlierLanes, m_areas);
}

} // namespace kerbside
