#include "core/conflicts/conflict_map.h"

#include "core/base/disjoint_sets.h"
#include "core/conflicts/footprints.h"
#include "core/conflicts/priority.h"

#include <algorithm>

namespace kerbside {
namespace {

/// One cab at a time is too few for a region with more lane than this.
constexpr double largestRegionM = 3000;

void addJoining(std::vector<KeepClear>& lengths, double fromM, double toM)
{
    if (!lengths.empty() && fromM < lengths.back().toM + leastWaitingM) {
        lengths.back().toM = std::max(lengths.back().toM, toM);
    } else {
        lengths.push_back({fromM, toM});
    }
}

/// How many arms each junction keeps once every cul-de-sac has been cut off, however it branches.
Table<JunctionId, int> throughArms(const Graph& graph)
{
    Table<JunctionId, int> arms(graph.junctions.size());
    std::vector<JunctionId> ends;
    for (const JunctionId id : graph.junctions.ids()) {
        arms[id] = graph.junctions[id].arms;
        if (arms[id] == 1) {
            ends.push_back(id);
        }
    }
    while (!ends.empty()) {
        const JunctionId end = ends.back();
        ends.pop_back();
        arms[end] = 0;
        for (const EdgeId out : graph.junctions[end].out) {
            const JunctionId next = graph.edges[out].to;
            arms[next] = std::max(arms[next] - 1, 0);
            if (arms[next] == 1) {
                ends.push_back(next);
            }
        }
    }
    return arms;
}

class ConflictSurvey {
public:
    ConflictSurvey(const Streets& streets, Conflicts conflicts);

    ConflictMap takeMap();

private:
    void markKeepClear(const Streets& streets);
    void findRegions(const Lanes& lanes);
    Table<LaneId, bool> tracksToWaitIn(const Streets& streets) const;

