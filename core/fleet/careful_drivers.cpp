#include "core/fleet/careful_drivers.h"

#include "core/fleet/cruising.h"
#include "core/fleet/steering.h"
#include "core/fleet/traffic.h"

#include <algorithm>

namespace kerbside {
namespace {

class CarefulDrivers final : public Drivers {
public:
    CarefulDrivers(const Bake& bake, std::span<const Start> starts, std::uint64_t seed)
        : m_bake(bake), m_random(seed), m_traffic(*bake.graph, bake.settings)
    {
        for (const Start& start : starts) {
            m_cabs.add({.body = {start.pose, start.speedMps},
                        .course = Course(*bake.graph, bake.settings.cab, start.spot)});
        }
    }

    void sense() override
    {
        for (Cab& cab : m_cabs) {
            keepCourseAhead(cab);
        }
        m_traffic.sense(m_cabs);
    }

    void steer() override
    {
        for (Cab& cab : m_cabs) {
            steerCarefully(cab, m_bake.settings.cab, m_bake.settings.fleet.stepS);
        }
    }

    void move() override
    {
        for (Cab& cab : m_cabs) {
            moveCarefully(cab, m_bake.settings.cab, m_bake.settings.fleet.stepS);
        }
    }

    Opening opening(VehicleId vehicle) const override
    {
        const Cab& cab = m_cabs[vehicle];
        if (cab.isAtStop()) {
            return {cab.goal->point, Moves::plainState(cab.goal->point.edge)};
        }
        const double settledM = settledUntilM(cab);
        const Course::Leg& leg = cab.course.edgeLegFrom(settledM);
        const double alongM = std::clamp(settledM - leg.fromM, 0.0, leg.toM - leg.fromM);
        return {{leg.edge, alongM}, leg.state, cab.course.secondsTo(leg.fromM + alongM)};
    }

    void send(VehicleId vehicle, const Route& route, std::optional<double> nudgeM) override
    {
        Cab& cab = m_cabs[vehicle];
        cab.course.cutAt(cab.isAtStop() ? *cab.stopAtM : settledUntilM(cab));
        release(vehicle);
        cab.follow(route, nudgeM, m_bake.settings);
    }

    void release(VehicleId vehicle) override { m_cabs[vehicle].giveUpGoal(m_bake.settings.cab); }
    bool isParked(VehicleId vehicle) const override { return m_cabs[vehicle].isAtStop(); }

    bool isUnderWay(VehicleId vehicle) const override
    {
        const Cab& cab = m_cabs[vehicle];
        return cab.goal && cab.course.readingM() < cab.goalEdgeAtM;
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
                .offsetM = cab.pullIn.at(cab.course.readingM()).metres};
    }

    Outlook outlook(VehicleId vehicle) const override
    {
        const Cab& cab = m_cabs[vehicle];
        const Course& course = cab.course;
        return {.path = course.pathTo(cab.stopAtM.value_or(course.legs().back().toM)),
                .secondsToStop = cab.stopAtM ? course.secondsTo(*cab.stopAtM) : 0,
                .aim = course.nextWaypoint(),
                .limitMps = course.laneOf(course.leg()).at(course.readingM() - course.leg().fromM).speedMps};
    }

private:
    /// The reading up to which a cab's way is settled, because it could not brake and pull in any sooner.
    double settledUntilM(const Cab& cab) const
    {
        const CabSettings& settings = m_bake.settings.cab;
        return cab.course.readingM() + brakingM(cab.body.speedMps, settings) + 2 * settings.lengthM;
    }

    /// Adds random turns until a cab with no stop to make has more course ahead than it needs to stop in.
    void keepCourseAhead(Cab& cab)
    {
        constexpr double spareM = 60;
        const double wantedM =
            cab.course.readingM() + spareM + 2 * brakingM(cab.body.speedMps, m_bake.settings.cab);
        while (!cab.stopAtM && cab.course.legs().back().toM < wantedM) {
            const Move move = chooseMove(cab.course.legs().back().state, m_bake, m_random);
            if (!move.turn) {
                break;
            }
            cab.course.extend({&move, 1});
        }
    }

    const Bake& m_bake;
    Random m_random;
    Cabs m_cabs;
    Traffic m_traffic;
};

} // namespace

std::unique_ptr<Drivers> makeCarefulDrivers(const Bake& bake, std::span<const Start> starts,
                                            std::uint64_t seed,
                                            std::shared_ptr<const ConflictMap> /*conflicts*/)
{
    return std::make_unique<CarefulDrivers>(bake, starts, seed);
}

} // namespace kerbside
