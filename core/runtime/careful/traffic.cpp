#include "core/runtime/careful/traffic.h"

#include "core/runtime/base/prefetch.h"
#include "core/runtime/jams/backing.h"
#include "core/runtime/jams/blockages.h"
#include "core/runtime/jams/rings.h"
#include "core/runtime/jams/waits.h"
#include "core/runtime/traffic/following.h"
#include "core/runtime/traffic/free_space.h"
#include "core/runtime/traffic/lane_changes.h"
#include "core/runtime/traffic/obstacle_watch.h"
#include "core/runtime/traffic/passing.h"
#include "core/runtime/traffic/right_of_way.h"
#include "core/runtime/traffic/stop_lines.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace kerbside::runtime {
namespace {

/// A cab shows others where it will be for this long, which is enough for them to pull out in.
constexpr double noticeS = 7;
/// It asks for a passage this long before it would have to brake for it, and again this often.
constexpr double askingS = 0.6;
constexpr double askAgainS = 0.15;
/// Where junctions leave room for only one or two vehicles between them, a follower could not set off until
/// its leader had reached the next. So the leader then asks this much sooner, and the two go as a platoon.
constexpr double askingEarlyM = 60;
constexpr double checkJamsS = 1;
constexpr double checkBlockagesS = 0.5;
/// A cab that has been kept waiting this long looks for another way, though nobody is waiting for it in turn.
constexpr double givesUpS = 35;

/// A fifth of a second, unless the headway is so short that a follower would not react in time.
std::size_t stepsBetweenGlances(const FleetSettings& fleet)
{
    constexpr double longestS = 0.2;
    const double steps = std::min(longestS, fleet.headwayS / 4) / fleet.stepS;
    return std::bit_floor(static_cast<std::size_t>(std::max(steps + 1e-6, 1.0)));
}

TrafficState stateOf(const Town& town, Pool& pool, Cabs& cabs)
{
    const double spacingM = town.longestM + town.settings.fleet.gapM;
    return {.town = town,
            .map = town.conflicts,
            .pool = pool,
            .cabs = cabs,
            .spacingM = spacingM,
            .glanceSteps = stepsBetweenGlances(town.settings.fleet),
            .occupancy = Occupancy(Lanes(town.network).size(), town.conflicts, spacingM, pool),
            .standingIn =
                Table<RegionId, PoolList<VehicleId>>(town.conflicts.regionCount(), PoolList<VehicleId>(pool)),
            .blockades = PoolList<Blockade>(pool),
            .closures = Closures(town, pool),
            .lights = Signals(town.network),
            .lost = PoolList<VehicleId>(pool)};
}

/// The passage comes before any change of lane that the cab has still to make.
bool isInLaneFor(const RoadUser& user, const Passage& passage)
{
    return !user.change || passage.endM <= user.change->byM.value_or(user.change->edgeFromM) + outsideM;
}

void noteRefusal(RoadUser& user, const Answer& answer, double now)
{
    const double sinceAskingS = now - (user.asksAt - askAgainS);
    user.answer = answer;
    if (answer.kind != Answer::Kind::Halted) {
        user.refusedAt = user.refusedAt.value_or(now);
        user.lackedRoom = answer.lacksRoom;
    } else if (user.refusedAt) {
        // Time at a red light wears out nobody's patience, but one that a whole green has passed by has none
        // left.
        constexpr double missedGreenS = 8;
        const double waitedS = std::max(now - *user.refusedAt - sinceAskingS, 0.0);
        user.refusedAt = now - (waitedS > missedGreenS ? std::max(waitedS, letOutAfterS + 1) : waitedS);
    }
}

inline double lookToM(const TrafficState& traffic, const Cab& cab, const RoadUser& user)
{
    const DrivingSettings& settings = cab.settings(traffic.town);
    const double speedMps = std::abs(cab.body.speedMps);
    const double seesM = cab.course.odometerM() + brakingM(speedMps, settings.cab) +
                         speedMps * std::max(noticeS, settings.fleet.headwayS + 2 * settings.fleet.stepS);
    const double wantsM = user.holdM() < seesM + traffic.spacingM ? user.passage->endM : user.clearToM;
    // Those that follow it through a passage need to know that there is room for them too.
    return std::max(seesM, wantsM) + 4 * traffic.spacingM;
}

} // namespace

Traffic::Traffic(const Town& town, Pool& pool, Cabs& cabs)
    : m_state(stateOf(town, pool, cabs)), m_detours(town), m_precedents(pool)
{
}

