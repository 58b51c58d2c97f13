// Follows each vehicle's states and fares through a log, to give its samples and its rides.
#pragma once

#include "core/bake.h"
#include "importers/logs/entry_store.h"

namespace kerbside::logs {

/// Takes entries in time order. A state or a quote holds until the vehicle's next.
class SampleMaker {
public:
    /// Absent for a second row of one vehicle at one time, unless it brings a payment.
    std::optional<Sample> make(const Entry& entry);

    std::uint64_t repeats() const { return m_repeats; }
    std::uint64_t unquotedCharges() const { return m_unquoted; }

private:
    struct Vehicle {
        std::optional<double> lastT;
        RideState state = RideState::Idle;
        std::int32_t quote = Entry::noMoney;
        /// Of the row before.
        std::int32_t charge = Entry::noMoney;
    };

    std::optional<Payment> paymentAt(const Entry& entry, Vehicle& vehicle);

    std::vector<Vehicle> m_vehicles;
    std::uint64_t m_repeats = 0;
    std::uint64_t m_unquoted = 0;
};

class LoggedRides {
public:
    /// The bake must outlive it.
    explicit LoggedRides(const Bake& bake);

    void add(const Sample& sample);
    /// With each end at its nearest stop.
    Table<RideId, Ride> soFar() const;

private:
    struct Vehicle {
        RideState state = RideState::Idle;
        /// Its latest, which may be over.
        RideId ride;
        Vec3 pos;
    };

    struct Ends {
        std::optional<Vec3> from;
        std::optional<Vec3> to;
        double lengthM = 0;
    };

    void begin(Vehicle& vehicle, const Sample& sample);
    void complete(RideId id, const Sample& sample);
    void changeState(Vehicle& vehicle, const Sample& sample);

    class StopFinder;

    /// Null for a town with no stops.
    std::shared_ptr<const StopFinder> m_stops;
    std::vector<Vehicle> m_vehicles;
    Table<RideId, Ride> m_rides;
    Table<RideId, Ends> m_ends;
};

} // namespace kerbside::logs
