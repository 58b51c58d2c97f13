#include "core/review/standing_detector.h"

#include "core/base/disjoint_sets.h"
#include "core/vehicles/services.h"

#include <algorithm>
#include <map>
#include <utility>

namespace kerbside {
namespace {

constexpr Fault stallFault{
    "stall", "s", "{vehicle} stands for {seconds} on {road} with nothing ahead.",
    "Its obstacle probe sees the road surface, or it waits for something that never comes.",
    "Keep the probe clear of the road and aim it by yaw only. Put a time limit on every wait."};

constexpr Fault stallAtObstacleFault{"stall", "s",
                                     "{vehicle} stands for {seconds} on {road}, at an obstacle.",
                                     "The obstacle reaches into its lane, and it does not swerve round.",
                                     "Move the obstacle clear of the lane, or let the vehicle swerve."};

constexpr Fault stallInQueueFault{
    "stall", "s", "{vehicle} stands for {seconds} on {road}, with {others} standing further ahead.",
    "It waits for a queue that does not move, and leaves a long gap.",
    "Find what holds up the head of the queue, and let a waiting vehicle close up."};
constexpr Fault deadlockFault{
    "deadlock", "vehicles", "{vehicle} and {others} wait on each other at {road}, for {seconds}.",
    "Each gives way to the next, or they entered a junction or a single track with no room to leave it.",
    "Give each junction an order of priority, enter only with room to leave, and let the longest waiter "
    "go."};

constexpr Fault starvedFault{
    "starved", "s", "{vehicle} waits {seconds} for its turn on {road}, while other traffic moves.",
    "The others always come first: they have right of way, or they keep going round and never leave a gap.",
    "Let a vehicle that has waited long go next, and keep idle vehicles from lapping a roundabout."};

/// A vehicle that has not made a stride in this time is standing.
constexpr double standingS = 3;
/// A smaller pull-in cannot be told from none.
constexpr double leastPullInM = 0.1;

/// A vehicle has been passed over once its rivals have driven this far, in all, within this distance of it.
/// One vehicle that is coming through a long single track drives less.
constexpr double passedOverM = 120;
constexpr double passingWithinM = 30;

/// How many times `review.deadlockS` a vehicle may go on giving way.
constexpr double patientDeadlocks = 10;

using Links = std::vector<std::vector<std::size_t>>;

/// Marks all that lead, by any number of links, to one that is marked.
void spreadBack(const Links& links, std::vector<bool>& marked)
{
    for (bool grew = true; grew;) {
        grew = false;
        for (std::size_t i = 0; i < links.size(); ++i) {
            if (!marked[i] &&
                std::ranges::any_of(links[i], [&marked](std::size_t to) { return marked[to]; })) {
                marked[i] = true;
                grew = true;
            }
        }
    }
}

/// The groups that wait on each other, among those that are `stuck`, without the queues behind them.
std::vector<std::vector<std::size_t>> ringsAmong(const Links& links, std::vector<bool> stuck)
{
    for (bool shrank = true; shrank;) {
        std::vector<bool> awaited(links.size());
        for (std::size_t i = 0; i < links.size(); ++i) {
            for (const std::size_t to : links[i]) {
                awaited[to] = awaited[to] || (stuck[i] && stuck[to]);
            }
        }
        shrank = awaited != stuck;
        stuck = awaited;
    }
    DisjointSets groups(links.size());
    for (std::size_t i = 0; i < links.size(); ++i) {
        for (std::size_t k = 0; stuck[i] && k < links[i].size(); ++k) {
            groups.join(i, links[i][k]);
        }
    }
    std::map<std::size_t, std::vector<std::size_t>> byGroup;
    for (std::size_t i = 0; i < links.size(); ++i) {
        if (stuck[i]) {
            byGroup[groups.find(i)].push_back(i);
        }
    }
    std::vector<std::vector<std::size_t>> rings;
    rings.reserve(byGroup.size());
    for (auto& entry : byGroup) {
        rings.push_back(std::move(entry.second));
    }
    return rings;
}

} // namespace

StandingDetector::StandingDetector(const ReviewContext& context)
    : m_rightOfWay(context), m_stopsOn(context.graph.edges.size()),
      m_stopsAtFarKerb(context.graph.edges.size())
{
    if (!context.bake.stops) {
        return;
    }
    const auto note = [this](const Stop& stop) {
        m_stopsOn[stop.lanePoint.edge].push_back(stop.lanePoint.alongM);
        if (stop.farKerb) {
            m_stopsAtFarKerb[stop.lanePoint.edge] = true;
        }
    };
    for (const Verdict& verdict : context.bake.stops->verdicts) {
        if (verdict.stop) {
            note(*verdict.stop);
        }
    }
    for (const Stand& stand : context.bake.stops->stands) {
        if (stand.kind == StandKind::Rank) {
            std::ranges::for_each(rankBays(*context.bake.stops, stand, context.bake.settings), note);
        }
    }
}

void StandingDetector::watch(ReviewContext& /*context*/, const Track& track)
{
    m_halts.resize(std::max(m_halts.size(), track.now.vehicle.index() + 1));
    Halt& halt = m_halts[track.now.vehicle.index()];
    if (track.stoodS() == 0) {
        halt = {};
    }
    const RideState state = track.now.state;
    halt.servedAStop = state == RideState::Waiting || state == RideState::Arrived ||
                       (halt.servedAStop && state == RideState::Idle);
    halt.leftSumM += track.reading.leftM;
    ++halt.samples;
}

bool StandingDetector::parks(const ReviewContext& context, const Track& track) const
{
    constexpr double atStopM = 2;
    const Halt& halt = m_halts[track.now.vehicle.index()];
    if (halt.servedAStop || track.now.state != RideState::Idle) {
        return halt.servedAStop;
    }
    if (track.reading.turn) {
        return false;
    }
    const Settings& settings = context.bake.settings;
    const double leftM =
        context.evidence.offsets ? track.now.offsetM : halt.leftSumM / static_cast<double>(halt.samples);
    // The far kerb may be lanes away. Only a cab that is most of the way there has parked.
    const double acrossM = -leftM * sideSign(settings.rules.driveOn);
    const double toFarKerbM = track.reading.widthM - track.reading.kerbM;
    const double farRoomM = toFarKerbM - settings.cab.widthM / 2;
    if (acrossM >= std::max(leastPullInM, farRoomM * 2 / 3) && acrossM < toFarKerbM &&
        m_stopsAtFarKerb[track.now.edge]) {
        return true;
    }
    if (track.reading.errorM >= context.limits.offLaneM) {
        return false;
    }
    const double roomM = track.reading.kerbM - settings.cab.widthM / 2;
    const double pulledInM = context.evidence.offsets ? leastPullInM : std::max(leastPullInM, roomM / 3);
    if (leftM * sideSign(settings.rules.driveOn) >= pulledInM) {
        return true;
    }
    const auto isHere = [&track](double alongM) { return std::abs(alongM - track.reading.alongM) < atStopM; };
    return roomM < 3 * leastPullInM && std::ranges::any_of(m_stopsOn[track.now.edge], isHere);
}

std::vector<StandingDetector::Waiter> StandingDetector::findWaiters(const ReviewContext& context)
{
    std::vector<Waiter> waiters;
    m_waiterOf.assign(context.tracks.size(), std::nullopt);
    for (const VehicleId id : context.present) {
        const Track& track = context.tracks[id];
        Halt& halt = m_halts[id.index()];
        const bool stands = track.stoodS() >= std::min(standingS, context.limits.stallS);
        halt.parked = stands && parks(context, track);
        if (halt.parked) {
            halt.judgedS = track.stoodS();
        } else if (stands) {
            m_waiterOf[id.index()] = waiters.size();
            waiters.push_back({id, m_rightOfWay.leaderOf(track)});
        }
    }
    return waiters;
}

void StandingDetector::findReasons(const ReviewContext& context, std::vector<Waiter>& waiters,
                                   std::size_t index)
{
    Waiter& waiter = waiters[index];
    const Track& track = context.tracks[waiter.vehicle];
    const auto waitFor = [&](VehicleId other) {
        if (const std::optional<std::size_t> theirs = m_waiterOf[other.index()]) {
            waiter.waitsFor.push_back(*theirs);
        } else {
            waiter.excused = true;
        }
    };
    const auto queuesBehindIt = [&](VehicleId other) {
        for (std::size_t steps = 0; other && m_waiterOf[other.index()] && steps < waiters.size(); ++steps) {
            other = waiters[*m_waiterOf[other.index()]].leader;
            if (other == waiter.vehicle) {
                return true;
            }
        }
        return false;
    };
    // Whoever gives way to a queue gives way to its head.
    const auto queuesOnItsEdge = [&](const Track& other) {
        const std::optional<std::size_t> theirs = m_waiterOf[other.now.vehicle.index()];
        const VehicleId leader = theirs ? waiters[*theirs].leader : VehicleId();
        return leader && m_waiterOf[leader.index()] && context.tracks[leader].now.edge == other.now.edge &&
               !other.reading.turn;
    };
    if (m_halts[waiter.vehicle.index()].stall) {
        return;
    }
    if (waiter.leader) {
        waitFor(waiter.leader);
        return;
    }
    waiter.atRed = context.signalLog.shareAtRed(track);
    waiter.excused = waiter.atRed == 1;
    const Halt& halt = m_halts[waiter.vehicle.index()];
    const double besideM = std::abs(halt.leftSumM) / static_cast<double>(halt.samples);
    const bool pullsOut = track.now.offsetM != 0 ||
                          (!context.evidence.offsets && besideM > 2 * leastPullInM) ||
                          m_rightOfWay.obstacleAhead(track) != nullptr;
    // Traffic that only passes by does not explain a wait for ever.
    const bool isPatient = track.stoodS() < patientDeadlocks * context.limits.deadlockS;
    for (std::size_t i = 0; i < context.present.size() && !waiter.excused; ++i) {
        const VehicleId id = context.present[i];
        const Track& other = context.tracks[id];
        const RightOfWay::Motion motion = motionOf(id);
        const bool moves = motion == RightOfWay::Motion::Moving;
        if (id == waiter.vehicle || (moves && !isPatient)) {
            continue;
        }
        const bool givesWay = queuesOnItsEdge(other)
                                  ? m_rightOfWay.sharesNarrows(track, other, RightOfWay::Motion::Held)
                                  : m_rightOfWay.mayGiveWay(track, other, moves) ||
                                        m_rightOfWay.sharesNarrows(track, other, motion);
        if ((givesWay && !queuesBehindIt(id)) || m_rightOfWay.fillsAnExit(track, other) ||
            (!moves && m_rightOfWay.mayMergeBehind(track, other)) ||
            (pullsOut && moves && RightOfWay::isPassing(track, other))) {
            waitFor(id);
        }
    }
}

std::vector<bool> StandingDetector::findQueuers(const ReviewContext& context,
                                                const std::vector<Waiter>& waiters) const
{
    Links ahead(waiters.size());
    std::vector<bool> atRed(waiters.size());
    std::vector<bool> queuers(waiters.size());
    for (std::size_t i = 0; i < waiters.size(); ++i) {
        const Track& track = context.tracks[waiters[i].vehicle];
        atRed[i] = waiters[i].atRed == 1;
        if (waiters[i].leader) {
            ahead[i] = waiters[i].waitsFor;
            queuers[i] = true;
        }
        for (std::size_t k = 0; k < waiters.size() && !waiters[i].leader && !atRed[i]; ++k) {
            if (const Track& other = context.tracks[waiters[k].vehicle];
                k != i && m_rightOfWay.fillsAnExit(track, other)) {
                ahead[i].push_back(k);
                queuers[i] = queuers[i] || other.stoodS() > track.stoodS();
            }
        }
    }
    spreadBack(ahead, atRed);
    for (std::size_t index = 0; index < queuers.size(); ++index) {
        queuers[index] = queuers[index] || atRed[index];
    }
    return queuers;
}

RightOfWay::Motion StandingDetector::motionOf(VehicleId vehicle) const
{
    if (m_waiterOf[vehicle.index()]) {
        return RightOfWay::Motion::Waiting;
    }
    return m_halts[vehicle.index()].parked ? RightOfWay::Motion::Held : RightOfWay::Motion::Moving;
}

void StandingDetector::reportStall(ReviewContext& context, const Track& track)
{
    Halt& halt = m_halts[track.now.vehicle.index()];
    if (halt.deadlock || halt.stalledS < context.limits.stallS - timeSlackS) {
        return;
    }
    if (!halt.stall) {
        const bool isAtObstacle = m_rightOfWay.obstacleAhead(track) != nullptr;
        const VehicleId ahead = isAtObstacle ? VehicleId() : m_rightOfWay.standingAheadOf(track);
        const Fault& onOpenRoad = ahead ? stallInQueueFault : stallFault;
        halt.stall = context.incidents.open(isAtObstacle ? stallAtObstacleFault : onOpenRoad, track.rest);
        if (ahead) {
            context.incidents.involve(halt.stall, ahead);
        }
    }
    context.incidents.extend(halt.stall, track.now.t, track.stoodS());
}

void StandingDetector::watchForStarving(ReviewContext& context, const Track& track, double sinceS)
{
    Halt& halt = m_halts[track.now.vehicle.index()];
    halt.starvedS += sinceS;
    if (halt.starvedS > context.limits.starvedS / 4 && halt.passedByM < passedOverM) {
        for (const VehicleId id : context.present) {
            const Track& other = context.tracks[id];
            if ((other.now.pos - track.now.pos).length() < passingWithinM &&
                m_rightOfWay.competes(track, other)) {
                halt.passedByM += std::abs(other.now.speedMps) * sinceS;
            }
        }
    }
    if (halt.stall || halt.deadlock || halt.passedByM < passedOverM ||
        halt.starvedS < context.limits.starvedS - timeSlackS) {
        return;
    }
    if (!halt.starving) {
        halt.starving = context.incidents.open(starvedFault, track.rest);
    }
    context.incidents.extend(halt.starving, track.now.t, track.stoodS());
}

void StandingDetector::reportRing(ReviewContext& context, const std::vector<VehicleId>& ring, double t)
{
    IncidentId incident;
    std::vector<VehicleId> overdue;
    for (const VehicleId id : ring) {
        const Halt& halt = m_halts[id.index()];
        incident = incident ? incident : halt.deadlock;
        if (halt.lockedS >= context.limits.deadlockS - timeSlackS) {
            overdue.push_back(id);
        }
    }
    if (overdue.size() < 2) {
        return;
    }
    if (!incident) {
        // The ring closed when the last of them stopped.
        const VehicleId last =
            std::ranges::max(overdue, {}, [&](VehicleId id) { return context.tracks[id].rest.t; });
        incident = context.incidents.open(deadlockFault, context.tracks[last].rest);
    }
    for (const VehicleId id : overdue) {
        m_halts[id.index()].deadlock = incident;
        context.incidents.involve(incident, id);
    }
    context.incidents.extend(incident, t, static_cast<double>(overdue.size()));
}

void StandingDetector::surveyFleet(ReviewContext& context, double t)
{
    std::vector<Waiter> waiters = findWaiters(context);
    const double suspectS = std::min(context.limits.stallS, context.limits.deadlockS) / 4;
    m_rightOfWay.startLook(std::ranges::any_of(waiters, [&](const Waiter& waiter) {
        const Halt& halt = m_halts[waiter.vehicle.index()];
        return halt.stalledS + halt.lockedS >= suspectS;
    }));
    Links links(waiters.size());
    std::vector<bool> stalled(waiters.size());
    std::vector<bool> queuing(waiters.size());
    std::vector<bool> explained(waiters.size());
    for (std::size_t i = 0; i < waiters.size(); ++i) {
        findReasons(context, waiters, i);
        links[i] = waiters[i].waitsFor;
        stalled[i] = !waiters[i].excused && links[i].empty();
        queuing[i] = waiters[i].excused;
        explained[i] = queuing[i] || stalled[i];
    }
    spreadBack(links, queuing);
    spreadBack(links, explained);
    const std::vector<bool> queuers = findQueuers(context, waiters);
    for (std::size_t i = 0; i < waiters.size(); ++i) {
        const Track& track = context.tracks[waiters[i].vehicle];
        Halt& halt = m_halts[waiters[i].vehicle.index()];
        const double sinceS = track.stoodS() - std::exchange(halt.judgedS, track.stoodS());
        halt.queues = queuing[i];
        halt.lockedS += explained[i] ? 0 : sinceS;
        if (stalled[i]) {
            halt.stalledS += sinceS;
            reportStall(context, track);
        } else if (queuing[i] && !queuers[i]) {
            watchForStarving(context, track, sinceS * (1 - waiters[i].atRed));
        }
    }
    explained.flip();
    for (const std::vector<std::size_t>& members : ringsAmong(links, explained)) {
        std::vector<VehicleId> ring;
        ring.reserve(members.size());
        for (const std::size_t member : members) {
            ring.push_back(waiters[member].vehicle);
        }
        reportRing(context, ring, t);
    }
    for (const VehicleId id : context.present) {
        context.tracks[id].hasReasonToStand = m_halts[id.index()].parked || m_halts[id.index()].queues;
        context.tracks[id].isParked = m_halts[id.index()].parked;
    }
}

} // namespace kerbside