void Traffic::enter(VehicleId id)
{
    if (!m_state.users.contains(id)) {
        m_state.users.add({.precedents = PoolList<Precedent>(m_state.pool)});
        m_state.occupancy.addSlot();
    }
    m_state.attention.renew(id, {});
    m_state.onRoad.insert(std::ranges::upper_bound(m_state.onRoad, id), id);
    RoadUser& user = m_state.users[id];
    user.clearToM = user.sureToM = m_state.odometerM(id);
    standWhereItIs(m_state, id);
}

void Traffic::leave(VehicleId id)
{
    std::erase(m_state.onRoad, id);
    m_state.occupancy.clear(id);
    standIn(m_state, id, {}, {});
    std::erase_if(m_state.blockades, [id](const Blockade& blockade) { return blockade.cab == id; });
    std::erase(m_state.lost, id);
    m_state.users[id] = {.precedents = PoolList<Precedent>(m_state.pool)};
    for (RoadUser& other : m_state.users) {
        std::erase_if(other.precedents, [id](const Precedent& precedent) { return precedent.cab == id; });
        if (other.courtesy && other.courtesy->cab == id) {
            other.courtesy.reset();
        }
        if (other.wish && other.wish->blocker == id) {
            other.wish->blocker = {};
        }
        for (VehicleId* known : {&other.leader, &other.passedBy, &other.answer.because}) {
            *known = *known == id ? VehicleId() : *known;
        }
    }
}

bool Traffic::hasRoomAt(LanePoint spot) const
{
    const LaneId lane = Lanes::of(spot.edge);
    const double roomM = m_state.spacingM + leastWaitingM;
    const auto isNear = [&](const HostObstacle& obstacle) {
        const Vec3 pos = m_state.town.network.edges[spot.edge].lane.at(spot.alongM).pos;
        return distance(obstacle.outline.pose.pos, pos.xy()) < roomM + obstacle.outline.furthestReachM();
    };
    const auto isSwerved = [spot](const Swerve& swerve) {
        return swerve.fromM() < spot.alongM && spot.alongM < swerve.toM();
    };
    // Nearer the start of its lane, it could touch a vehicle that is still in the turn behind.
    return spot.alongM > m_state.town.longestM / 2 &&
           std::ranges::none_of(m_state.town.swerves[lane], isSwerved) &&
           m_state.map.isOutOfTheWay(lane, spot.alongM - leastWaitingM, spot.alongM + leastWaitingM) &&
           !claimOn(m_state, {lane, spot.alongM - roomM, spot.alongM + roomM}).cab &&
           m_state.closures.isOnOpenNetwork(spot.edge) && std::ranges::none_of(m_state.obstacles, isNear);
}

void Traffic::persist(Archive& archive)
{
    archive(m_state.occupancy, m_state.users, m_state.attention, m_state.onRoad, m_state.blockades,
            m_state.obstacles, m_state.closures, m_state.lights, m_state.lost, m_state.now, m_steps,
            m_checksJamsAt, m_checksBlockagesAt, m_closuresSeen);
    archive.sparse(m_state.standingIn, PoolList<VehicleId>());
}

void Traffic::readCourse(VehicleId id)
{
    const Cab& cab = m_state.cabs[id];
    RoadUser& user = m_state.users[id];
    user.revision = cab.revision;
    user.passage =
        cab.backingAtM ? std::nullopt : nextPassage(cab.course, user.clearToM, cab.stopAtM, m_state.town);
    if (!m_state.town.network.signalSets.empty()) {
        findSignalAhead(m_state, id);
    }
    if (!m_state.town.network.extraLanes.empty()) {
        findNeededChange(m_state, id);
    }
    if (!user.passage) {
        user.answer = {};
        user.refusedAt.reset();
    }
}

inline void Traffic::reconsider(VehicleId id, const Cab& cab, RoadUser& user)
{
    if (user.revision != cab.revision) {
        readCourse(id);
    }
    while (!user.precedents.empty() &&
           m_state.odometerM(user.precedents.back().cab) >= user.precedents.back().clearM) {
        user.precedents.pop_back();
    }
}

void Traffic::hold(VehicleId id)
{
    Cab& cab = m_state.cabs[id];
    RoadUser& user = m_state.users[id];
    reconsider(id, cab, user);
    // One that is being passed stays where it is.
    cab.holdM = user.passedBy ? cab.course.odometerM() : std::min(user.holdM(), ownHoldM(m_state, id));
    if (!user.precedents.empty()) {
        cab.holdM = std::min(cab.holdM, user.precedents.back().holdM);
    }
}

double Traffic::committedToM(VehicleId id) const
{
    const std::optional<Swerve>& pass = m_state.cabs[id].pass;
    return std::max({m_state.users[id].clearToM, pass ? pass->toM() + m_state.spacingM : -unlimited,
                     m_state.cabs[id].changeEndsM + pullInM});
}

