#include "core/runtime/world/closures.h"

#include <algorithm>
#include <limits>

namespace kerbside::runtime {
namespace {

template <class Visit>
void forEachStateOf(EdgeId edge, const Town& town, const Visit& visit)
{
    visit(Moves::plainState(edge));
    for (const StateId state : town.routing.extraStates[edge]) {
        visit(state);
    }
}

} // namespace

Closures::Closures(const Town& town, Pool& pool)
    : m_town(town), m_closedRoads(town.roads.size()), m_blocked(pool), m_shut(Lanes(town.network).size()),
      m_marks(town.network.moves.edgeOf.size()), m_barred(town.network.moves.all.size()),
      m_metresBack(town.network.edges.size())
{
    m_queue.reserve(m_marks.size() + 1);
}

void Closures::setClosed(RoadId road, bool closed)
{
    m_isStale = m_isStale || isClosed(road) != closed;
    m_closedRoads[road] = closed ? 1 : 0;
    refresh();
}

void Closures::block(const BlockedLane& blocked)
{
    const auto isSame = [&blocked](const BlockedLane& other) {
        return other.obstacle == blocked.obstacle && other.lane == blocked.lane;
    };
    if (std::ranges::none_of(m_blocked, isSame)) {
        m_blocked.push_back(blocked);
        m_isStale = true;
    }
}

void Closures::refresh()
{
    if (m_isStale) {
        m_isStale = false;
        ++m_revision;
        survey();
    }
}

void Closures::persist(Archive& archive)
{
    archive.sparse(m_closedRoads, std::uint8_t{0});
    archive(m_blocked, m_revision);
    if (archive.isRestoring() && archive.isWhole()) {
        survey();
    }
}

bool Closures::isOpen(TurnId turn) const
{
    return m_shut[Lanes(m_town.network).of(turn)] == 0 &&
           m_shut[Lanes::of(m_town.network.turns[turn].to)] == 0;
}

/// Gives how many states both reach the root and are reached from it.
std::size_t Closures::markFrom(StateId root)
{
    const LaneNetwork& network = m_town.network;
    std::ranges::fill(m_marks, 0);
    const auto mark = [this](StateId state, std::uint8_t way) {
        if ((m_marks[state] & way) == 0) {
            m_marks[state] |= way;
            m_queue.push_back(state);
        }
    };
    const auto takeNext = [this] {
        const StateId state = m_queue.back();
        m_queue.pop_back();
        return state;
    };
    for (m_queue.assign(1, root); !m_queue.empty();) {
        for (const Move move : network.moves.from(takeNext())) {
            if (isOpen(move.turn)) {
                mark(move.to, reachedFromRoot);
            }
        }
    }
    for (m_queue.assign(1, root); !m_queue.empty();) {
        const StateId state = takeNext();
        for (const TurnId entry : network.edges[network.moves.edgeOf[state]].entries) {
            const auto leadsHere = [&](Move move) { return move.turn == entry && move.to == state; };
            forEachStateOf(network.turns[entry].from, m_town, [&](StateId before) {
                if (isOpen(entry) && std::ranges::any_of(network.moves.from(before), leadsHere)) {
                    mark(before, reachesRoot);
                }
            });
        }
    }
    return static_cast<std::size_t>(std::ranges::count(m_marks, bothWays));
}

/// Tries roots from all over the town, until one's set holds most of it.
void Closures::markOpenNetwork()
{
    constexpr std::size_t mostRoots = 24;
    const Moves& moves = m_town.network.moves;
    const auto served = static_cast<std::size_t>(std::ranges::count(moves.served, true));
    StateId best;
    std::size_t most = 0;
    std::size_t passed = 0;
    std::size_t tried = 0;
    for (const StateId root : moves.edgeOf.ids()) {
        if (!moves.served[root] || passed++ * mostRoots < tried * served ||
            m_shut[Lanes::of(moves.edgeOf[root])] != 0) {
            continue;
        }
        ++tried;
        const std::size_t size = markFrom(root);
        if (2 * size > served) {
            return;
        }
        best = size > most ? root : best;
        most = std::max(most, size);
    }
    if (best) {
        markFrom(best);
    } else {
        std::ranges::fill(m_marks, 0);
    }
}

void Closures::measureWaysBack()
{
    const LaneNetwork& network = m_town.network;
    m_queue.clear();
    for (const EdgeId edge : network.edges.ids()) {
        const bool isGood = m_shut[Lanes::of(edge)] == 0 && leadsOut(Moves::plainState(edge));
        m_metresBack[edge] = isGood ? 0 : tooFarBack;
        if (isGood) {
            m_queue.push_back(Moves::plainState(edge));
        }
    }
    for (std::size_t i = 0; i < m_queue.size(); ++i) {
        const EdgeId edge = network.moves.edgeOf[m_queue[i]];
        for (const TurnId exit : network.edges[edge].exits) {
            const Turn& turn = network.turns[exit];
            const bool canReverse = turn.kind != TurnKind::ThreePoint && isClear(Lanes(network).of(exit)) &&
                                    isClear(Lanes::of(edge));
            const double beforeM =
                m_metresBack[edge] == 0 ? 0 : m_metresBack[edge] + network.edges[edge].lane.lengthM();
            const double backM = beforeM + turn.lane.lengthM() + 1;
            if (canReverse && backM < tooFarBack && m_metresBack[turn.to] == tooFarBack) {
                m_metresBack[turn.to] = static_cast<std::uint8_t>(backM);
                m_queue.push_back(Moves::plainState(turn.to));
            }
        }
    }
}

void Closures::survey()
{
    const LaneNetwork& network = m_town.network;
    std::ranges::fill(m_shut, 0);
    for (const EdgeId edge : network.edges.ids()) {
        m_shut[Lanes::of(edge)] = m_closedRoads[network.edges[edge].road];
    }
    for (const BlockedLane& blocked : m_blocked) {
        // Routes know nothing of lanes, so one blocked lane shuts its whole edge or turn.
        const Lanes lanes(network);
        const EdgeId edge = lanes.edge(blocked.lane);
        m_shut[edge ? Lanes::of(edge) : lanes.of(lanes.turn(blocked.lane))] = 1;
    }
    m_isAnyShut = std::ranges::find(m_shut, 1) != m_shut.end();
    if (!m_isAnyShut) {
        return;
    }
    markOpenNetwork();
    for (std::size_t i = 0; i < m_barred.size(); ++i) {
        const Move move = network.moves.all[i];
        m_barred[i] =
            leadsOut(m_town.routing.moveFrom[i]) && !(isOpen(move.turn) && leadsOut(move.to)) ? 1 : 0;
    }
    measureWaysBack();
}

bool Closures::bars(StateId from, TurnId turn) const
{
    const Moves& moves = m_town.network.moves;
    for (std::uint32_t i = moves.first[from.index()]; m_isAnyShut && i < moves.first[from.index() + 1]; ++i) {
        if (moves.all[i].turn == turn) {
            return m_barred[i] != 0;
        }
    }
    return false;
}

bool Closures::isOnOpenNetwork(EdgeId edge) const
{
    bool isOn = !m_isAnyShut;
    forEachStateOf(edge, m_town, [&](StateId state) { isOn = isOn || m_marks[state] == bothWays; });
    return isOn;
}

std::optional<int> Closures::metresBack(EdgeId edge) const
{
    const int metres = m_isAnyShut ? m_metresBack[edge] : 0;
    return metres < tooFarBack ? std::optional(metres) : std::nullopt;
}

Goal Closures::reachable(const Goal& goal) const
{
    if (isOnOpenNetwork(goal.point.edge)) {
        return goal;
    }
    const Vec3 wanted = m_town.network.edges[goal.point.edge].lane.at(goal.point.alongM).pos;
    Goal nearest = goal;
    double leastM = std::numeric_limits<double>::max();
    for (const TownPlace& place : m_town.places) {
        const double awayM = place.stop ? (place.stop->pos - wanted).length() : leastM;
        if (awayM < leastM && isOnOpenNetwork(place.stop->lanePoint.edge)) {
            leastM = awayM;
            nearest = goal.nudgeM ? Goal::parkingAt(*place.stop) : Goal{place.stop->lanePoint};
        }
    }
    return nearest;
}

} // namespace kerbside::runtime
