#include "core/project/setting_groups.h"

namespace kerbside::setting {
namespace {

SettingSpec fix(std::string key, std::string help, const Field<DriverFix>& field)
{
    return choice<DriverFix>({std::move(key), "auto", std::move(help)}, {"auto", "on", "off"}, field);
}

} // namespace

Specs driverSettings()
{
    return {
        choice<DriverProfile>({"driver.profile", "careful",
                               "Who drives: Kerbside's careful driver, or the game's driver with every fix "
                               "(waypoint) or none (naive). A fix left on auto follows this."},
                              {"careful", "waypoint", "naive"}, FIELD(driver.profile)),
        number({"driver.turnRateDegPerS", "70", "How fast the game's driver can change its heading."},
               "degrees/s", {1, 720}, FIELD(driver.turnRateDegPerS)),
        number({"driver.accelerationMps2", "2", "How fast the game's driver gathers speed."}, "m/s²",
               {0.1, 50}, FIELD(driver.accelerationMps2)),
        number({"driver.acceptRadiusM", "2.6", "How near a waypoint counts as having reached it."}, "m",
               {0.1, 50}, FIELD(driver.acceptRadiusM)),
        number({"driver.gateM", "10", "How near a waypoint must be to be given up once it is behind."}, "m",
               {0.1, 1000}, FIELD(driver.gateM)),
        number({"driver.snapRadiusM", "6",
                "How near a waypoint must be, and how near the start of a new road, to be snapped to."},
               "m", {0, 1000}, FIELD(driver.snapRadiusM)),
        fix("driver.startEdge", "Fix: each vehicle is told which edge it starts on.",
            FIELD(driver.startEdge)),
        fix("driver.rerouteAtJunction", "Fix: a new route takes over only on reaching a junction.",
            FIELD(driver.rerouteAtJunction)),
        choice<AdvanceFix>(
            {"driver.advance", "auto",
             "Fix: also advance once past a waypoint, within the gate distance unless ungated."},
            {"auto", "on", "off", "ungated"}, FIELD(driver.advance)),
        fix("driver.snapRadius", "Fix: snap to a new road only within the snap radius.",
            FIELD(driver.snapRadius)),
        fix("driver.groundOnRoute", "Fix: the ground trace is anchored on the route, not on the vehicle.",
            FIELD(driver.groundOnRoute)),
        fix("driver.groundIgnoresVehicles", "Fix: the ground trace ignores other vehicles.",
            FIELD(driver.groundIgnoresVehicles)),
        fix("driver.probeClear", "Fix: the obstacle probe is held clear of the road and aimed by yaw alone.",
            FIELD(driver.probeClear)),
    };
}

} // namespace kerbside::setting
