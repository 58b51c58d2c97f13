#include "core/traffic/traffic.h"

#include "core/traffic/detours.h"
#include "core/traffic/following.h"
#include "core/traffic/passing.h"
#include "core/traffic/right_of_way.h"

#include <algorithm>

namespace kerbside {
namespace {

/// A cab shows others where it will be for this long, which is enough for them to pull out in.
constexpr double noticeS = 7;
/// It asks for a passage this long before it would have to brake for it, and again this often.
constexpr double askingS = 0.6;
constexpr double askAgainS = 0.25;
constexpr double checkJamsS = 1;
/// A cab that has been stuck this long looks for another way, though nobody is waiting for it in turn.
constexpr double givesUpS = 45;
/// A smaller fleet stays in the processor's cache.
constexpr std::size_t manyCabs = 200;

TrafficState stateOf(const Bake& bake, const ConflictMap& map, Cabs& cabs)
{
    const double spacingM = bake.settings.cab.lengthM + bake.settings.fleet.gapM;
    return {bake,
            map,
            cabs,
            spacingM,
            Occupancy(Lanes(*bake.graph).size(), cabs.size(), map, spacingM),
            Table<VehicleId, RoadUser>(cabs.size()),
            Table<RegionId, std::vector<VehicleId>>(map.regionCount())};
}

inline double lookToM(const TrafficState& traffic, const Cab& cab, const RoadUser& user)
{
    const Settings& settings = traffic.bake.settings;
    const double speedMps = std::abs(cab.body.speedMps);
    const double seesM = cab.course.odometerM() + brakingM(speedMps, settings.cab) +
                         speedMps * std::max(noticeS, settings.fleet.headwayS + 2 * settings.fleet.stepS);
    const double wantsM = user.holdM() < seesM + traffic.spacingM ? user.passage->endM : user.clearToM;
    // Those that follow it through a passage need to know that there is room for them too.
    return std::max(seesM, wantsM) + 4 * traffic.spacingM;
}

} // namespace

Traffic::Traffic(const Bake& bake, std::shared_ptr<const ConflictMap> map, Cabs& cabs)
    : m_map(std::move(map)), m_state(stateOf(bake, *m_map, cabs)), m_router(*bake.graph, *bake.routing)
{
    for (const VehicleId id : cabs.ids()) {
        RoadUser& user = m_state.users[id];
        user.clearToM = user.sureToM = m_state.odometerM(id);
        const Course::Leg& leg = cabs[id].course.leg();
        for (const KeepClear& length : m_map->keepClearOn(leg.lane)) {
            if (m_map->isTrackToWaitIn(leg.lane) ||
                (length.fromM < user.clearToM && user.clearToM < length.toM)) {
                user.standsIn = length.region;
                user.standsAt = {leg.edge, std::max(user.clearToM, length.fromM - outsideM)};
            }
        }
        if (user.standsIn) {
            m_state.standingIn[user.standsIn].push_back(id);
        }
    }
}

void Traffic::findPassage(const Cab& cab, RoadUser& user) const
{
    user.revision = cab.revision;
    user.passage = nextPassage(cab.course, user.clearToM, cab.stopAtM, *m_map);
    if (!user.passage) {
        user.answer = {};
        user.refusedAt.reset();
    }
}

inline void Traffic::reconsider(const Cab& cab, RoadUser& user) const
{
    if (user.revision != cab.revision) {
        findPassage(cab, user);
    }
    while (!user.precedents.empty() &&
           m_state.odometerM(user.precedents.back().cab) >= user.precedents.back().clearM) {
        user.precedents.pop_back();
    }
}

void Traffic::hold()
{
    for (const VehicleId id : m_state.cabs.ids()) {
        Cab& cab = m_state.cabs[id];
        RoadUser& user = m_state.users[id];
        reconsider(cab, user);
        // One that is being passed stays where it is.
        cab.holdM = user.passedBy ? cab.course.odometerM() : user.holdM();
        if (!user.precedents.empty()) {
            cab.holdM = std::min(cab.holdM, user.precedents.back().holdM);
        }
    }
}

double Traffic::committedToM(VehicleId id) const
{
    const std::optional<Swerve>& pass = m_state.cabs[id].pass;
    return std::max(m_state.users[id].clearToM, pass ? pass->toM() + m_state.spacingM : 0);
}

bool Traffic::needsLongerCourse(VehicleId id) const
{
    const std::optional<Passage>& passage = m_state.users[id].passage;
    return passage && passage->open && passage->holdM < lookToM(m_state, m_state.cabs[id], m_state.users[id]);
}

bool Traffic::keepsAnotherWaiting(VehicleId id) const
{
    constexpr double politeS = 6;
    for (const VehicleId other : m_state.cabs.ids()) {
        if (m_state.cabs[other].stillS > politeS && waitsFor(m_state, other) == id) {
            return true;
        }
    }
    return false;
}

inline void Traffic::lookAhead(VehicleId id, const Cab& cab, RoadUser& user)
{
    user.lookToM = lookToM(m_state, cab, user);
    m_state.occupancy.update(id, cab, user.lookToM);
}

void Traffic::askWhenNear(VehicleId id, const Cab& cab, RoadUser& user)
{
    const Settings& settings = m_state.bake.settings;
    const double speedMps = std::abs(cab.body.speedMps);
    const double nearM = cab.course.odometerM() + brakingM(speedMps, settings.cab) +
                         speedMps * (askingS + settings.fleet.stepS) + leastWaitingM;
    while (user.holdM() <= nearM && !user.passage->open && m_state.now >= user.asksAt && !user.passedBy) {
        user.answer = askFor(m_state, id, cab, *user.passage);
        if (user.answer.kind == Answer::Kind::Go) {
            grantPassage(m_state, id);
            lookAhead(id, cab, user);
        } else {
            user.asksAt = m_state.now + askAgainS;
            user.refusedAt = user.refusedAt.value_or(m_state.now);
        }
    }
}

void Traffic::clearJams()
{
    const auto detour = [this](VehicleId id) {
        const bool taken = takeDetour(m_state, id, m_router);
        if (taken) {
            reconsider(m_state.cabs[id], m_state.users[id]);
            lookAhead(id, m_state.cabs[id], m_state.users[id]);
        }
        return taken;
    };
    for (const std::vector<VehicleId>& cycle : waitCycles(m_state)) {
        for (const VehicleId id : cycle) {
            if (detour(id)) {
                break;
            }
        }
    }
    for (const VehicleId id : m_state.cabs.ids()) {
        if (m_state.cabs[id].stillS > givesUpS && m_state.users[id].answer.kind == Answer::Kind::Stuck) {
            detour(id);
        }
    }
}

/// For the last loop of `sense`. Fetches the list of lanes of the cab four places on, and then, for the cab
/// two places on, the occupants of those lanes. This and `Course::prefetchPoints` save 5% of a run of 2,000
/// cabs.
void Traffic::prefetchAfter(VehicleId id) const
{
    const Occupancy& occupancy = m_state.occupancy;
    if (id.index() + 4 >= m_state.cabs.size()) {
        return;
    }
    for (const Presence& own : occupancy.of(VehicleId(id.index() + 4))) {
        prefetch(&own);
    }
    for (const Presence& own : occupancy.of(VehicleId(id.index() + 2))) {
        if (occupancy.isShared(own.lane)) {
            prefetch(occupancy.on(own.lane).data());
        }
    }
}

void Traffic::sense()
{
    for (const VehicleId id : m_state.cabs.ids()) {
        const Cab& cab = m_state.cabs[id];
        RoadUser& user = m_state.users[id];
        reconsider(cab, user);
        lookAhead(id, cab, user);
    }
    if (m_state.now >= m_checksJamsAt) {
        m_checksJamsAt = m_state.now + checkJamsS;
        clearJams();
    }
    const bool outgrowsCache = m_state.cabs.size() >= manyCabs;
    for (const VehicleId id : m_state.cabs.ids()) {
        const Cab& cab = m_state.cabs[id];
        RoadUser& user = m_state.users[id];
        if (outgrowsCache) {
            prefetchAfter(id);
        }
        askWhenNear(id, cab, user);
        if (cab.pass || user.leader) {
            passWhenClear(m_state, id);
        }
        keepDistance(m_state, id);
    }
    m_state.now += m_state.bake.settings.fleet.stepS;
}

} // namespace kerbside
