#include "core/fleet/drivers.h"

#include "core/fleet/careful_drivers.h"
#include "core/follower/game_drivers.h"

namespace kerbside {

Start cleanStart(const Graph& graph, LanePoint spot)
{
    const Waypoint point = graph.edges[spot.edge].lane.at(spot.alongM);
    return {spot, {point.pos.xy(), direction(point.heading)}};
}

std::unique_ptr<Drivers> makeDrivers(const Bake& bake, std::span<const Start> starts, std::uint64_t seed,
                                     std::shared_ptr<const ConflictMap> conflicts)
{
    if (bake.settings.driver.profile != DriverProfile::Careful) {
        return makeGameDrivers(bake, starts, seed);
    }
    return makeCarefulDrivers(bake, starts, seed, std::move(conflicts));
}

} // namespace kerbside
