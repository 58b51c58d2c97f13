#include "core/network/moves/join_turns.h"

#include "core/base/parallel.h"
#include "core/graph/components.h"
#include "core/network/layout/crowded_lanes.h"
#include "core/network/moves/lane_turns.h"
#include "core/network/moves/last_resorts.h"
#include "core/network/moves/moves.h"
#include "core/network/moves/served_network.h"
#include "core/network/turns/turn_round.h"
#include "core/runtime/network/lane_id.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace kerbside {
namespace {

Table<EdgeId, Pass> passesOf(const Graph& graph)
{
    Table<EdgeId, Pass> passes;
    for (const EdgeId id : graph.edges.ids()) {
        const StretchId stretch = graph.edges[id].stretch;
        passes.add({stretch, graph.stretches[stretch].backward == id});
    }
    return passes;
}

Moves movesOver(const Table<TurnId, Candidate>& candidates, const Graph& graph, const Bans& bans)
{
    Table<TurnId, Link> links;
    links.reserve(candidates.size());
    for (const Candidate& candidate : candidates) {
        links.add(candidate.link);
    }
    return buildMoves(passesOf(graph), links, bans);
}

/// Turning round is best done in a wide, slow road, and anything else is worse than turning round.
double reluctanceOf(const Candidate& candidate, const Graph& graph)
{
    constexpr double awkward = 100;
    const Waypoint& mouth = graph.edges[candidate.link.from].lane.waypoints.back();
    return (candidate.planned->movement.turnsRound() ? 0 : awkward) + mouth.speedMps - mouth.widthM;
}

Table<TurnId, bool> chooseTurns(const Table<TurnId, Candidate>& candidates, const Graph& graph,
                                const Bans& bans, NetworkChoice& networks)
{
    Table<TurnId, bool> open;
    Table<TurnId, double> reluctance;
    for (const Candidate& candidate : candidates) {
        open.add(candidate.use == Candidate::Use::Always);
        reluctance.add(candidate.use == Candidate::Use::Always ? 0 : reluctanceOf(candidate, graph));
    }
    const Moves moves = movesOver(candidates, graph, bans);
    const Table<TurnId, bool> everyTurn(open.size(), true);
    openLastResorts(moves, graph.edges, reluctance, networks.choose(moves, everyTurn), open);
    return open;
}

TurnKind kindOf(double deflection)
{
    constexpr double aheadAngle = fromDegrees(35);
    if (std::abs(deflection) < aheadAngle) {
        return TurnKind::Ahead;
    }
    if (std::abs(deflection) > uTurnAngle) {
        return TurnKind::Loop;
    }
    return deflection > 0 ? TurnKind::Left : TurnKind::Right;
}

Key keyToLay(const Layout& layout, const Setbacks& setbacks, const Movement& movement)
{
    Key key =
        Key().with(setbacks.endM(movement.from()), setbacks.startM(movement.to()), movement.turnsRound());
    for (const Pass pass : movement.passes) {
        key = key.with(layout.keyOf(pass));
    }
    return key;
}

/// `same` is the turn of the `earlier` graph that was laid from the same key, if any.
Turn layCandidate(const Level& level, const Layout& layout, const Setbacks& setbacks,
                  const Candidate& candidate, const Settings& settings, const Graph& earlier, TurnId same)
{
    const Movement& movement = candidate.planned->movement;
    Turn turn{.from = candidate.link.from,
              .to = candidate.link.to,
              .junction = candidate.junction,
              .kind = kindOf(movement.deflection),
              .lastResort = candidate.use == Candidate::Use::LastResort && movement.uTurn};
    if (same) {
        turn.kind = movement.turnsRound() ? earlier.turns[same].kind : turn.kind;
        turn.lane = asFirstLaid(earlier, Lanes(earlier).of(same));
    } else if (movement.turnsRound()) {
        const double mouthM = setbacks.startM(movement.to());
        TurnRound round = turnRound(layout.laneAt(movement.from(), layout.lengthM(movement.from()) - mouthM),
                                    layout.laneAt(movement.to(), mouthM), settings);
        turn.kind = round.kind;
        turn.lane = std::move(round.lane);
    } else if (std::optional<TurnShape>& shape = candidate.planned->shape;
               shape && !shape->curve.arcs().empty()) {
        // Its memory goes to the next lanes.
        turn.lane = layTurn(level, layout, movement, setbacks, std::exchange(shape->curve, {}), settings);
    } else {
        const Curve curve = shapeTurn(layout, movement, setbacks, settings.cab).curve;
        turn.lane = layTurn(level, layout, movement, setbacks, curve, settings);
    }
    return turn;
}

/// One problem for each junction, about its worst turn.
void reportTightTurns(const Level& level, const JunctionPlan& plan,
                      const Table<TurnId, Candidate>& candidates, const Table<TurnId, bool>& open,
                      Graph& graph)
{
    const auto outsideM = [&](TurnId id) { return candidates[id].planned->shape->outsideM; };
    Table<JunctionId, TurnId> worst(plan.junctions.size());
    for (const TurnId id : candidates.ids()) {
        const Candidate& candidate = candidates[id];
        const std::optional<TurnShape>& shape = candidate.planned->shape;
        TurnId& kept = worst[candidate.junction];
        if (shape && !plan.junctions[candidate.junction].fits(*shape) &&
            (!kept || outsideM(id) > outsideM(kept))) {
            kept = id;
        }
    }
    for (const TurnId id : worst) {
        if (!id) {
            continue;
        }
        const RoadId from = graph.edges[candidates[id].link.from].road;
        const RoadId to = graph.edges[candidates[id].link.to].road;
        graph.problems.push_back(
            {.code = "tight-turn",
             .pos = graph.junctions[candidates[id].junction].pos,
             .message =
                 fmt::format("The turn from {} into {} is too tight to steer without going {:.1f} m off the "
                             "road{}.",
                             roadInWords(level.roads[from]), roadInWords(level.roads[to]), outsideM(id),
                             open[id] ? "" : ", so cabs go another way"),
             .fix = "Widen the roads, or let them meet at a gentler angle.",
             .road = from});
    }
}

void findServedNetwork(NetworkChoice& networks, Graph& graph)
{
    Moves& moves = graph.moves;
    const std::size_t states = moves.edgeOf.size();
    const Table<TurnId, bool> open(graph.turns.size(), true);
    moves.served = networks.choose(moves, open);
    graph.doorLead = networks.doorLead();
    Table<StateId, bool> entered(states);
    if (const auto first = std::ranges::find(moves.served, true); first != moves.served.end()) {
        spreadFrom(StateId(static_cast<std::size_t>(first - moves.served.begin())), moves, open, entered);
    }
    for (const StateId state : moves.edgeOf.ids()) {
        Reach& reach = graph.edges[moves.edgeOf[state]].reach;
        if (moves.served[state]) {
            reach = Reach::Served;
        } else if (entered[state] && reach != Reach::Served) {
            reach = Reach::Trap;
        }
    }
}

/// Also lists the edges' entries and exits, and the closed turns.
Table<TurnId, Candidate> pickTurns(const Level& level, const Bans& bans, JunctionPlan& plan,
                                   const Settings& settings, const Edits& edits, NetworkChoice& networks,
                                   Graph& graph)
{
    const auto close = [&graph](const Candidate& turn) {
        graph.closedTurns.push_back({turn.link.from, turn.link.to, turn.why});
    };
    Table<TurnId, Candidate> listed = listCandidates(level, plan, settings.rules.uTurns, edits, graph);
    Table<TurnId, Candidate> candidates;
    candidates.reserve(listed.size());
    for (Candidate& candidate : listed) {
        if (candidate.use == Candidate::Use::Never) {
            close(candidate);
        } else {
            candidates.add(std::move(candidate));
        }
    }
    listed = {};

    const Table<TurnId, bool> open = chooseTurns(candidates, graph, bans, networks);
    reportTightTurns(level, plan, candidates, open, graph);

    // Most edges have no more ways in or out than this.
    constexpr std::size_t usualTurns = 3;
    for (Edge& edge : graph.edges) {
        edge.entries.reserve(usualTurns);
        edge.exits.reserve(usualTurns);
    }
    Table<TurnId, Candidate> chosen;
    chosen.reserve(static_cast<std::size_t>(std::ranges::count(open, true)));
    for (const TurnId id : candidates.ids()) {
        if (open[id]) {
            const TurnId turn = chosen.add(candidates[id]);
            graph.edges[candidates[id].link.from].exits.push_back(turn);
            graph.edges[candidates[id].link.to].entries.push_back(turn);
        } else {
            close(candidates[id]);
        }
    }

    std::ranges::stable_sort(graph.closedTurns, {},
                             [&graph](const ClosedTurn& turn) { return graph.edges[turn.from].to; });
    return chosen;
}

} // namespace

