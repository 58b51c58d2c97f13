#include "core/network/moves/candidates.h"

#include "core/anchors/lane_anchors.h"

#include <algorithm>

namespace kerbside {
namespace {

using Use = Candidate::Use;
using Why = ClosedTurn::Why;

/// A turn that swings further than this outside its roads is made only where there is no other way.
constexpr double furthestOutsideM = 4;

EdgeId edgeOf(const Graph& graph, Pass pass)
{
    const Stretch& stretch = graph.stretches[pass.strip];
    return pass.backward ? stretch.backward : stretch.forward;
}

/// What the level's roads say about the movements through a junction.
class RoadSigns {
public:
    RoadSigns(const Level& level, const Graph& graph) : m_level(level), m_graph(graph)
    {
        for (const Road& road : level.roads) {
            std::vector<Vec3>& circles = m_turningCircles[m_turningCircles.add({})];
            for (const RoadPoint& point : road.points) {
                if (point.turningCircleM) {
                    circles.push_back(point.pos);
                }
            }
        }
    }

    bool turnsRoundAtCircle(const Movement& movement) const
    {
        constexpr double sameSpotM = 1;
        const Stretch& stretch = m_graph.stretches[movement.from().strip];
        const Vec3 end = (movement.from().backward ? stretch.centre.front() : stretch.centre.back()).pos;
        return movement.turnsRound() &&
               std::ranges::any_of(m_turningCircles[stretch.road],
                                   [end](Vec3 circle) { return planDistance(circle, end) < sameSpotM; });
    }

    /// Between two ordinary roads, over an access-only one that is so short that it lies inside the junction.
    bool cutsThrough(const Movement& movement) const
    {
        const auto isAccessOnly = [this](Pass pass) {
            return m_level.roads[m_graph.stretches[pass.strip].road].accessOnly;
        };
        return !isAccessOnly(movement.from()) && !isAccessOnly(movement.to()) &&
               std::ranges::any_of(movement.passes, isAccessOnly);
    }

private:
    const Level& m_level;
    const Graph& m_graph;
    Table<RoadId, std::vector<Vec3>> m_turningCircles;
};

std::pair<Use, Why> useOf(const PlannedTurn& turn, std::size_t arms, bool twoWay, UTurns rule,
                          const RoadSigns& signs)
{
    if (turn.movement.banned) {
        return {Use::Never, Why::TurnRule};
    }
    if (!turn.movement.uTurn && signs.cutsThrough(turn.movement)) {
        return {Use::LastResort, Why::TurnRule};
    }
    if (!turn.movement.uTurn) {
        return {arms <= 2 || turn.shape->outsideM <= furthestOutsideM ? Use::Always : Use::LastResort,
                Why::TooTight};
    }
    if (arms == 1 || rule == UTurns::Anywhere || signs.turnsRoundAtCircle(turn.movement)) {
        return {Use::Always, Why::UTurn};
    }
    return {twoWay && rule == UTurns::WhereNeeded ? Use::LastResort : Use::Never, Why::UTurn};
}

bool applyTurnEdit(const TurnEdit& edit, const Level& level, const Graph& graph,
                   Table<TurnId, Candidate>& candidates)
{
    const std::optional<LanePoint> from = findSpot(level, graph, edit.from);
    const std::optional<LanePoint> to = findSpot(level, graph, edit.to);
    const auto found = std::ranges::find_if(candidates, [&](const Candidate& candidate) {
        return from && to && candidate.link.from == from->edge && candidate.link.to == to->edge;
    });
    if (found == candidates.end()) {
        return false;
    }
    found->use = edit.allowed ? Use::Always : Use::Never;
    found->why = Why::Edit;
    found->lanes = edit.lanes;
    found->link.exempt = edit.allowed && found->planned->movement.banned;
    return true;
}

} // namespace

Table<TurnId, Candidate> listCandidates(const Level& level, JunctionPlan& plan, UTurns rule,
                                        const Edits& edits, Graph& graph)
{
    const RoadSigns signs(level, graph);
    Table<TurnId, Candidate> candidates;
    std::size_t count = 0;
    for (const PlannedJunction& junction : plan.junctions) {
        count += junction.turns.size();
    }
    candidates.reserve(count);
    for (const JunctionId id : plan.junctions.ids()) {
        for (PlannedTurn& turn : plan.junctions[id].turns) {
            const Link link{edgeOf(graph, turn.movement.from()), edgeOf(graph, turn.movement.to()),
                            &turn.movement.passes};
            const bool twoWay = graph.edges[link.from].opposite || graph.edges[link.to].opposite;
            const auto [use, why] = useOf(turn, plan.junctions[id].arms.size(), twoWay, rule, signs);
            candidates.add({id, &turn, link, use, why});
        }
    }
    for (const Edit& edit : edits) {
        if (const auto* turn = edit.as<TurnEdit>();
            turn != nullptr && !applyTurnEdit(*turn, level, graph, candidates)) {
            graph.problems.push_back(orphanedEdit(edit, "one road no longer leads into the other there"));
        }
    }
    return candidates;
}

} // namespace kerbside
