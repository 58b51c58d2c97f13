#include "app/editor/runs/fleet_frame.h"

#include "core/stops/walks.h"

namespace kerbside::editor {

std::optional<RideStop> rideStopAt(const Bake& bake, PlaceId place)
{
    if (!place || !bake.stops->verdicts[place].stop) {
        return std::nullopt;
    }
    const Verdict& verdict = bake.stops->verdicts[place];
    const Stop& stop = verdict.stop.value();
    return RideStop{stop, walkPath(bake.level->places[place].pos, verdict.walkVia, stop.kerb)};
}

PlaceId nextStopOf(const Ride& ride, RideState state)
{
    return state == RideState::ToPickup || state == RideState::Waiting ? ride.from : ride.to;
}

bool brakes(const Sample& before, const Sample& after)
{
    constexpr double gentlestMps2 = 0.6;
    constexpr double standingMps = 0.15;
    const double slowingMps = std::abs(before.speedMps) - std::abs(after.speedMps);
    return slowingMps > gentlestMps2 * (after.t - before.t) ||
           (std::abs(after.speedMps) < standingMps && after.offsetM == 0);
}

} // namespace kerbside::editor
