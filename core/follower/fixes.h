// Which of its seven fixes the game's driver has, once the profile has settled those left on auto.
#pragma once

#include "core/project/run_settings.h"

namespace kerbside {

struct Fixes {
    explicit Fixes(const DriverSettings& driver)
        : startEdge(has(driver, driver.startEdge)), rerouteAtJunction(has(driver, driver.rerouteAtJunction)),
          advance(driver.advance == AdvanceFix::Auto ? has(driver, DriverFix::Auto)
                                                     : driver.advance != AdvanceFix::Off),
          gate(driver.advance != AdvanceFix::Ungated), snapRadius(has(driver, driver.snapRadius)),
          groundOnRoute(has(driver, driver.groundOnRoute)),
          groundIgnoresVehicles(has(driver, driver.groundIgnoresVehicles)),
          probeClear(has(driver, driver.probeClear))
    {
    }

    static bool has(const DriverSettings& driver, DriverFix fix)
    {
        return fix == DriverFix::Auto ? driver.profile != DriverProfile::Naive : fix == DriverFix::On;
    }

    bool startEdge;
    bool rerouteAtJunction;
    bool advance;
    bool gate;
    bool snapRadius;
    bool groundOnRoute;
    bool groundIgnoresVehicles;
    bool probeClear;
};

} // namespace kerbside
