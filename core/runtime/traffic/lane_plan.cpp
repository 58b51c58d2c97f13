#include "core/runtime/traffic/lane_plan.h"

namespace kerbside::runtime {
namespace {

/// In rising order: a wide turn, a change of lane, a weave in a junction, a full lane, a turn from the
/// kerb-side lane that is not that lane's to make, a change for which there is no room, and what cannot be
/// done at all.
constexpr double wideTurnCost = 4;
constexpr double laneChangeCost = 10;
constexpr double weaveCost = 40;
constexpr double fullLaneCost = 100;
constexpr double kerbTurnCost = 300;
constexpr double noRoomCost = 5000;
constexpr float noWayCost = 1e6F;
/// A change in this much room costs twice what it does on an endless road. In less, a queue may well prevent
/// it.
constexpr double crampedM = 60;
/// For each lane out from the kerb, on each edge.
constexpr double outerLaneCost = 0.2;

} // namespace

template <class Visit>
void LanePlan::forEachWay(std::size_t move, const Visit& visit) const
{
    const TurnId turn = m_question.moves[move].turn;
    const double weavingCost = m_town.network.turns[turn].kind == TurnKind::Ahead ? weaveCost : wideTurnCost;
    m_lanes.forEachWayThrough(turn, [&](const LaneTurn& way) {
        const bool isFull = m_question.avoided && m_lanes.after(way.lane) == m_question.avoided;
        visit(way,
              (way.weaves ? weavingCost : 0) + (isFull ? fullLaneCost : 0) + costFrom(move + 1, way.toLane));
    });
    // On the first edge a vehicle can still be routed another way. Further on, the same route would come
    // back.
    if ((move > 0 || m_question.mustTurn) && !m_town.network.turns[turn].laneTurns.empty()) {
        visit(LaneTurn{.lane = m_lanes.of(turn)}, kerbTurnCost + costFrom(move + 1, 0));
    }
}

LanePlan::LanePlan(const Town& town, const LaneQuestion& question, PoolAllocator<Move> pool)
    : m_town(town), m_lanes(town.network), m_question(question), m_leaving(question.moves.size() + 1, pool)
{
    const EdgeId last = edgeAt(question.moves.size());
    for (std::size_t lane = 0; lane < m_lanes.count(last); ++lane) {
        const bool leadsOn = std::ranges::any_of(town.network.edges[last].exits,
                                                 [&](TurnId exit) { return m_lanes.startsFrom(exit, lane); });
        const float withoutStop = leadsOn ? 0 : float{weaveCost};
        m_leaving.back().at(lane) = question.stopLane.value_or(lane) != lane ? noWayCost : withoutStop;
    }
    for (std::size_t move = question.moves.size(); move-- > 0;) {
        Costs& costs = m_leaving[move];
        costs.fill(noWayCost);
        forEachWay(move, [&costs](const LaneTurn& way, double cost) {
            costs.at(way.fromLane) = std::min(costs.at(way.fromLane), static_cast<float>(cost));
        });
    }
}

EdgeId LanePlan::edgeAt(std::size_t step) const
{
    return step == 0 ? m_question.edge : m_town.network.turns[m_question.moves[step - 1].turn].to;
}

double LanePlan::changeCost(std::size_t step, std::size_t from, std::size_t to) const
{
    if (from == to) {
        return 0;
    }
    double roomM = m_town.changeRoomM[edgeAt(step)];
    roomM = step == 0 ? std::min(roomM, m_question.roomM) : roomM;
    roomM = step == m_question.moves.size() && m_question.stopLane ? std::min(roomM, m_question.stopRoomM)
                                                                   : roomM;
    // With no road left on the first edge, any later change is a better hope.
    const int changes = std::abs(static_cast<int>(from) - static_cast<int>(to));
    const double cramp = crampedM / std::max(roomM, crampedM / 4);
    return changes * laneChangeCost * (1 + cramp * cramp) +
           noRoomCost * (roomM > 0 || step > 0 ? 1 : double{mostLanes}) *
               std::max(changes - laneChangesIn(roomM), 0);
}

double LanePlan::costFrom(std::size_t step, std::size_t lane) const
{
    double least = m_leaving[step].at(lane);
    for (std::size_t other = 0; other < m_lanes.count(edgeAt(step)); ++other) {
        least = std::min(least, changeCost(step, lane, other) + m_leaving[step].at(other));
    }
    return least + outerLaneCost * static_cast<double>(lane);
}

LaneId LanePlan::wayThrough(std::size_t move, std::size_t lane) const
{
    LaneId best;
    double least = 0;
    forEachWay(move, [&](const LaneTurn& way, double cost) {
        cost += changeCost(move, lane, way.fromLane);
        if (!best || cost < least) {
            best = way.lane;
            least = cost;
        }
    });
    return best;
}

} // namespace kerbside::runtime
