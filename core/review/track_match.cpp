#include "core/review/track_match.h"

#include "core/review/lane_walk.h"
#include "core/review/track.h"

#include <algorithm>

namespace kerbside {
namespace {

constexpr double fixEveryM = 2;
/// Fixes further apart than this may have a corner between them.
constexpr double straightM = 15;
constexpr std::size_t mostGuesses = 16;

// Costs are for one fix. A metre from the lane, once well off it, costs 1.
/// Driving against a lane costs more than being across a wide road from one, so that a vehicle that
/// overtakes stays on its own edge.
constexpr double againstCost = 7;
/// Small, so that a vehicle that falls from its deck stays matched to it.
constexpr double mostHeightCost = 3;
/// Of going where no lane leads. It takes a few fixes on another road to outweigh it.
constexpr double breakCost = 14;
constexpr double otherTurnCost = 3;

double placeCost(const NearLane& lane, const Sample& sample, Vec2 travel, bool shunting)
{
    const double distanceCost = lane.distanceM < 2 ? lane.distanceM * lane.distanceM / 2 : lane.distanceM;
    // A three-point turn changes direction between fixes.
    const double headingCost =
        travel == Vec2{} || shunting ? 0.1 : againstCost * (1 - travel.dot(lane.forward)) / 2;
    const double apartM = std::isnan(sample.pos.z) ? 0 : std::abs(sample.pos.z - lane.z);
    return distanceCost + headingCost + std::clamp(apartM - 1, 0.0, mostHeightCost);
}

} // namespace

std::vector<TrackMatch::Guess> TrackMatch::guessesFor(const Sample& sample, Vec2 travel) const
{
    constexpr double firstRadiusM = 8;
    // A vehicle that is further than this from every lane keeps the one that it had.
    constexpr double furthestM = 250;
    std::vector<NearLane> nearby;
    for (double radiusM = firstRadiusM; nearby.empty() && (radiusM < furthestM || m_fixes.empty());
         radiusM *= 3) {
        m_finder->find(sample.pos.xy(), radiusM, nearby);
    }
    if (nearby.empty()) {
        return {{std::ranges::min(m_fixes.back().guesses, {}, &Guess::cost).lane}};
    }
    std::vector<Guess> guesses;
    guesses.reserve(nearby.size());
    for (const NearLane& lane : nearby) {
        const bool shunting = lane.turn && m_graph->turns[lane.turn].kind == TurnKind::ThreePoint;
        guesses.push_back({lane, placeCost(lane, sample, travel, shunting)});
    }
    return guesses;
}

double TrackMatch::stepCost(const NearLane& from, const NearLane& to, double movedM) const
{
    // In a three-point turn the lane is much longer than the ground that is gained.
    constexpr double slackM = 12;
    const std::optional<double> alongM = laneDistanceM(*m_graph, from.spot, to.spot, 2 * movedM + slackM);
    if (!alongM) {
        return breakCost;
    }
    const bool ownTurn = !to.turn || to.turn == from.turn || m_graph->turns[to.turn].from == from.spot.edge;
    const double mismatch = std::abs(std::abs(*alongM) - movedM) / std::max(2.0, movedM / 4);
    return std::min(breakCost, mismatch + (ownTurn ? 0 : otherTurnCost));
}

void TrackMatch::link(const Fix& before, Fix& fix) const
{
    const double movedM = distance(before.pos, fix.pos);
    for (Guess& guess : fix.guesses) {
        // The guesses before are in order of cost, with the best at zero.
        double least = breakCost;
        for (std::size_t i = 0; i < before.guesses.size() && before.guesses[i].cost < least; ++i) {
            const double cost = before.guesses[i].cost + stepCost(before.guesses[i].lane, guess.lane, movedM);
            if (cost < least) {
                least = cost;
                guess.from = i;
            }
        }
        guess.cost += least;
    }
}

std::size_t TrackMatch::add(const Sample& sample)
{
    const bool continues = !m_fixes.empty() && sample.t - m_lastT <= longestGapS;
    m_lastT = sample.t;
    if (continues && distance(m_fixes.back().pos, sample.pos.xy()) < fixEveryM) {
        return m_forgotten + m_fixes.size() - 1;
    }
    Fix fix{sample.pos.xy(), continues ? (sample.pos.xy() - m_fixes.back().pos).unit() : Vec2{}};
    if (m_finder) {
        // The way it faces is second best, since a mesh may face sideways.
        const bool isClear = continues && distance(m_fixes.back().pos, fix.pos) < straightM;
        const Vec2 secondBest = std::isnan(sample.heading) ? fix.travel * 0.25 : direction(sample.heading);
        fix.guesses = guessesFor(sample, isClear ? fix.travel : secondBest);
        if (continues) {
            link(m_fixes.back(), fix);
        }
        std::ranges::stable_sort(fix.guesses, {}, &Guess::cost);
        fix.guesses.resize(std::min(fix.guesses.size(), mostGuesses));
        const double least = fix.guesses.front().cost;
        for (Guess& guess : fix.guesses) {
            guess.cost -= least;
        }
    }
    m_fixes.push_back(std::move(fix));
    return m_forgotten + m_fixes.size() - 1;
}

void TrackMatch::decide()
{
    std::size_t chosen = 0;
    for (auto fix = m_fixes.rbegin(); m_finder && fix != m_fixes.rend(); ++fix) {
        fix->chosen = chosen;
        chosen = fix->guesses[chosen].from;
    }
}

void TrackMatch::forgetBefore(std::size_t fix)
{
    for (; m_forgotten < fix; ++m_forgotten) {
        m_fixes.pop_front();
    }
}

const TrackMatch::Fix* TrackMatch::fixNumbered(std::size_t fix) const
{
    return fix - m_forgotten < m_fixes.size() ? &m_fixes[fix - m_forgotten] : nullptr;
}

EdgeId TrackMatch::edgeAt(std::size_t fix, Vec2 pos) const
{
    const Fix& last = *fixNumbered(fix);
    const Fix* next = fixNumbered(fix + 1);
    const EdgeId edge = last.guesses[last.chosen].lane.spot.edge;
    const EdgeId nextEdge =
        next && next->travel != Vec2{} ? next->guesses[next->chosen].lane.spot.edge : edge;
    if (nextEdge == edge || pos == last.pos) {
        return edge;
    }
    if (!turnBetween(*m_graph, edge, nextEdge)) {
        return distance(pos, last.pos) <= distance(pos, next->pos) ? edge : nextEdge;
    }
    const Waypoint& end = m_graph->edges[edge].lane.waypoints.back();
    return (pos - end.pos.xy()).dot(direction(end.heading)) > 0 ? nextEdge : edge;
}

Vec2 TrackMatch::travelAt(std::size_t fix) const
{
    const Fix* next = fixNumbered(fix + 1);
    const Fix& last = *fixNumbered(fix);
    const bool isClear = next && (distance(last.pos, next->pos) < straightM || last.travel == Vec2{});
    return isClear && next->travel != Vec2{} ? next->travel : last.travel;
}

} // namespace kerbside
