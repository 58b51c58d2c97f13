// A fleet of cabs working a baked town. The same bake and seed always give the same run.
#pragma once

#include "core/bake.h"
#include "core/fleet/run.h"

#include <cstdint>
#include <memory>
#include <vector>

namespace kerbside {

struct FleetPlan {
    std::size_t cabs = 10;
    std::uint64_t seed = 1;
};

class Simulation {
public:
    /// Throws InputError where the town has no served network, or no room for that many cabs.
    Simulation(std::shared_ptr<const Bake> bake, FleetPlan plan);
    ~Simulation();

    /// Advances by `fleet.stepS`.
    void step();
    double time() const;
    std::size_t cabCount() const;

    /// Every cab as it is now, for drawing. These samples carry no payments.
    std::vector<Sample> cabs() const;
    Sample cab(VehicleId id) const;

    /// Hands over the samples taken every `trace.everyS` since the last call, in time order. They pile up
    /// until they are taken.
    std::vector<Sample> takeSamples();

    /// Every ride requested so far, in order of request.
    const Table<RideId, Ride>& rides() const;
    std::size_t ridesCompleted() const;
    /// The ride that a cab is fetching or carrying, if any.
    RideId rideOf(VehicleId cab) const;
    /// The line that a cab means to drive from where it is.
    std::vector<Vec3> pathAhead(VehicleId cab) const;
    /// How long a cab with a job should take to reach its next stop on clear roads.
    double secondsToStop(VehicleId cab) const;

    /// New requests are quoted at this. Rides already quoted keep their fares.
    const Tariff& tariff() const;
    void setTariff(const Tariff& tariff);

    /// These three are for `Booking`, which knows when each is allowed. A hailed ride is already quoted, and
    /// goes to the head of the queue.
    RideId hail(const Ride& ride);
    void board(RideId ride);
    void cancel(RideId ride);

private:
    struct Fleet;
    std::unique_ptr<Fleet> m_fleet;
};

} // namespace kerbside
