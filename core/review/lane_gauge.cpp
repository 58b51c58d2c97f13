#include "core/review/lane_gauge.h"

#include "core/review/lane_walk.h"
#include "core/runtime/network/lane_id.h"

#include <algorithm>

namespace kerbside {
namespace {

/// An error this small is not worth a search.
constexpr double noErrorM = 0.01;

inline Vec2 shifted(const Waypoint& point, double offsetM)
{
    return offsetM == 0 ? point.pos.xy() : point.pos.xy() + direction(point.heading).left() * offsetM;
}

/// A lane that the edge does not have counts as none.
std::optional<std::size_t> believedLane(const Sample& sample, const Lanes& lanes)
{
    return sample.lane && (*sample.lane == 0 || *sample.lane < lanes.count(sample.edge)) ? sample.lane
                                                                                         : std::nullopt;
}

} // namespace

template <class Visit>
void LaneGauge::forEachLane(const Sample& sample, const Visit& visit) const
{
    const Lanes lanes(m_graph);
    const auto visitIfBelieved = [&](LaneId lane) {
        if (believedLane(sample, lanes).value_or(lanes.toLane(lane)) == lanes.toLane(lane)) {
            visit(lane);
        }
    };
    if (sample.turn) {
        lanes.forEachLaneOf(sample.turn, visitIfBelieved);
        return;
    }
    for (std::size_t number = 0; number < lanes.count(sample.edge); ++number) {
        visitIfBelieved(lanes.of(sample.edge, number));
    }
    for (const TurnId entry : m_graph.edges[sample.edge].entries) {
        lanes.forEachLaneOf(entry, visitIfBelieved);
    }
}

/// For a vehicle that has come to another edge: the way through its turn from the lane that it was in.
LaneId LaneGauge::likeliestEntry(const Sample& sample, const LastSeen& last) const
{
    const Lanes lanes(m_graph);
    const TurnId turn =
        sample.turn || !last.edge ? sample.turn : turnBetween(m_graph, last.edge, sample.edge);
    LaneId best = turn ? lanes.of(turn) : LaneId();
    if (turn && last.edge) {
        lanes.forEachLaneOf(turn, [&](LaneId lane) {
            if (lanes.fromLane(lane) == lanes.toLane(last.spot.lane) &&
                believedLane(sample, lanes).value_or(lanes.toLane(lane)) == lanes.toLane(lane)) {
                best = lane;
            }
        });
    }
    return best;
}

inline LaneGauge::Spot LaneGauge::spotOn(const Sample& sample, LaneId id, std::size_t segment) const
{
    const Lane& lane = Lanes(m_graph)[id];
    const Vec2 from = shifted(lane.waypoints[segment], sample.offsetM);
    const Vec2 to = shifted(lane.waypoints[segment + 1], sample.offsetM);
    const double fraction = nearestFraction(from, to, sample.pos.xy());
    return {id, segment, fraction, distance(mix(from, to, fraction), sample.pos.xy())};
}

/// Slides along the lane, and out of a turn on to its edge, for as long as that comes nearer.
LaneGauge::Spot LaneGauge::follow(const Sample& sample, Spot from) const
{
    const Lanes lanes(m_graph);
    const std::size_t last = lanes[from.lane].waypoints.size() - 2;
    Spot best = spotOn(sample, from.lane, from.segment);
    // Square beside a segment and this near it, no other is nearer by enough to matter.
    constexpr double onItM = 0.05;
    if (best.errorM < onItM && best.fraction > 0 && best.fraction < 1) {
        return best;
    }
    while (best.segment < last) {
        const Spot next = spotOn(sample, best.lane, best.segment + 1);
        if (next.errorM > best.errorM) {
            break;
        }
        best = next;
    }
    while (best.segment > 0 && best.fraction == 0) {
        const Spot previous = spotOn(sample, best.lane, best.segment - 1);
        if (previous.errorM > best.errorM) {
            break;
        }
        best = previous;
    }
    if (!sample.turn && best.segment == last && lanes.turn(best.lane)) {
        const Spot beyond = follow(sample, {lanes.after(best.lane)});
        return beyond.errorM <= best.errorM ? beyond : best;
    }
    return best;
}

LaneGauge::Spot LaneGauge::searchLane(const Sample& sample, LaneId id) const
{
    const std::size_t segments = Lanes(m_graph)[id].waypoints.size() - 1;
    Spot best = spotOn(sample, id, 0);
    for (std::size_t segment = 1; segment < segments; ++segment) {
        if (const Spot spot = spotOn(sample, id, segment); spot.errorM < best.errorM) {
            best = spot;
        }
    }
    return best;
}

LaneGauge::Spot LaneGauge::search(const Sample& sample) const
{
    Spot best{.errorM = std::numeric_limits<double>::max()};
    forEachLane(sample, [&](LaneId lane) {
        best = std::ranges::min(best, searchLane(sample, lane), {}, &Spot::errorM);
    });
    return best;
}

/// How much nearer another part of the lane must be before the vehicle is taken to be there instead. A road
/// may pass over itself, and turns merge, so the nearest part is not always the right one.
double LaneGauge::doubtM(const Sample& sample, Spot spot, const LastSeen& last) const
{
    constexpr double sureM = 1;
    constexpr double guessedM = 0.25;
    const Lanes lanes(m_graph);
    // A vehicle that names no lane may have moved to another.
    const double mostM =
        sample.lane || m_graph.extraLanes.empty() || lanes.count(sample.edge) == 1 ? sureM : guessedM;
    if (spot.lane == last.entry) {
        return mostM;
    }
    const std::size_t end = lanes[spot.lane].waypoints.size() - 2;
    if (!last.edge || (spot.segment == 0 && spot.fraction == 0) ||
        (spot.segment == end && spot.fraction == 1)) {
        return noErrorM;
    }
    return lanes.turn(spot.lane) ? guessedM : mostM;
}

LaneReading LaneGauge::read(const Sample& sample)
{
    // Far from its lane, a vehicle must move this share of its error before the whole lane is searched again.
    constexpr double searchAgainShare = 0.05;
    constexpr double farM = 5;
    const Lanes lanes(m_graph);
    m_lastSeen.resize(std::max(m_lastSeen.size(), sample.vehicle.index() + 1));
    LastSeen& last = m_lastSeen[sample.vehicle.index()];
    const bool sameEdge =
        last.edge == sample.edge && (!sample.turn || sample.turn == lanes.turn(last.spot.lane));
    const bool sameLane = sameEdge && last.number == sample.lane;
    if (!sameLane) {
        const LaneId own = lanes.of(sample.edge, believedLane(sample, lanes).value_or(0));
        // The lanes of one edge have their segments side by side.
        const std::size_t segment = sameEdge && lanes.edge(last.spot.lane) ? last.spot.segment : 0;
        last.entry = sameEdge && !sample.turn ? LaneId() : likeliestEntry(sample, last);
        last.spot = last.entry ? Spot{last.entry} : Spot{own, segment};
    }
    Spot spot = follow(sample, last.spot);
    // A three-point turn doubles back, so it cannot be slid along.
    if (const TurnId turn = lanes.turn(spot.lane);
        turn && spot.errorM > noErrorM && m_graph.turns[turn].kind == TurnKind::ThreePoint) {
        const Spot beyond = sample.turn ? spot : follow(sample, {lanes.after(spot.lane)});
        spot = std::ranges::min(searchLane(sample, spot.lane), beyond, {}, &Spot::errorM);
    }
    const double marginM = doubtM(sample, spot, last);
    const bool searchedHere = sameLane && spot.errorM > farM &&
                              distance(last.searchedAt, sample.pos.xy()) < searchAgainShare * spot.errorM;
    if (spot.errorM > marginM && !searchedHere) {
        last.searchedAt = sample.pos.xy();
        if (const Spot nearest = search(sample); nearest.errorM < spot.errorM - marginM) {
            spot = nearest;
        }
    }
    last.edge = sample.edge;
    last.number = sample.lane;
    last.spot = spot;

    return readingAt(sample, spot);
}

void LaneGauge::read(std::span<const Sample> samples, std::vector<LaneReading>& readings)
{
    std::ranges::transform(samples, std::back_inserter(readings),
                           [this](const Sample& sample) { return read(sample); });
}

LaneReading LaneGauge::readingAt(const Sample& sample, Spot spot) const
{
    const Lanes lanes(m_graph);
    const Lane& lane = lanes[spot.lane];
    const TurnId turn = lanes.turn(spot.lane);
    const Waypoint* const abreast = &(turn ? lane : m_graph.edges[sample.edge].lane).waypoints[spot.segment];
    const Waypoint& from = lane.waypoints[spot.segment];
    const Waypoint& to = lane.waypoints[spot.segment + 1];
    const Vec2 toFirst = (sample.pos - from.pos).xy();
    const Vec2 toLast = (sample.pos - to.pos).xy();
    const Vec2 forward = (to.pos - from.pos).xy().unit();
    const Vec2 believed = mix(shifted(from, sample.offsetM), shifted(to, sample.offsetM), spot.fraction);
    return {.errorM = spot.errorM,
            .waypointErrorM = std::sqrt(std::min(toFirst.dot(toFirst), toLast.dot(toLast))),
            .believed = atHeight(believed, mix(from.pos.z, to.pos.z, spot.fraction)),
            .limitMps = mix(from.speedMps, to.speedMps, spot.fraction),
            .turn = turn,
            .alongM = mix<double>(abreast[0].alongM, abreast[1].alongM, spot.fraction) -
                      (turn ? lane.lengthM() : 0),
            .leftM = forward.cross((sample.pos - from.pos).xy()),
            .waypoint = &from,
            .forward = forward,
            .lane = spot.lane,
            .widthM = from.widthM,
            .kerbM = from.kerbM};
}

} // namespace kerbside
