// The places at which the buses of `fleet.buses` call.
#pragma once

#include "core/stops/stops.h"

namespace kerbside {

/// The places in `names`, which is `fleet.busRoute`, or a round of the served landmarks where that is empty.
/// Throws InputError for a name that is not one served place, or a route of under two.
std::vector<PlaceId> listedRoute(const Level& level, const Stops& stops, const std::string& names);

} // namespace kerbside
