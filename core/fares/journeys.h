// The journeys that fares are judged on, routed once so that any tariff can be priced over them.
#pragma once

#include "core/project/fare_settings.h"
#include "core/routing/routing.h"
#include "core/stops/stops.h"

#include <string>
#include <vector>

namespace kerbside {

struct Journey {
    PlaceId from;
    PlaceId to;
    Travel travel;
};

/// Every ordered pair of `places`.
struct Journeys {
    /// False where all addresses were asked for, or where under two landmarks are served.
    bool ofLandmarks = true;
    /// How many served places there were to choose from.
    std::size_t available = 0;
    std::vector<PlaceId> places;
    std::vector<Journey> all;

    bool sampled() const { return places.size() < available; }
    /// "182 journeys between all 14 served landmarks".
    std::string describe() const;
};

/// Takes up to 40 landmarks, or 40 addresses where under two landmarks are served, or 1,000 addresses for
/// `Pairs::All`. A sample is the places whose ids hash lowest, so it barely changes as a town grows.
Journeys routeJourneys(const Level& level, const Graph& graph, const Routing& routing, const Stops& stops,
                       Pairs pairs, const Progress& progress = {});

} // namespace kerbside
