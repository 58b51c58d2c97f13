#include "core/project/setting_groups.h"

namespace kerbside::setting {

Specs driverSettings()
{
    return {
        choice<DriverProfile>({"driver.profile", "careful", "Who drives the cabs."}, {"careful"},
                              FIELD(driver.profile)),
    };
}

} // namespace kerbside::setting
