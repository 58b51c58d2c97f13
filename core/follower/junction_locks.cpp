#include "core/follower/junction_locks.h"

#include <algorithm>

namespace kerbside {
namespace {

/// After waiting this long, a vehicle holds up later comers so that a stream of them cannot starve it.
constexpr double nextInLineS = 3;

bool turnsRound(const Turn& turn)
{
    return turn.kind == TurnKind::ThreePoint || turn.kind == TurnKind::Loop;
}

/// Cars going opposite ways cannot pass on it.
bool isSingleTrack(const Edge& edge, const CabSettings& cab)
{
    const Waypoint& middle = edge.lane.waypoints[edge.lane.waypoints.size() / 2];
    return edge.opposite && middle.widthM - 2 * middle.kerbM < cab.widthM;
}

} // namespace

JunctionLocks::JunctionLocks(const Bake& bake, std::size_t vehicles) : m_bake(bake), m_places(vehicles) {}

bool JunctionLocks::conflict(TurnId one, TurnId other)
{
    const Turn& a = m_bake.graph->turns[one];
    const Turn& b = m_bake.graph->turns[other];
    if (turnsRound(a) || turnsRound(b)) {
        return true;
    }
    if (a.from == b.from) {
        return false;
    }
    const auto [known, isNew] = m_conflicts.try_emplace(std::minmax(one, other), false);
    if (isNew) {
        // In a bend the follower cuts the corner, and its ends swing out.
        const bool straight = a.kind == TurnKind::Ahead && b.kind == TurnKind::Ahead;
        const double apartM = m_bake.settings.cab.widthM + (straight ? 0.2 : 1.8);
        known->second = std::ranges::any_of(a.lane.waypoints, [&](const Waypoint& point) {
            return b.lane.nearest(point.pos.xy()).distanceM < apartM;
        });
    }
    return known->second;
}

void JunctionLocks::claim(VehicleId vehicle, TurnId turn)
{
    m_claims.emplace(m_bake.graph->turns[turn].junction, Claim{vehicle, turn});
}

/// A claim lasts until the tail has left the turn or, into a single track, until it has left the track.
void JunctionLocks::renewClaims(VehicleId vehicle, const Follower& follower)
{
    const Graph& graph = *m_bake.graph;
    const Itinerary& itinerary = follower.itinerary();
    const ItineraryPoint& here = follower.here();
    Place& place = m_places[vehicle];
    place.clearedToM = std::max(std::min(place.clearedToM, follower.endM()), here.odometerM);
    if (follower.isLost()) {
        return;
    }
    const double tailM = here.odometerM - (follower.isParked() ? 0 : m_bake.settings.cab.lengthM / 2);
    const std::size_t last = itinerary.indexAt(place.clearedToM);
    for (std::size_t i = itinerary.indexAt(tailM); i <= last; ++i) {
        if (itinerary[i].turn) {
            claim(vehicle, itinerary[i].turn);
            i = itinerary.endOfLane(i);
        }
    }
    const Edge& edge = graph.edges[itinerary[last].edge];
    if (isSingleTrack(edge, m_bake.settings.cab)) {
        m_onTracks.emplace(itinerary[last].edge, vehicle);
    }
}

std::optional<JunctionLocks::Crossing> JunctionLocks::nextCrossing(const Follower& follower,
                                                                   double afterM) const
{
    const Settings& settings = m_bake.settings;
    const Itinerary& itinerary = follower.itinerary();
    const double lookToM = follower.here().odometerM + follower.stoppingM() + 3 * settings.cab.lengthM +
                           std::abs(follower.speedMps()) * settings.fleet.stepS;
    const double standingM = settings.cab.lengthM + settings.fleet.gapM;
    std::optional<Crossing> crossing;
    for (std::size_t i = itinerary.indexAt(afterM); i <= itinerary.last(); ++i) {
        const ItineraryPoint& entry = itinerary[i];
        const double fromM = itinerary[i - 1].odometerM;
        if (fromM >= follower.endM() || fromM > (crossing ? crossing->toM + standingM : lookToM)) {
            break;
        }
        if (entry.turn && !itinerary[i - 1].turn && fromM >= afterM) {
            crossing = crossing.value_or(Crossing{.fromM = fromM});
            i = itinerary.endOfLane(i);
            crossing->turns.push_back(entry.turn);
            crossing->toM = itinerary[i].odometerM;
        }
    }
    return crossing;
}

VehicleId JunctionLocks::rivalFor(VehicleId vehicle, const Crossing& crossing)
{
    const Graph& graph = *m_bake.graph;
    for (const TurnId id : crossing.turns) {
        const Turn& turn = graph.turns[id];
        const auto [first, end] = m_claims.equal_range(turn.junction);
        for (auto held = first; held != end; ++held) {
            if (held->second.vehicle != vehicle && conflict(id, held->second.turn)) {
                return held->second.vehicle;
            }
        }
        const Edge& entered = graph.edges[turn.to];
        // A dead end has room for one vehicle only, since each must come back the way it went.
        const EdgeId sameWay = graph.junctions[entered.to].arms == 1 ? turn.to : EdgeId();
        for (const EdgeId edge : {entered.opposite, sameWay}) {
            const auto found = m_onTracks.find(edge);
            if (found != m_onTracks.end() && found->second != vehicle) {
                return found->second;
            }
        }
    }
    return {};
}

void JunctionLocks::request(VehicleId vehicle, Follower& follower, const Blocker& blocker)
{
    const Settings& settings = m_bake.settings;
    Place& place = m_places[vehicle];
    place.heldBy = {};
    place.waiting = false;
    const std::optional<Crossing> crossing =
        follower.isLost() || follower.isParked() ? std::nullopt : nextCrossing(follower, place.clearedToM);
    if (!crossing) {
        place.waitedS = 0;
        place.waved = false;
        return;
    }
    // It claims nothing while the vehicle ahead has yet to, or stands where it would leave the junction.
    const double noseM = follower.here().odometerM + settings.cab.lengthM / 2;
    const Follower* ahead = blocker.vehicle;
    const double blockedAtM = noseM + blocker.distanceM;
    const bool queues =
        ahead != nullptr &&
        (blockedAtM + settings.cab.lengthM < crossing->fromM ||
         (std::abs(ahead->speedMps()) < 1 && blockedAtM < crossing->toM + settings.cab.lengthM));
    place.heldBy = queues ? VehicleId() : rivalFor(vehicle, *crossing);
    const bool granted = place.waved || (!queues && !place.heldBy);
    if (granted || (!queues && place.waitedS > nextInLineS)) {
        for (const TurnId turn : crossing->turns) {
            claim(vehicle, turn);
        }
    }
    if (granted) {
        place = {.clearedToM = crossing->toM};
        const EdgeId entered = m_bake.graph->turns[crossing->turns.back()].to;
        if (isSingleTrack(m_bake.graph->edges[entered], settings.cab)) {
            m_onTracks.emplace(entered, vehicle);
        }
        return;
    }
    place.waiting = true;
    place.waitedS += queues ? 0 : settings.fleet.stepS;
    // It waits far enough back for the swing of a vehicle that turns in past it, or turns round.
    const bool round = turnsRound(m_bake.graph->turns[crossing->turns.front()]);
    const double roomM = crossing->fromM - noseM - (round ? settings.cab.lengthM : 1.5) -
                         std::abs(follower.speedMps()) * settings.fleet.stepS;
    follower.clearMps = std::min(follower.clearMps, follower.speedToStopIn(roomM));
}

void JunctionLocks::reconsider(VehicleId vehicle, double fromM)
{
    m_places[vehicle].clearedToM = std::min(m_places[vehicle].clearedToM, fromM);
}

void JunctionLocks::update(std::span<Follower> followers, std::span<const Reflexes> reflexes)
{
    m_claims.clear();
    m_onTracks.clear();
    std::vector<VehicleId> order;
    for (const VehicleId id : m_places.ids()) {
        renewClaims(id, followers[id.index()]);
        order.push_back(id);
    }
    std::ranges::stable_sort(
        order, [this](VehicleId a, VehicleId b) { return m_places[a].waitedS > m_places[b].waitedS; });
    for (const VehicleId id : order) {
        request(id, followers[id.index()], reflexes[id.index()].blocker());
    }
}

} // namespace kerbside
