#include "core/fleet/same_run.h"

#include <algorithm>

namespace kerbside {

bool vehiclesDriveTheSame(const Bake& before, const Bake& after)
{
    // The groups that no vehicle reads are listed, so that a new group is compared until it is named here.
    Settings settings = before.settings;
    settings.stops = after.settings.stops;
    settings.fare = after.settings.fare;
    settings.log = after.settings.log;
    settings.review = after.settings.review;
    settings.exports = after.settings.exports;
    settings.satnav = after.settings.satnav;
    return before.level == after.level && before.graph == after.graph && settings == after.settings;
}

bool fleetRunsTheSame(const Bake& before, const Bake& after)
{
    // Passengers ask for each class that there is, and then wait for a cab of that class.
    const bool sameClasses = std::ranges::equal(before.settings.fare.classes, after.settings.fare.classes, {},
                                                &WrittenClass::name, &WrittenClass::name);
    return sameClasses && vehiclesDriveTheSame(before, after) && before.stops == after.stops &&
           before.services == after.services &&
           before.settings.review.traceEveryS == after.settings.review.traceEveryS;
}

} // namespace kerbside