std::optional<Side> Traffic::wantedSide(VehicleId id) const
{
    constexpr double noticeM = 60;
    const Cab& cab = m_state.cabs[id];
    const std::optional<NeededChange>& change = m_state.users[id].change;
    if (!change || change->edgeToM != cab.course.leg().toM || !change->byM ||
        *change->byM > cab.course.odometerM() + noticeM) {
        return std::nullopt;
    }
    const Lanes lanes(m_state.town.network);
    const bool isKerbwards = lanes.toLane(change->lane) < lanes.toLane(cab.course.leg().lane);
    return isKerbwards == (m_state.town.settings.driveOn == Side::Left) ? Side::Left : Side::Right;
}

bool Traffic::needsLongerCourse(VehicleId id) const
{
    const std::optional<Passage>& passage = m_state.users[id].passage;
    return passage && passage->open && passage->holdM < lookToM(m_state, m_state.cabs[id], m_state.users[id]);
}

bool Traffic::keepsAnotherWaiting(VehicleId id) const
{
    constexpr double politeS = 6;
    for (const VehicleId other : m_state.onRoad) {
        if (m_state.cabs[other].stillS > politeS && waitsFor(m_state, other) == id) {
            return true;
        }
    }
    return false;
}

inline void Traffic::lookAhead(VehicleId id, const Cab& cab, RoadUser& user)
{
    user.lookToM = lookToM(m_state, cab, user);
    // What follows a change of lane is not its way until it has changed.
    m_state.occupancy.update(id, cab,
                             user.change ? std::min(user.lookToM, user.change->edgeToM) : user.lookToM);
}

void Traffic::askWhenNear(VehicleId id, const Cab& cab, RoadUser& user)
{
    const DrivingSettings& settings = cab.settings(m_state.town);
    const double speedMps = std::abs(cab.body.speedMps);
    const double nearM = cab.course.odometerM() + brakingM(speedMps, settings.cab) +
                         speedMps * (askingS + m_state.glanceS()) + leastWaitingM;
    const double reachM = nearM + (m_state.now < user.asksEarlyUntil ? askingEarlyM : 0);
    while (user.holdM() <= reachM && !user.passage->open && m_state.now >= user.asksAt && !user.passedBy &&
           !user.haltM && isInLaneFor(user, *user.passage)) {
        const Answer answer = askFor(m_state, id, cab, *user.passage, m_precedents);
        if (answer.kind == Answer::Kind::Go) {
            grantPassage(m_state, id, m_precedents);
            lookAhead(id, cab, user);
            continue;
        }
        if (answer.lacksRoom) {
            m_state.users[answer.because].asksEarlyUntil = m_state.now + 2 * (askAgainS + m_state.glanceS());
        }
        if (user.holdM() <= nearM) {
            noteRefusal(user, answer, m_state.now);
        }
        user.asksAt = m_state.now + askAgainS;
    }
}

void Traffic::mindLanes(VehicleId id, const Cab& cab, RoadUser& user)
{
    bool isRerouted = false;
    if (user.change && m_state.now >= user.looksAcrossAt && hasMissedChange(m_state, id)) {
        isRerouted = m_detours.keepLane(m_state, id);
    }
    if (isRerouted || changeLaneIfWorthIt(m_state, id)) {
        reconsider(id, cab, user);
        lookAhead(id, cab, user);
    }
}

void Traffic::clearRings()
{
    const PoolList<VehicleId> rings = waitCycles(m_state);
    for (const VehicleId first : rings) {
        clearRing(m_state, first, m_detours);
        for (const VehicleId id : m_state.onRoad) {
            // Only those that stand have a part in a ring, or in backing out of one.
            if (const Cab& cab = m_state.cabs[id]; cab.body.speedMps == 0) {
                m_state.alert(id);
                reconsider(id, cab, m_state.users[id]);
                lookAhead(id, cab, m_state.users[id]);
            }
        }
    }
}

void Traffic::seekDetour(VehicleId id, const Cab& cab, RoadUser& user)
{
    user.looksForDetourAt = m_state.now + checkJamsS;
    if (m_detours.takeOtherLanes(m_state, id) ||
        (cab.stillS > givesUpS && m_detours.take(m_state, id, waitsForFlow(m_state, id)))) {
        reconsider(id, cab, user);
        lookAhead(id, cab, user);
    }
}

