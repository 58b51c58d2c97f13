#include "core/fleet/start_fleet.h"

#include "core/base/input_error.h"
#include "core/follower/game_drivers.h"

namespace kerbside {

std::unique_ptr<runtime::Fleet> startFleet(const Bake& bake, std::shared_ptr<const runtime::Town> town,
                                           FleetPlan plan)
{
    runtime::FleetOptions options{.cabs = plan.cabs, .seed = plan.seed};
    if (bake.settings.driver.profile != DriverProfile::Careful) {
        options.otherDrivers = [&bake](std::span<const Start> starts, std::uint64_t seed) {
            return makeGameDrivers(bake, starts, seed);
        };
    }
    std::string refusal;
    auto fleet = runtime::Fleet::create(std::move(town), options, refusal);
    if (!fleet) {
        throw InputError(bake.level->source, "", refusal);
    }
    return fleet;
}

} // namespace kerbside
