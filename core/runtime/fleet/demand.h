// Seeded requests for rides between served addresses.
#pragma once

#include "core/runtime/base/archive.h"
#include "core/runtime/base/random.h"
#include "core/runtime/town/town.h"

#include <optional>
#include <vector>

namespace kerbside::runtime {

/// The served places, each as likely to be drawn as it is to start or end a ride.
class PlaceOdds {
public:
    explicit PlaceOdds(const Town& town);

    std::size_t size() const { return m_places.size(); }
    /// The part of all pickups that are at a place, from 0 to 1.
    double shareOf(PlaceId place) const;

    /// Never `other`. There must be a place to draw.
    PlaceId draw(Random& random, PlaceId other = {}) const;

private:
    /// In rising order, with the running total of their weights.
    std::vector<PlaceId> m_places;
    std::vector<double> m_totals;
};

struct Request {
    double at = 0;
    PlaceId from;
    PlaceId to;
};

/// Time is cut into rounds that each hold a set number of requests at random moments, so a run gets exactly
/// the demand that was asked for. Rounds pass faster in the busy hours of the town's day. Where the demand is
/// for each cab, the first few requests are already waiting when a run starts.
class Demand {
public:
    /// With no number of cabs there are no requests.
    Demand(const Town& town, const PlaceOdds& odds, std::optional<std::size_t> cabs, std::uint64_t seed);

    /// From the next round on.
    void setCabs(std::size_t cabs, double now);

    /// Call it once a step, before `nextDue`.
    void advance(double now, std::int32_t minuteOfDay);
    /// The next request that is due by `now`. There never is one where fewer than two addresses are served.
    std::optional<Request> nextDue(double now);

    void persist(Archive& archive);

private:
    void planRound();

    const FleetSettings& m_settings;
    const PlaceOdds& m_odds;
    std::size_t m_perRound = 0;
    double m_roundS = 0;
    std::size_t m_rounds = 0;
    /// How far busy hours have put the rounds ahead of the fleet's time.
    double m_aheadS = 0;
    double m_advancedAt = 0;
    Random m_random;
    /// Latest first.
    std::vector<double> m_times;
};

} // namespace kerbside::runtime
