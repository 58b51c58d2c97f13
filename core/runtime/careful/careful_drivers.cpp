#include "core/runtime/careful/careful_drivers.h"

#include "core/runtime/base/small_angles.h"
#include "core/runtime/careful/steering.h"
#include "core/runtime/driving/random_move.h"

#include <algorithm>

namespace kerbside::runtime {
namespace {

/// A cab's course grows with the length of a route, and so with the town's width. This is about three times
/// what a busy fleet takes.
std::size_t poolBytes(const Town& town, std::size_t cabs)
{
    const auto edgesAcross =
        static_cast<std::size_t>(std::sqrt(static_cast<double>(town.network.edges.size())));
    constexpr std::size_t forDetours = std::size_t{4} << 20U;
    return forDetours + cabs * (32'768 + 192 * edgesAcross);
}

} // namespace

CarefulDrivers::CarefulDrivers(std::shared_ptr<const Town> town, std::span<const Start> starts,
                               std::uint64_t seed, Company company)
    : m_town(std::move(town)), m_random(seed)
{
    if (company == Company::Traffic) {
        m_pool.reserve(poolBytes(*m_town, starts.size()));
        m_traffic.emplace(*m_town, m_pool, m_cabs);
    }
    for (const Start& start : starts) {
        put(VehicleId(m_cabs.size()), start);
    }
}

void CarefulDrivers::warmUp()
{
    for (const VehicleId id : m_cabs.ids()) {
        keepCourseAhead(id, m_cabs[id]);
        planAhead(m_cabs[id]);
    }
    m_traffic->showAll();
}

void CarefulDrivers::put(VehicleId vehicle, const Start& start)
{
    m_cabs.renew(vehicle, Cab::at(start, *m_town, m_pool));
    // With no traffic, nobody changes a cab's lane for it.
    m_cabs[vehicle].staysAtKerb = !m_traffic;
    m_probed.renew(vehicle, {});
    if (m_traffic) {
        m_traffic->enter(vehicle);
    }
}

void CarefulDrivers::add(VehicleId vehicle, const Start& start)
{
    m_pool.reserve(poolBytes(*m_town, vehicle.index() + 1));
    put(vehicle, start);
    m_traffic->showAll();
}

void CarefulDrivers::remove(VehicleId vehicle)
{
    m_traffic->leave(vehicle);
    // Its slot is still stepped, so that the loop over the cabs stays a plain one.
    Cab& cab = m_cabs[vehicle];
    cab.giveUpGoal(*m_town);
    cab.backingAtM.reset();
    cab.body.speedMps = 0;
    cab.trafficMps = 0;
}

void CarefulDrivers::persist(Archive& archive)
{
    archive(m_random, m_cabs, m_probed, *m_traffic);
}

template <class Visit>
void CarefulDrivers::forEachAttentive(const Visit& visit) const
{
    if (m_traffic) {
        m_traffic->forEachAttentive(visit);
        return;
    }
    for (const VehicleId id : m_cabs.ids()) {
        visit(id);
    }
}

void CarefulDrivers::sense()
{
    if (m_traffic) {
        m_traffic->lookAtTheWorld();
        m_traffic->chooseGlances();
    }
    forEachAttentive([this](VehicleId id) {
        Cab& cab = m_cabs[id];
        if (!cab.stopAtM && !cab.backingAtM) {
            keepCourseAhead(id, cab);
        }
        if (m_town->hasSwerves || !cab.swerves.empty()) {
            probeAhead(id, cab);
        }
    });
    if (m_traffic) {
        m_traffic->sense();
    }
}

void CarefulDrivers::planAhead(Cab& cab) const
{
    // Well over the time between two glances.
    constexpr double spareS = 1;
    const double stepS = m_town->settings.fleet.stepS;
    const CabSettings& settings = cab.size(*m_town);
    const double fastestMps = std::abs(cab.body.speedMps) + 2 * settings.accelerationMps2 * stepS + 1;
    cab.course.planTo(cab.course.odometerM() + fastestMps * (stepS + spareS) +
                      brakingM(fastestMps, settings) + 2 * settings.lengthM);
}

void CarefulDrivers::steer()
{
    forEachAttentive([this](VehicleId id) {
        if (m_traffic) {
            m_traffic->hold(id);
        }
        planAhead(m_cabs[id]);
    });
}

/// The wheel is turned here too, while the cab's course is in the processor's cache.
void CarefulDrivers::move()
{
    // Fewer are driven sooner than another thread could be woken.
    constexpr std::size_t manyCabs = 400;
    if (m_cabs.size() < manyCabs || m_loop.run == nullptr) {
        driveCarefully(m_cabs, *m_town);
        return;
    }
    const auto work = [](void* job, std::size_t first, std::size_t last) {
        CarefulDrivers& self = *static_cast<CarefulDrivers*>(job);
        driveCarefully(std::span(self.m_cabs).subspan(first, last - first), *self.m_town);
    };
    m_loop.run(m_loop.user, m_cabs.size(), work, this);
}

Opening CarefulDrivers::opening(VehicleId vehicle) const
{
    const Cab& cab = m_cabs[vehicle];
    if (cab.isAtStop()) {
        return {cab.goal->point, Moves::plainState(cab.goal->point.edge)};
    }
    const double settledM = settledUntilM(vehicle);
    const Course::Leg& leg = cab.course.edgeLegFrom(settledM);
    const double alongM = std::clamp(settledM - leg.fromM, 0.0, leg.toM - leg.fromM);
    const double kerbSideM = Lanes(m_town->network).abreastM(leg.lane, alongM, Lanes::of(leg.edge));
    return {{leg.edge, kerbSideM}, leg.state, cab.course.secondsTo(leg.fromM + alongM)};
}

void CarefulDrivers::send(VehicleId vehicle, const Route& route, std::optional<double> nudgeM)
{
    Cab& cab = m_cabs[vehicle];
    cab.course.cutAt(cab.isAtStop() ? *cab.stopAtM : settledUntilM(vehicle));
    release(vehicle);
    cab.follow(route, nudgeM, *m_town);
}

void CarefulDrivers::release(VehicleId vehicle)
{
    m_cabs[vehicle].giveUpGoal(*m_town);
    if (m_traffic) {
        m_traffic->alert(vehicle);
    }
}

bool CarefulDrivers::isInTheWay(VehicleId vehicle) const
{
    return m_traffic && isParked(vehicle) && m_traffic->keepsAnotherWaiting(vehicle);
}

bool CarefulDrivers::isUnderWay(VehicleId vehicle) const
{
    const Cab& cab = m_cabs[vehicle];
    return cab.goal && cab.course.odometerM() < cab.goalEdgeAtM;
}

Sample CarefulDrivers::sample(VehicleId vehicle) const
{
    const Cab& cab = m_cabs[vehicle];
    const Course::Leg& leg = cab.backingAtM ? cab.course.legAt(*cab.backingAtM) : cab.course.leg();
    return {.vehicle = vehicle,
            .pos = cab.position(),
            .heading = headingOf(cab.body.pose.forward),
            .speedMps = cab.body.speedMps,
            .steering = cab.body.steering,
            .edge = leg.edge,
            .turn = leg.turn,
            .offsetM = cab.offset().metres,
            .lane = static_cast<std::uint8_t>(Lanes(m_town->network).toLane(leg.lane)),
            .type = cab.type};
}

Outlook CarefulDrivers::outlook(VehicleId vehicle) const
{
    const Cab& cab = m_cabs[vehicle];
    const Course& course = cab.course;
    if (cab.backingAtM) {
        std::vector<Vec3> path = course.pathTo(*cab.backingAtM);
        std::ranges::reverse(path);
        return {.path = std::move(path),
                .aim = course.line().pos,
                .limitMps = course.at(*cab.backingAtM).speedMps};
    }
    return {.path = course.pathTo(cab.stopAtM.value_or(course.endM())),
            .secondsToStop = cab.stopAtM ? course.secondsTo(*cab.stopAtM) : 0,
            .aim = course.nextWaypoint(),
            .limitMps = course.laneOf(course.leg()).at(course.odometerM() - course.leg().fromM).speedMps};
}

/// The odometer reading up to which a cab's way is settled, because it could not brake and pull in any
/// sooner.
double CarefulDrivers::settledUntilM(VehicleId id) const
{
    const Cab& cab = m_cabs[id];
    const CabSettings& settings = cab.size(*m_town);
    return std::max(cab.course.odometerM() + brakingM(cab.body.speedMps, settings) + 2 * settings.lengthM,
                    m_traffic ? m_traffic->committedToM(id) : -unlimited);
}

/// Adds random turns until a cab with no stop to make has more course ahead than it needs to stop in.
void CarefulDrivers::keepCourseAhead(VehicleId id, Cab& cab)
{
    constexpr double spareM = 60;
    double wantedM = cab.course.odometerM() + spareM + 2 * brakingM(cab.body.speedMps, cab.size(*m_town));
    if (m_traffic && m_traffic->needsLongerCourse(id)) {
        wantedM = std::max(wantedM, cab.course.endM() + leastWaitingM);
    }
    const Lanes lanes(m_town->network);
    const auto appealOf = [&](const Move& move) {
        const std::span<const Course::Leg> legs = cab.course.legs();
        if ((m_traffic && m_traffic->closures().bars(legs.back().state, move.turn)) ||
            !m_town->types[cab.type].makes(m_town->network.moves, move)) {
            return 0.0;
        }
        // It would be going round and round, and on a small roundabout it would keep everyone else out.
        const bool goesRound =
            std::ranges::find(legs, m_town->network.turns[move.turn].to, &Course::Leg::edge) != legs.end();
        // It changes lane for a turn only on a long road that it has not yet come to.
        const bool isInLane = lanes.startsFrom(move.turn, lanes.toLane(legs.back().lane));
        const bool mayChange = m_town->changeRoomM[legs.back().edge] > spareM && m_traffic &&
                               legs.back().fromM > std::max(cab.course.odometerM(), cab.keepsLaneUntilM);
        return m_town->turnAppeal[move.turn] * (goesRound ? 1e-6 : 1) * (isInLane || mayChange ? 1 : 1e-9);
    };
    // A ring of lanes with no length would never be long enough.
    constexpr int mostTurns = 100;
    for (int turns = 0; turns < mostTurns && cab.course.endM() < wantedM; ++turns) {
        const Move move =
            randomMove(m_town->network.moves, cab.course.legs().back().state, m_random, appealOf);
        if (!move.turn) {
            break;
        }
        cab.drive({&move, 1}, *m_town);
    }
}

void CarefulDrivers::probeAhead(VehicleId id, Cab& cab)
{
    // Further than any cab needs to brake and swerve in, with enough in hand to look only now and then.
    constexpr double lookEveryM = 50;
    constexpr double lookAheadM = 400;
    const double nowM = cab.course.odometerM();
    if (m_probed[id].revision == cab.revision && nowM < m_probed[id].atM + lookEveryM) {
        return;
    }
    m_probed[id] = {cab.revision, nowM};
    // Those begun on an earlier leg are kept, and the rest are found again.
    const double legFromM = cab.course.leg().fromM;
    std::erase_if(cab.swerves, [=](const Swerve& swerve) {
        return swerve.toM() < nowM || (swerve.overFromM + swerve.overToM) / 2 >= legFromM;
    });
    if (cab.pass) {
        cab.swerves.push_back(*cab.pass);
    }
    cab.barrierM = std::numeric_limits<double>::max();
    for (const Course::Leg& leg : cab.course.legsAhead()) {
        if (leg.fromM > nowM + lookAheadM) {
            break;
        }
        for (const Swerve& onLane : m_town->swerves[leg.lane]) {
            const Swerve swerve = onLane.movedBy(leg.fromM);
            if (!swerve.blocked) {
                cab.swerves.push_back(swerve);
            } else if (swerve.overFromM > nowM) {
                cab.barrierM = std::min(cab.barrierM, swerve.overFromM - m_town->settings.fleet.gapM);
            }
        }
    }
}

} // namespace kerbside::runtime