void joinTurns(const Level& level, const Layout& layout, const Bans& bans, JunctionPlan& plan,
               const Settings& settings, const Edits& edits, const Recall& recall, const Progress& progress,
               Graph& graph)
{
    NetworkChoice networks(level, graph.edges, settings.stops);
    Table<TurnId, Candidate> chosen;
    std::vector<Problem> crowded;
    const auto earlierProblems = std::ssize(graph.problems);
    sideBySide([&] { chosen = pickTurns(level, bans, plan, settings, edits, networks, graph); },
               [&] { crowded = dropCrowdedLanes(level, settings, progress, graph); });
    graph.problems.insert(graph.problems.begin() + earlierProblems, crowded.begin(), crowded.end());

    graph.turns = Table<TurnId, Turn>(chosen.size());
    Table<TurnId, Key> keys(chosen.size());
    sideBySide(
        [&] {
            graph.moves = movesOver(chosen, graph, bans);
            findServedNetwork(networks, graph);
        },
        [&] {
            parallelFor<TurnId>(chosen.size(), progress, [&](TurnId id) {
                keys[id] = keyToLay(layout, plan.setbacks, chosen[id].planned->movement);
                graph.turns[id] = layCandidate(level, layout, plan.setbacks, chosen[id], settings,
                                               recall.earlierGraph, recall.earlier.turns.find(keys[id]));
            });
        });
    recall.own.turns = KeyIndex(std::move(keys));
    joinLanes(level, layout, plan.setbacks, chosen, settings, recall, progress, graph);
}

} // namespace kerbside
