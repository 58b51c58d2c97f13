#include "core/careful/careful_drivers.h"

#include "core/base/parallel.h"
#include "core/careful/steering.h"
#include "core/driving/cruising.h"
#include "core/motion/obstacle_probe.h"
#include "core/traffic/traffic.h"

#include <algorithm>

namespace kerbside {
namespace {

class CarefulDrivers final : public Drivers {
public:
    CarefulDrivers(const Bake& bake, std::span<const Start> starts, std::uint64_t seed,
                   std::shared_ptr<const ConflictMap> conflicts)
        : m_bake(bake), m_lock(fullLock(bake.settings.cab)), m_random(seed),
          m_probe(*bake.level, bake.settings), m_probed(starts.size())
    {
        for (const Start& start : starts) {
            m_cabs.add({.body = {start.pose, start.speedMps},
                        .course = Course(*bake.graph, bake.settings.cab, start.spot)});
        }
        if (starts.size() > 1) {
            m_traffic.emplace(bake, conflicts ? std::move(conflicts) : conflictsOf(bake), m_cabs);
        }
    }

    void sense() override
    {
        for (const VehicleId id : m_cabs.ids()) {
            Cab& cab = m_cabs[id];
            if (!cab.stopAtM) {
                keepCourseAhead(id, cab);
            }
            if (m_probe.hasObstacles() || !cab.swerves.empty()) {
                probeAhead(id, cab);
            }
        }
        if (m_traffic) {
            m_traffic->sense();
        }
    }

    void steer() override
    {
        if (m_traffic) {
            m_traffic->hold();
        }
    }

    /// The wheel is turned here too, while the cab's course is in the processor's cache.
    void move() override
    {
        // Fewer are driven sooner than another thread could be woken.
        constexpr std::size_t manyCabs = 400;
        const CabSettings& settings = m_bake.settings.cab;
        const double stepS = m_bake.settings.fleet.stepS;
        if (m_cabs.size() < manyCabs) {
            driveCarefully(m_cabs, settings, m_lock, stepS);
            return;
        }
        parallelRuns(m_cabs.size(), {}, [&](std::size_t first, std::size_t last) {
            const std::span<Cab> cabs = std::span(m_cabs).subspan(first, last - first);
            for (const Cab& cab : cabs) {
                cab.course.prefetchPoints();
            }
            driveCarefully(cabs, settings, m_lock, stepS);
        });
    }

    Opening opening(VehicleId vehicle) const override
    {
        const Cab& cab = m_cabs[vehicle];
        if (cab.isAtStop()) {
            return {cab.goal->point, Moves::plainState(cab.goal->point.edge)};
        }
        const double settledM = settledUntilM(vehicle);
        const Course::Leg& leg = cab.course.edgeLegFrom(settledM);
        const double alongM = std::clamp(settledM - leg.fromM, 0.0, leg.toM - leg.fromM);
        return {{leg.edge, alongM}, leg.state, cab.course.secondsTo(leg.fromM + alongM)};
    }

    void send(VehicleId vehicle, const Route& route, std::optional<double> nudgeM) override
    {
        Cab& cab = m_cabs[vehicle];
        cab.course.cutAt(cab.isAtStop() ? *cab.stopAtM : settledUntilM(vehicle));
        release(vehicle);
        cab.follow(route, nudgeM, m_bake.settings);
    }

    void release(VehicleId vehicle) override { m_cabs[vehicle].giveUpGoal(m_bake.settings.cab); }
    bool isParked(VehicleId vehicle) const override { return m_cabs[vehicle].isAtStop(); }

    bool isInTheWay(VehicleId vehicle) const override
    {
        return m_traffic && isParked(vehicle) && m_traffic->keepsAnotherWaiting(vehicle);
    }

    bool isUnderWay(VehicleId vehicle) const override
    {
        const Cab& cab = m_cabs[vehicle];
        return cab.goal && cab.course.odometerM() < cab.goalEdgeAtM;
    }

    Sample sample(VehicleId vehicle) const override
    {
        const Cab& cab = m_cabs[vehicle];
        return {.vehicle = vehicle,
                // Height comes from the route, never from the vehicle.
                .pos = atHeight(cab.body.pose.pos, cab.course.line().pos.z),
                .heading = cab.body.pose.forward.heading(),
                .speedMps = cab.body.speedMps,
                .steering = cab.body.steering,
                .edge = cab.course.leg().edge,
                .turn = cab.course.leg().turn,
                .offsetM = cab.offset().metres};
    }

    Outlook outlook(VehicleId vehicle) const override
    {
        const Cab& cab = m_cabs[vehicle];
        const Course& course = cab.course;
        return {.path = course.pathTo(cab.stopAtM.value_or(course.endM())),
                .secondsToStop = cab.stopAtM ? course.secondsTo(*cab.stopAtM) : 0,
                .aim = course.nextWaypoint(),
                .limitMps = course.laneOf(course.leg()).at(course.odometerM() - course.leg().fromM).speedMps};
    }

private:
    /// The odometer reading up to which a cab's way is settled, because it could not brake and pull in any
    /// sooner.
    double settledUntilM(VehicleId id) const
    {
        const Cab& cab = m_cabs[id];
        const CabSettings& settings = m_bake.settings.cab;
        return std::max(cab.course.odometerM() + brakingM(cab.body.speedMps, settings) + 2 * settings.lengthM,
                        m_traffic ? m_traffic->committedToM(id) : 0);
    }

    /// Adds random turns until a cab with no stop to make has more course ahead than it needs to stop in.
    void keepCourseAhead(VehicleId id, Cab& cab)
    {
        constexpr double spareM = 60;
        double wantedM =
            cab.course.odometerM() + spareM + 2 * brakingM(cab.body.speedMps, m_bake.settings.cab);
        if (m_traffic && m_traffic->needsLongerCourse(id)) {
            wantedM = std::max(wantedM, cab.course.endM() + leastWaitingM);
        }
        while (cab.course.endM() < wantedM) {
            const Move move = chooseMove(cab.course.legs().back().state, m_bake, m_random);
            if (!move.turn) {
                break;
            }
            cab.drive({&move, 1});
        }
    }

    void probeAhead(VehicleId id, Cab& cab)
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
            for (const Swerve& onLane : m_probe.swervesOn(cab.course.laneOf(leg))) {
                const Swerve swerve = onLane.movedBy(leg.fromM);
                if (!swerve.blocked) {
                    cab.swerves.push_back(swerve);
                } else if (swerve.overFromM > nowM) {
                    cab.barrierM = std::min(cab.barrierM, swerve.overFromM - m_bake.settings.fleet.gapM);
                }
            }
        }
    }

    struct Probed {
        std::uint64_t revision = 0;
        double atM = 0;
    };

    const Bake& m_bake;
    double m_lock;
    Random m_random;
    ObstacleProbe m_probe;
    Cabs m_cabs;
    Table<VehicleId, Probed> m_probed;
    /// A cab on its own has none.
    std::optional<Traffic> m_traffic;
};

} // namespace

std::unique_ptr<Drivers> makeCarefulDrivers(const Bake& bake, std::span<const Start> starts,
                                            std::uint64_t seed, std::shared_ptr<const ConflictMap> conflicts)
{
    return std::make_unique<CarefulDrivers>(bake, starts, seed, std::move(conflicts));
}

} // namespace kerbside
