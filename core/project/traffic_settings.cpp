#include "core/project/setting_groups.h"
#include "core/project/vehicle_types.h"

namespace kerbside::setting {

Specs trafficSettings()
{
    const char* const mix =
        "vehicle types with percentages that add up to 100 at most, such as van=20, bus=5";
    const auto isMix = [](std::string_view text) { return parseMix(text).has_value(); };
    return {
        checkedText(
            {"fleet.mix", "", "The percentage of the cabs that are of other vehicle types, such as van=25."},
            mix, isMix, FIELD(traffic.cabMix)),
        integer({"traffic.cars", "0", "How many cars there are that are not the firm's."}, "cars",
                {0, 100'000}, FIELD(traffic.cars)),
        checkedText({"traffic.mix", "",
                     "The percentage of those cars that are of other vehicle types, such as van=10."},
                    mix, isMix, FIELD(traffic.carMix)),
        number({"signals.cycleS", "60",
                "The length of a generated signal plan's cycle. A large junction may need more."},
               "s", {20, 300}, FIELD(signalPlans.cycleS)),
        flag({"signals.actuated", "false",
              "Generated signal plans answer to the traffic, and not to the clock."},
             FIELD(signalPlans.actuated)),
        checkedText(
            {"vehicles.types",
             "van: lengthM=5.4, widthM=2, wheelbaseM=3.2, accelerationMps2=1.6; "
             "bus: lengthM=9, widthM=2.4, wheelbaseM=4.4, turningRadiusM=6, accelerationMps2=1.2, "
             "brakingMps2=2.8, sidewaysMps2=1.8, topSpeedMph=50; patrol: accelerationMps2=3",
             "The vehicle types besides the cab. Each takes the cab's value for whatever it leaves out."},
            "types with semicolons between them, each a name of its own in letters, digits and hyphens, "
            "then a colon, then values in range such as lengthM=5.4, widthM=2",
            [](std::string_view text) { return parseVehicleTypes(text).has_value(); }, FIELD(vehicles.types)),
    };
}

} // namespace kerbside::setting
