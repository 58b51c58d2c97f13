// Quickest routes between spots on lanes.
#pragma once

#include "core/runtime/routing/search.h"

#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace kerbside {

struct Route {
    LanePoint from;
    LanePoint to;
    /// The first edge and the last are driven in part. They are the same edge twice when going round.
    std::vector<EdgeId> edges;
    /// One between each edge and the next.
    std::vector<Move> moves;
    Travel travel;
};

/// Holds scratch memory, so keep one for many queries and one for each thread.
class Router {
public:
    Router(const LaneNetwork& network, const Routing& routing);

    /// Spends a few searches of the whole town now, so that each later `route` searches less of it.
    void prepareForMany();

    /// The same, with beacons that were made earlier.
    void useBeacons(std::shared_ptr<const Beacons> beacons) { m_beacons = std::move(beacons); }

    /// As `Search::bar`, for `route` and `findRoute`.
    void bar(std::span<const std::uint8_t> moves, std::span<const std::uint8_t> more = {})
    {
        m_search.bar(moves, more);
    }

    /// `history` is the state of a vehicle already under way on `from`'s edge, where it is known. `tolls`,
    /// where given, is an extra cost for leaving each edge, which the route's travel then includes.
    std::optional<Route> route(LanePoint from, LanePoint to, StateId history = {},
                               std::span<const Cost> tolls = {});

    /// The same into the caller's route, and false where there is none.
    bool findRoute(Route& route, LanePoint from, LanePoint to, StateId history = {},
                   std::span<const Cost> tolls = {});
    /// False only where no route is that quick, whichever moves are barred. It is far cheaper than a route.
    bool mayArriveWithin(LanePoint from, LanePoint to, double seconds);
    /// As `Search::work`.
    std::uint64_t work() const { return m_search.work(); }
    /// One with room for any route, so that `findRoute` never allocates.
    Route roomyRoute() const;

    /// The travel from one spot to each of many, at the price of one search.
    std::vector<std::optional<Travel>> travel(LanePoint from, std::span<const LanePoint> destinations);

private:
    const LaneNetwork& m_network;
    const Routing& m_routing;
    Search m_search;
    std::shared_ptr<const Beacons> m_beacons;
};

/// The points along a route's lanes and turns.
std::vector<Vec3> routePath(const LaneNetwork& network, const Route& route);

} // namespace kerbside
