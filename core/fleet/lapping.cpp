#include "core/fleet/lapping.h"

#include "core/motion/course.h"

#include <algorithm>
#include <limits>
#include <map>

namespace kerbside {

Lapping::Lapping(const Bake& bake, const Jobs& jobs, const Drivers& drivers, Decisions& decisions,
                 std::uint64_t seed)
    : m_bake(bake), m_jobs(jobs), m_drivers(drivers), m_decisions(decisions), m_random(seed),
      m_space(bake.source, bake.settings), m_trackers(jobs.size(), RoadTracker(m_space)),
      m_middles(bake.source->roads.size())
{
    // An edit may have cut a road into pieces, which keep its id.
    std::map<std::string_view, RoadId> sourceRoads;
    for (const RoadId id : bake.source->roads.ids()) {
        if (bake.source->roads[id].section && m_space.line(id).lengthM() > 0) {
            sourceRoads[bake.source->roads[id].id] = id;
        }
    }
    Table<RoadId, double> leastM(m_middles.size(), std::numeric_limits<double>::max());
    for (const EdgeId id : bake.graph->edges.ids()) {
        const Edge& edge = bake.graph->edges[id];
        const auto found = sourceRoads.find(bake.level->roads[edge.road].id);
        if (edge.reach != Reach::Served || found == sourceRoads.end()) {
            continue;
        }
        const RoadLine& line = m_space.line(found->second);
        const RoadFrame middle = line.frameAt(line.keyAt(line.lengthM() / 2));
        const LaneMatch match = edge.lane.nearest(middle.pos.xy());
        const bool forwards = direction(edge.lane.at(match.alongM).heading).dot(middle.forward.xy()) > 0;
        if (forwards && match.distanceM < leastM[found->second]) {
            leastM[found->second] = match.distanceM;
            m_middles[found->second] = {id, match.alongM};
        }
    }
}

bool Lapping::hasSections(const Level& level)
{
    return std::ranges::any_of(level.roads, [](const Road& road) { return road.section.has_value(); });
}

void Lapping::chooseBranch(VehicleId vehicle, std::span<const RoadId> roads)
{
    const RoadId road = roads[m_random.below(roads.size())];
    if (m_middles[road]) {
        m_trackers[vehicle].choose(road);
        m_decisions.ask(vehicle, {*m_middles[road], std::nullopt}, true);
    }
}

void Lapping::update()
{
    // A choice is offered this long before the vehicle would have to brake for the branch.
    constexpr double noticeS = 4;
    const CabSettings& cab = m_bake.settings.cab;
    for (const VehicleId id : m_trackers.ids()) {
        const Sample sample = m_drivers.sample(id);
        m_trackers[id].update(sample.pos);
        const double withinM = brakingM(sample.speedMps, cab) + noticeS * sample.speedMps + 12 * cab.lengthM;
        const std::span<const RoadId> roads = m_trackers[id].offer(withinM);
        // One that has somewhere to be goes the quickest way.
        if (!roads.empty() && m_jobs[id].isForHire() && !m_decisions.isPending(id) &&
            !m_drivers.isUnderWay(id) && !m_decisions.isToPark(id)) {
            chooseBranch(id, roads);
        }
    }
}

} // namespace kerbside
