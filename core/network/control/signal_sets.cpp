#include "core/network/control/signal_sets.h"

#include "core/base/disjoint_sets.h"
#include "core/level/rings.h"
#include "core/runtime/base/angles.h"

#include <fmt/core.h>

#include <algorithm>

namespace kerbside {
namespace {

/// The widest that a dual carriageway is, from the middle of one carriageway to the middle of the other.
constexpr double dualWidthM = 40;
/// Signals with less lane than this between them have no room for a queue, and work as one.
constexpr double queueRoomM = 15;
/// A longer edge between two junctions of a set is an approach like any other.
constexpr double longestInsideM = 45;

/// The directions of the one-way roads that pass a junction across a line.
std::vector<Vec2> carriagewaysAcross(const Level& level, const Graph& graph, JunctionId id, Vec2 line)
{
    constexpr double acrossCosine = 0.8;
    std::vector<Vec2> found;
    const auto add = [&](EdgeId edge, const Waypoint& point) {
        const Edge& own = graph.edges[edge];
        if (!own.opposite && !level.roads[own.road].roundabout &&
            std::abs(direction(point.heading).dot(line)) < acrossCosine) {
            found.push_back(direction(point.heading));
        }
    };
    for (const EdgeId edge : graph.junctions[id].in) {
        add(edge, graph.edges[edge].lane.waypoints.back());
    }
    for (const EdgeId edge : graph.junctions[id].out) {
        add(edge, graph.edges[edge].lane.waypoints.front());
    }
    return found;
}

/// The edge runs from one carriageway of a dual road to the other.
bool crossesMedian(const Level& level, const Graph& graph, const Edge& edge)
{
    constexpr double oppositeCosine = -0.85;
    const Vec2 span = (graph.junctions[edge.to].pos - graph.junctions[edge.from].pos).xy();
    if (edge.from == edge.to || span.length() > dualWidthM || edge.lane.lengthM() > dualWidthM ||
        std::min(graph.junctions[edge.from].arms, graph.junctions[edge.to].arms) < 3) {
        return false;
    }
    const std::vector<Vec2> there = carriagewaysAcross(level, graph, edge.to, span.unit());
    return std::ranges::any_of(carriagewaysAcross(level, graph, edge.from, span.unit()), [&there](Vec2 here) {
        return std::ranges::any_of(there, [here](Vec2 other) { return here.dot(other) < oppositeCosine; });
    });
}

std::vector<std::vector<JunctionId>> junctionsBySet(const Level& level, const ChosenControls& chosen,
                                                    Graph& graph)
{
    std::vector<JunctionId> signalled;
    for (const auto& [id, edit] : chosen) {
        if (graph.junctions[id].control == Control::Signals) {
            signalled.push_back(id);
        }
    }
    DisjointSets sets(graph.junctions.size());
    for (std::size_t i = 0; i < signalled.size(); ++i) {
        const JunctionId id = signalled[i];
        std::vector<EdgeId> links = graph.junctions[id].in;
        std::ranges::copy(graph.junctions[id].out, std::back_inserter(links));
        for (const EdgeId link : links) {
            const Edge& edge = graph.edges[link];
            const JunctionId otherId = edge.from == id ? edge.to : edge.from;
            Junction& other = graph.junctions[otherId];
            const bool isTwin = crossesMedian(level, graph, edge);
            if (isTwin && other.control != Control::Signals && !chosen.contains(otherId)) {
                other.control = Control::Signals;
                other.mainRoad.clear();
                signalled.push_back(otherId);
            }
            if (other.control == Control::Signals && (isTwin || edge.lane.lengthM() < queueRoomM)) {
                sets.join(id.index(), otherId.index());
            }
        }
    }
    std::ranges::sort(signalled);
    std::map<std::size_t, std::vector<JunctionId>> byRoot;
    for (const JunctionId id : signalled) {
        byRoot[sets.find(id.index())].push_back(id);
    }
    std::vector<std::vector<JunctionId>> all;
    std::ranges::transform(byRoot, std::back_inserter(all), [](const auto& entry) { return entry.second; });
    return all;
}

/// One way from an approach right through a set.
struct Path {
    std::vector<Vec2> line;
    EdgeId exit;
    bool across = false;
};

class SetBuilder {
public:
    SetBuilder(const Graph& graph, std::vector<JunctionId> junctions, Side driveOn)
        : m_graph(graph), m_driveOn(driveOn), m_set{.junctions = std::move(junctions)}
    {
        for (const JunctionId id : m_set.junctions) {
            for (const EdgeId edge : graph.junctions[id].in) {
                if (!isInside(edge)) {
                    addGroupsOf(edge);
                }
            }
        }
    }

    const SignalSet& set() const { return m_set; }