void Traffic::lookAtTheWorld()
{
    surveyBlockages(m_state);
    if (std::exchange(m_closuresSeen, m_state.closures.revision()) != m_state.closures.revision()) {
        for (const VehicleId id : m_state.onRoad) {
            turnAway(m_state, id);
            m_state.alert(id);
        }
    }
    if (m_state.now < m_checksBlockagesAt) {
        return;
    }
    m_checksBlockagesAt = m_state.now + checkBlockagesS;
    for (const VehicleId id : m_state.onRoad) {
        const Cab& cab = m_state.cabs[id];
        const RoadUser& user = m_state.users[id];
        if (!cab.backingAtM) {
            answerBlockage(m_state, id);
        }
        if (user.haltM || user.revision != cab.revision) {
            m_state.alert(id);
        }
    }
    m_state.closures.refresh();
}

void Traffic::chooseGlances()
{
    const bool hasObstacles = !m_state.obstacles.empty();
    for (const VehicleId id : m_state.onRoad) {
        Attention& attention = m_state.attention[id];
        const bool isItsTurn = ((id.index() + m_steps) & (m_state.glanceSteps - 1)) == 0;
        attention = {attention.isAlert || isItsTurn ||
                         (hasObstacles && isNearObstacle(m_state, m_state.cabs[id])),
                     false};
    }
}

void Traffic::showAll()
{
    for (const VehicleId id : m_state.onRoad) {
        const Cab& cab = m_state.cabs[id];
        RoadUser& user = m_state.users[id];
        reconsider(id, cab, user);
        lookAhead(id, cab, user);
    }
}

/// A large fleet spends most of a glance waiting for memory. So this fetches, for the next four drivers whose
/// turn it is, each link of the chain from a cab to those that share its lanes.
void Traffic::prefetchAfter(VehicleId id) const
{
    constexpr std::size_t manyCabs = 200;
    const auto later = [&](std::size_t turns) { return VehicleId(id.index() + turns * m_state.glanceSteps); };
    if (m_state.cabs.size() < manyCabs || !m_state.cabs.contains(later(4))) {
        return;
    }
    const Occupancy& occupancy = m_state.occupancy;
    prefetchAll(occupancy.of(later(4)));
    for (const Presence& own : occupancy.of(later(3))) {
        occupancy.prefetchListOf(own.lane);
    }
    for (const Presence& own : occupancy.of(later(2))) {
        if (occupancy.isShared(own.lane)) {
            prefetchAll(occupancy.on(own.lane));
        }
    }
    for (const Presence& own : occupancy.of(later(1))) {
        for (const Presence& other :
             occupancy.isShared(own.lane) ? occupancy.on(own.lane) : std::span<const Presence>()) {
            prefetch(&m_state.users[other.cab]);
            m_state.cabs[other.cab].course.prefetchOdometer();
        }
    }
}

void Traffic::glance(VehicleId id)
{
    Cab& cab = m_state.cabs[id];
    RoadUser& user = m_state.users[id];
    if (cab.stillS > 0 && m_state.now >= user.looksForDetourAt) {
        seekDetour(id, cab, user);
    }
    if (cab.backingAtM) {
        m_state.alert(id);
        watchBacking(m_state, id);
        return;
    }
    if (!m_state.town.network.extraLanes.empty()) {
        mindLanes(id, cab, user);
    }
    askWhenNear(id, cab, user);
    if (user.signal) {
        watchSignal(m_state, id);
    }
    if (user.obstruction || !m_state.obstacles.empty()) {
        watchForObstacles(m_state, id);
    }
    if (cab.pass || user.leader || user.obstruction) {
        passWhenClear(m_state, id);
    }
    keepDistance(m_state, id);
    if (user.obstruction) {
        m_state.alert(id);
    }
    const double untilNextS =
        m_state.attention[id].isAlert ? m_state.town.settings.fleet.stepS : m_state.glanceS();
    cab.trafficMps2 = (cab.trafficMps - std::abs(cab.body.speedMps)) / untilNextS;
}

void Traffic::sense()
{
    forEachAttentive([this](VehicleId id) {
        reconsider(id, m_state.cabs[id], m_state.users[id]);
        lookAhead(id, m_state.cabs[id], m_state.users[id]);
    });
    if (m_state.now >= m_checksJamsAt) {
        m_checksJamsAt = m_state.now + checkJamsS;
        clearRings();
    }
    forEachAttentive([this](VehicleId id) {
        prefetchAfter(id);
        glance(id);
    });
    m_state.now += m_state.town.settings.fleet.stepS;
    m_state.lights.advance(m_state.now);
    if ((++m_steps & (m_state.glanceSteps - 1)) == 0) {
        m_state.lights.endRoundOfCalls();
    }
}

} // namespace kerbside::runtime
