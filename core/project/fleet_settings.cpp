#include "core/project/setting_groups.h"

namespace kerbside::setting {

namespace {

std::optional<double> secondsOfDay(std::string_view text)
{
    const std::optional<std::int32_t> minute = parseTimeOfDay(text);
    return minute ? std::optional(60.0 * (*minute % minutesInDay)) : std::nullopt;
}

std::string clockText(double seconds)
{
    return timeOfDayText(TownClock{seconds}.minuteAt(0));
}

} // namespace

Specs fleetSettings()
{
    return {
        number({"fleet.stepS", "0.05", "The simulation's time step."}, "s", {0.001, 1}, FIELD(fleet.stepS)),
        optionalNumber({"fleet.requestsPerHour", "none",
                        "The town's demand: its mean number of requests in an hour of driving."},
                       "requests", {0, 100'000}, FIELD(fleet.requestsPerHour)),
        number({"fleet.requestsPerCabHour", "6",
                "The requests in an hour for each cab, where fleet.requestsPerHour is not set."},
               "requests", {0, 3600}, FIELD(fleet.requestsPerCabHour)),
        parsed<std::vector<double>>(
            {"fleet.dayProfile", "",
             "How busy each hour of the town's day is against the others, from midnight on. If empty, all "
             "are alike."},
            "24 numbers with commas between them, none negative and not all zero", parseDayProfile,
            dayProfileText, FIELD(fleet.dayProfile)),
        optionalNumber(
            {"fleet.patienceS", "none", "A passenger whose cab has not come in this time gives up."}, "s",
            {1, 86'400}, FIELD(fleet.patienceS)),
        parsed<double>({"clock.start", "12:00", "The town's time of day when a fleet starts."},
                       "a time of day such as 07:30", secondsOfDay, clockText, FIELD(fleet.clock.startS)),
        number({"clock.rate", "1",
                "The seconds of the town's day that pass in each second of driving. At 60, a day takes 24 "
                "minutes."},
               "times", {0, 86'400}, FIELD(fleet.clock.rate)),
        number({"fleet.landmarkPercent", "30",
                "The least share of pickups and drop-offs that are at landmarks, where there are any."},
               "%", {0, 99}, FIELD(fleet.landmarkPercent)),
        number({"fleet.boardingS", "5", "How long a passenger takes to get in or out."}, "s", {0, 600},
               FIELD(fleet.boardingS)),
        number({"fleet.gapM", "2", "The gap that a cab leaves to a stopped one ahead."}, "m", {0.5, 20},
               FIELD(fleet.gapM)),
        number({"fleet.headwayS", "1", "The time that a cab stays behind a moving one."}, "s", {0.1, 10},
               FIELD(fleet.headwayS)),
        choice<Idling>({"fleet.idle", "ranks",
                        "What a cab with no job does: cruise, or wait at a rank where one is free."},
                       {"cruise", "ranks"}, FIELD(fleet.idling)),
        integer({"fleet.buses", "0", "How many buses work fleet.busRoute, besides those of drawn routes."},
                "buses", {0, 1000}, FIELD(fleet.buses)),
        longText({"fleet.busRoute", "",
                  "The places that those buses call at, with semicolons between them. If empty, a round of "
                  "landmarks."},
                 FIELD(fleet.busRoute)),
        integer({"fleet.patrols", "0", "How many patrol cars tour the town."}, "cars", {0, 1000},
                FIELD(fleet.patrols)),
        integer({"fleet.decisionsPerTick", "4", "How many vehicles may be given a route in one tick."},
                "vehicles", {1, 100'000}, FIELD(fleet.decisionsPerTick)),
        number({"fleet.adviceEveryS", "5", "How often each idle vehicle is advised where to go."}, "s",
               {0.05, 600}, FIELD(fleet.adviceEveryS)),
        number({"probe.radiusM", "0.7", "The radius of the sphere with which a vehicle looks for obstacles."},
               "m", {0.05, 5}, FIELD(probe.radiusM)),
        number({"probe.heightM", "1.2", "The height of that sphere's centre above the road."}, "m", {0, 10},
               FIELD(probe.heightM)),
        number({"probe.swerveM", "1.75",
                "The furthest that a vehicle swerves from its lane, where the road has room."},
               "m", {0, 10}, FIELD(probe.swerveM)),
    };
}

} // namespace kerbside::setting