    Conflicts m_conflicts;
    Table<LaneId, std::vector<KeepClear>> m_keepClear;
    Table<LaneId, bool> m_tracksToWaitIn;
    Table<LaneId, int> m_priorities;
    std::size_t m_regions = 0;
};

ConflictSurvey::ConflictSurvey(const Streets& streets, Conflicts conflicts)
    : m_conflicts(std::move(conflicts))
{
    const Lanes lanes(streets.graph);
    for (const LaneId lane : lanes.ids()) {
        m_priorities.add(lanePriority(lane, streets));
    }
    m_tracksToWaitIn = Table<LaneId, bool>(lanes.size());
    markKeepClear(streets);
    findRegions(lanes);
    m_tracksToWaitIn = tracksToWaitIn(streets);
    if (std::ranges::any_of(m_tracksToWaitIn, [](bool waits) { return waits; })) {
        markKeepClear(streets);
        findRegions(lanes);
    }
}

void ConflictSurvey::markKeepClear(const Streets& streets)
{
    const Graph& graph = streets.graph;
    const Lanes lanes(graph);
    m_keepClear = Table<LaneId, std::vector<KeepClear>>(lanes.size());
    for (const LaneId lane : lanes.ids()) {
        const double lengthM = lanes[lane].lengthM();
        const TurnId turn = lanes.turn(lane);
        // Where a one-way road only divides, a queue is in nobody's way but that of those behind it.
        const auto forks = [&graph](JunctionId id) {
            const Junction& junction = graph.junctions[id];
            return junction.arms > 2 && (junction.in.size() > 1 || junction.decidesEntry());
        };
        if (turn) {
            if (forks(graph.turns[turn].junction) || !m_conflicts.on[lane].empty()) {
                m_keepClear[lane].push_back({0, lengthM});
            }
            continue;
        }
        const Edge& edge = graph.edges[lanes.edge(lane)];
        if (lengthM < streets.settings.cab.lengthM && forks(edge.from) && forks(edge.to)) {
            m_keepClear[lane].push_back({0, lengthM});
            continue;
        }
        // A vehicle waits with its nose at a stop line.
        double lineM = lengthM;
        if (const Control control = graph.junctions[edge.to].control;
            control == Control::Signals || control == Control::AllStop) {
            lineM = std::max(lengthM - streets.settings.cab.lengthM / 2, 0.0);
            for (const CabSettings& size : largeVehiclesOn(lane, streets)) {
                lineM = std::clamp(lengthM - size.lengthM / 2, 0.0, lineM);
            }
        }
        for (const Conflict& conflict : m_conflicts.on[lane]) {
            // The start is still marked, so that the cab asks before it goes in.
            const bool waits = m_tracksToWaitIn[lane] && conflict.rival == Lanes::of(edge.opposite);
            addJoining(m_keepClear[lane], std::min<double>(conflict.fromM, lineM),
                       waits ? conflict.fromM + 0.1 : conflict.toM);
        }
        if (lineM < lengthM) {
            addJoining(m_keepClear[lane], lineM, lengthM);
        }
    }
}

void ConflictSurvey::findRegions(const Lanes& lanes)
{
    Table<LaneId, std::size_t> first;
    std::size_t count = 0;
    for (const std::vector<KeepClear>& lengths : m_keepClear) {
        first.add(count);
        count += lengths.size();
    }
    const auto lengthAt = [&](LaneId lane, double alongM) {
        const std::vector<KeepClear>& lengths = m_keepClear[lane];
        const auto found = std::ranges::lower_bound(lengths, alongM, {}, &KeepClear::toM);
        return first[lane] + static_cast<std::size_t>(found - lengths.begin());
    };
    DisjointSets sets(count);
    for (const LaneId lane : lanes.ids()) {
        for (const Conflict& one : m_conflicts.on[lane]) {
            sets.join(lengthAt(lane, one.fromM), lengthAt(one.rival, one.rivalFromM));
        }
        for (std::size_t i = 1; m_tracksToWaitIn[lane] && i < m_keepClear[lane].size(); ++i) {
            sets.join(first[lane], first[lane] + i);
        }
        if (m_keepClear[lane].empty()) {
            continue;
        }
        const double leftM = lanes[lane].lengthM() - m_keepClear[lane].back().toM;
        lanes.forEachNext(lane, [&](LaneId next) {
            if (!m_keepClear[next].empty() && leftM + m_keepClear[next].front().fromM < leastWaitingM) {
                sets.join(first[lane] + m_keepClear[lane].size() - 1, first[next]);
            }
        });
    }
    m_regions = count;
    for (const LaneId lane : lanes.ids()) {
        for (std::size_t i = 0; i < m_keepClear[lane].size(); ++i) {
            m_keepClear[lane][i].region = RegionId(sets.find(first[lane] + i));
        }
    }
}

/// In a whole district of single tracks, cabs must wait in them: at junctions that offer a way round.
Table<LaneId, bool> ConflictSurvey::tracksToWaitIn(const Streets& streets) const
{
    Table<RegionId, double> sizeM(m_regions);
    for (const std::vector<KeepClear>& lengths : m_keepClear) {
        for (const KeepClear& length : lengths) {
            sizeM[length.region] += length.toM - length.fromM;
        }
    }
    const Graph& graph = streets.graph;
    const Table<JunctionId, int> arms = throughArms(graph);
    Table<LaneId, bool> tracks(m_keepClear.size());
    for (const EdgeId id : graph.edges.ids()) {
        const Edge& edge = graph.edges[id];
        const std::vector<KeepClear>& lengths = m_keepClear[Lanes::of(id)];
        tracks[Lanes::of(id)] = edge.opposite && arms[edge.from] > 1 && arms[edge.to] > 2 &&
                                !lengths.empty() && sizeM[lengths.back().region] > largestRegionM;
    }
    return tracks;
}

ConflictMap ConflictSurvey::takeMap()
{
    Table<LaneId, LaneSharing> lanes;
    lanes.reserve(m_keepClear.size());
    for (const LaneId lane : m_keepClear.ids()) {
        lanes.add({std::move(m_conflicts.on[lane]), std::move(m_keepClear[lane]), m_conflicts.partsAtM[lane],
                   m_priorities[lane], m_tracksToWaitIn[lane]});
    }
    return {std::move(lanes), m_regions};
}

} // namespace

ConflictMap mapConflicts(const Streets& streets, const EarlierConflicts* earlier, const Progress& progress)
{
    return ConflictSurvey(streets, findConflicts(streets, earlier, progress)).takeMap();
}

} // namespace kerbside