    /// Two groups clash where their paths meet, unless they face each other and one path gives way to the
    /// other.
    std::vector<SignalGroups> clashes() const
    {
        std::vector<SignalGroups> all(m_set.groups.size());
        for (std::size_t one = 0; one < all.size(); ++one) {
            for (std::size_t other = 0; other < one; ++other) {
                if (clash(one, other)) {
                    all[one] |= groupBit(other);
                    all[other] |= groupBit(one);
                }
            }
        }
        return all;
    }

private:
    bool isInside(EdgeId id) const
    {
        const Edge& edge = m_graph.edges[id];
        return std::ranges::count(m_set.junctions, edge.from) > 0 &&
               std::ranges::count(m_set.junctions, edge.to) > 0 && edge.lane.lengthM() < longestInsideM;
    }

    void follow(TurnId id, Path path, double turned, int depth, std::vector<Path>& paths) const
    {
        constexpr int deepest = 3;
        constexpr double acrossAngle = fromDegrees(40);
        const auto append = [&](const Lane& lane) {
            for (std::size_t i = 1; i < lane.waypoints.size(); ++i) {
                turned += wrapAngle(lane.waypoints[i].heading - lane.waypoints[i - 1].heading);
                path.line.push_back(lane.waypoints[i].pos.xy());
            }
        };
        const Turn& turn = m_graph.turns[id];
        append(turn.lane);
        if (isInside(turn.to) && depth < deepest) {
            append(m_graph.edges[turn.to].lane);
            for (const TurnId next : m_graph.edges[turn.to].exits) {
                follow(next, path, turned, depth + 1, paths);
            }
            return;
        }
        path.exit = turn.to;
        path.across = -turned * sideSign(m_driveOn) > acrossAngle;
        paths.push_back(std::move(path));
    }

    void addGroupsOf(EdgeId approach)
    {
        for (const bool across : {false, true}) {
            SignalGroup group{approach, across};
            std::vector<Path> all;
            for (const TurnId turn : m_graph.edges[approach].exits) {
                std::vector<Path> paths;
                follow(turn, {{m_graph.turns[turn].lane.waypoints.front().pos.xy()}}, 0, 0, paths);
                if (across == (!paths.empty() && std::ranges::all_of(paths, &Path::across))) {
                    group.turns.push_back(turn);
                    std::ranges::move(paths, std::back_inserter(all));
                }
            }
            if (!group.turns.empty()) {
                m_set.groups.push_back(std::move(group));
                m_paths.push_back(std::move(all));
            }
        }
    }

    static bool meet(const Path& one, const Path& other)
    {
        for (std::size_t i = 1; i < one.line.size(); ++i) {
            for (std::size_t k = 1; k < other.line.size(); ++k) {
                if (crossingFraction(one.line[i - 1], one.line[i], other.line[k - 1], other.line[k])) {
                    return true;
                }
            }
        }
        return one.exit == other.exit;
    }

    bool clash(std::size_t one, std::size_t other) const
    {
        const EdgeId first = m_set.groups[one].approach;
        const EdgeId second = m_set.groups[other].approach;
        const bool face = oppose(m_graph, first, second);
        return first != second && std::ranges::any_of(m_paths[one], [&](const Path& ours) {
                   return std::ranges::any_of(m_paths[other], [&](const Path& theirs) {
                       return !(face && (ours.across || theirs.across)) && meet(ours, theirs);
                   });
               });
    }

    const Graph& m_graph;
    Side m_driveOn;
    SignalSet m_set;
    /// For each group.
    std::vector<std::vector<Path>> m_paths;
};

} // namespace

bool oppose(const Graph& graph, EdgeId one, EdgeId other)
{
    constexpr double facingCosine = -0.7;
    return direction(graph.edges[one].lane.waypoints.back().heading)
               .dot(direction(graph.edges[other].lane.waypoints.back().heading)) < facingCosine;
}

void gatherSignalSets(const Level& level, const ChosenControls& chosen, Side driveOn, Graph& graph)
{
    for (std::vector<JunctionId>& junctions : junctionsBySet(level, chosen, graph)) {
        const SetBuilder builder(graph, std::move(junctions), driveOn);
        const SignalSet& set = builder.set();
        if (set.groups.empty() || set.groups.size() > mostSignalGroups) {
            for (const JunctionId id : set.junctions) {
                graph.junctions[id].control = Control::Uncontrolled;
            }
            graph.problems.push_back(
                {.code = "unused-control",
                 .pos = graph.junctions[set.junctions.front()].pos,
                 .message = fmt::format(
                     "The signals here would have {} groups of turns, and a set has from 1 to {}, "
                     "so the junction is uncontrolled.",
                     set.groups.size(), mostSignalGroups),
                 .fix = "Give it another control, or change its roads."});
            continue;
        }
        const SignalId id = graph.signalSets.add(set);
        graph.signalClashes.add(builder.clashes());
        for (std::size_t group = 0; group < set.groups.size(); ++group) {
            for (const TurnId turn : set.groups[group].turns) {
                graph.turns[turn].signal = id;
                graph.turns[turn].signalGroup = static_cast<std::uint8_t>(group);
            }
        }
    }
}

} // namespace kerbside
