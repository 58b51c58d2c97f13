// The runtime's fleet working a baked town, with a record of its samples and rides. The same bake and seed
// always give the same run.
#pragma once

#include "core/fleet/make_drivers.h"

#include <cstdint>
#include <memory>
#include <vector>

namespace kerbside {

struct FleetPlan {
    std::size_t cabs = 10;
    std::uint64_t seed = 1;
};

/// What the last tick asked of the parts that take turns.
struct Workload {
    std::size_t decisions = 0;
    std::size_t decisionsWaiting = 0;
    double oldestAdviceS = 0;
};

class Simulation {
public:
    /// Throws InputError where the town has no served network, or no room for that many cabs.
    Simulation(std::shared_ptr<const Bake> bake, FleetPlan plan, const Progress& progress = {});
    ~Simulation();

    /// Advances by `fleet.stepS`, in this order: sense, decide, steer, move.
    void step();
    double time() const;
    Workload workload() const;

    /// As many as it starts with. The cabs come first, then any buses, patrol cars and other traffic.
    std::size_t vehicleCount() const;
    std::size_t cabCount() const;
    VehicleRole roleOf(VehicleId vehicle) const;
    /// "cab-1", "bus-1", "patrol-1", "car-1". Each car that comes on to the map adds a vehicle to the list.
    const Table<VehicleId, std::string>& names() const;

    /// False for a car that has left the map. Only its name and role may then be asked for.
    bool isPresent(VehicleId vehicle) const;
    /// Every vehicle that is present as it is now, by rising id, for drawing. These samples carry no
    /// payments.
    std::vector<Sample> cabs() const;
    Sample cab(VehicleId id) const;

    /// Hands over the samples taken every `trace.everyS` since the last call, in time order. They pile up
    /// until they are taken.
    std::vector<Sample> takeSamples();
    std::size_t samplesWaiting() const;

    /// Every signalled turn's light at the start, and then each change so far. The game's drivers know
    /// nothing of signals, so with them there are none.
    const std::vector<SignalChange>& signalChanges() const;

    /// Every ride requested so far, in order of request.
    const Table<RideId, Ride>& rides() const;
    std::size_t ridesCompleted() const;
    /// The ride that a cab is fetching or carrying, if any.
    RideId rideOf(VehicleId cab) const;
    Outlook outlook(VehicleId vehicle) const;
    /// Its progress in laps, while it is on a road that has a section.
    std::optional<double> laps(VehicleId vehicle) const;
    /// The line that a cab means to drive from where it is.
    std::vector<Vec3> pathAhead(VehicleId cab) const { return outlook(cab).path; }

    /// New requests are quoted at this. Rides already quoted keep their fares.
    const Tariff& tariff() const;
    void setTariff(const Tariff& tariff);
    /// The same, with the other classes, the bands, the zones and the surge.
    const FareRules& fareRules() const;
    void setFareRules(FareRules rules);
    /// The time of day and the surge that a request for an ordinary cab would meet now.
    Occasion occasion() const;
    /// Whether a ride between two served places can be booked in a class of cab.
    bool offers(VehicleTypeId cabClass, PlaceId from, PlaceId to) const;

    /// These three are for `Booking`. A hailed ride is already quoted, and goes to the head of the queue. It
    /// can be boarded while its cab waits, and cancelled until then.
    RideId hail(const Ride& ride);
    void board(RideId ride);
    void cancel(RideId ride);

    std::uint64_t seed() const;
    /// Only the careful drivers indicate.
    std::optional<Side> indicator(VehicleId vehicle) const;

private:
    struct Host;
    std::unique_ptr<Host> m_host;
};

} // namespace kerbside
