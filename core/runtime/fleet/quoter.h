// Prices journeys as things stand: by the town's clock, its fare rules and how busy the fleet is.
#pragma once

#include "core/runtime/fleet/job.h"
#include "core/runtime/town/town.h"

namespace kerbside::runtime {

class Quoter {
public:
    Quoter(const Town& town, const Jobs& jobs);

    /// The stop-to-stop route on open roads, whatever is closed or queuing now. It lasts until the next call,
    /// and is null where there is none.
    const Route* route(PlaceId from, PlaceId to);
    /// As `Search::work`.
    std::uint64_t work() const { return m_router.work(); }

    /// New requests are quoted by these. Rides already quoted keep their fares.
    const FareRules& rules() const { return *m_rules; }
    void setRules(std::shared_ptr<const FareRules> rules) { m_rules = std::move(rules); }

    const TownClock& clock() const { return m_clock; }
    /// From `now` on.
    void setClock(double secondsOfDay, double rate, double now)
    {
        m_clock = {secondsOfDay - rate * now, rate};
    }

    /// For a ride in any cab.
    Occasion occasion(double now, std::size_t requestsWaiting) const;

    /// Any cab may take a ride of the cab's class. A ride of another class needs a cab of that type.
    bool mayCarry(VehicleTypeId cab, PlaceId from, PlaceId to, VehicleTypeId booked) const;
    /// The cab's class is always offered. Another is offered where the fleet has a cab that may carry the
    /// ride.
    bool offers(VehicleTypeId booked, PlaceId from, PlaceId to) const;
    /// The town's passengers ask for each class as often as the fleet has cabs of it. `draw` is from 0 to 1.
    VehicleTypeId classWanted(PlaceId from, PlaceId to, double draw) const;

    void persist(Archive& archive) { archive(m_clock.startS, m_clock.rate); }

private:
    const Town& m_town;
    const Jobs& m_jobs;
    std::shared_ptr<const FareRules> m_rules;
    TownClock m_clock;
    Router m_router;
    Route m_route;
};

} // namespace kerbside::runtime
