#include "core/fleet/make_drivers.h"

#include "core/careful/careful_drivers.h"
#include "core/follower/game_drivers.h"

namespace kerbside {

std::unique_ptr<Drivers> makeDrivers(const Bake& bake, std::span<const Start> starts, std::uint64_t seed,
                                     std::shared_ptr<const ConflictMap> conflicts)
{
    if (bake.settings.driver.profile != DriverProfile::Careful) {
        return makeGameDrivers(bake, starts, seed);
    }
    return makeCarefulDrivers(bake, starts, seed, std::move(conflicts));
}

} // namespace kerbside
