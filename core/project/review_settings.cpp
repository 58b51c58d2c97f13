#include "core/project/setting_groups.h"

namespace kerbside::setting {
namespace {

Specs logSettings()
{
    return {
        mapping({"log.columns", "", "Says what a log's columns hold, such as Clock=t; Car=vehicle; Rot=yaw."},
                FIELD(log.columns)),
        choice<ImportFrame>(
            {"log.frame", "auto", "The axes of a log's positions. With auto they are the level's."},
            {"auto", "degrees", "metres", "unreal", "godot", "unity"}, FIELD(log.frame)),
        number({"log.unitM", "0", "The length of one unit of a log's positions. 0 keeps the frame's own."},
               "m", {0, 1000}, FIELD(log.unitM)),
        choice<LogTimeUnit>({"log.timeUnit", "s", "The unit of a log's times."}, {"s", "ms"},
                            FIELD(log.timeUnit)),
        choice<LogSpeedUnit>(
            {"log.speedUnit", "mps",
             "The unit of a log's speeds. With units they are in its own unit of length a second."},
            {"mps", "units", "kph", "mph"}, FIELD(log.speedUnit)),
        choice<LogYawUnit>(
            {"log.yawUnit", "degrees",
             "A log's yaw: as its engine gives it, in degrees or radians, or in degrees clockwise "
             "from north."},
            {"degrees", "radians", "compass"}, FIELD(log.yawUnit)),
        shortText({"log.marker", "KERBSIDE", "The text that comes before each row in an engine's own log."},
                  FIELD(log.marker)),
        choice<LogAlign>(
            {"log.align", "off",
             "With auto, a log whose origin, rotation or scale differs from the level's is lined "
             "up with the roads."},
            {"off", "auto"}, FIELD(log.align)),
    };
}

} // namespace

Specs reviewSettings()
{
    Specs specs{
        number({"trace.everyS", "0.1", "The time between the samples that are reviewed and traced."}, "s",
               {0.001, 60}, FIELD(review.traceEveryS)),
        number({"review.offLaneM", "3", "The lane error at which a vehicle counts as off its lane."}, "m",
               {0.01, 100}, FIELD(review.offLaneM)),
        number({"review.offLaneS", "1", "How long it must stay off its lane to be an incident."}, "s",
               {0, 600}, FIELD(review.offLaneS)),
        number({"review.orbitTurns", "2", "How many tight circles, away from any lane's own, make an orbit."},
               "turns", {1, 100}, FIELD(review.orbitTurns)),
        number({"review.skipM", "20", "How much road a vehicle must miss out for a skip."}, "m", {5, 10'000},
               FIELD(review.skipM)),
        number({"review.stallS", "20", "How long a vehicle must stand with nobody to wait for."}, "s",
               {1, 3600}, FIELD(review.stallS)),
        number({"review.deadlockS", "30", "How long vehicles must wait on each other."}, "s", {1, 3600},
               FIELD(review.deadlockS)),
        number(
            {"review.starvedS", "60", "How long a vehicle must wait for its turn while others get theirs."},
            "s", {1, 3600}, FIELD(review.starvedS)),
        number({"review.herdPercent", "60", "The share of the fleet that makes a herd."}, "%", {50, 100},
               FIELD(review.herdPercent)),
        number({"review.heightM", "1", "How far above or below its lane a vehicle has climbed or fallen."},
               "m", {0.05, 100}, FIELD(review.heightM)),
        number({"review.pitchDeg", "20",
                "How much more steeply than its lane a vehicle must rise to be climbing."},
               "degrees", {1, 90}, FIELD(review.pitchDeg)),
        number({"review.sidewaysDeg", "45", "The angle between heading and travel that counts as sideways."},
               "degrees", {5, 90}, FIELD(review.sidewaysDeg)),
        number({"review.sidewaysS", "1", "How long a vehicle must drive sideways."}, "s", {0, 600},
               FIELD(review.sidewaysS)),
        number({"review.overlapM", "0.25", "How deeply two vehicles' bodies must overlap."}, "m", {0, 10},
               FIELD(review.overlapM)),
        number({"review.wrongWayS", "3", "How long a vehicle must drive the wrong way or on the wrong side."},
               "s", {0, 600}, FIELD(review.wrongWayS)),
        number({"review.speedingPercent", "20", "How far over its lane's speed a vehicle is speeding."}, "%",
               {0, 1000}, FIELD(review.speedingPercent)),
        number({"review.speedingS", "2", "How long it must be speeding."}, "s", {0, 600},
               FIELD(review.speedingS)),
        number({"review.collisionM", "0.25", "How deeply a body must enter an obstacle or a building."}, "m",
               {0, 10}, FIELD(review.collisionM)),
        number({"review.harshBrakingMps2", "3", "The braking that a passenger finds harsh."}, "m/s²",
               {0.1, 100}, FIELD(review.harshBrakingMps2)),
        number({"review.lurchMps2", "3.5", "The sideways acceleration that a passenger feels as a lurch."},
               "m/s²", {0.1, 100}, FIELD(review.lurchMps2)),
        number({"review.bumpMps2", "3", "The acceleration up or down that a passenger feels as a bump."},
               "m/s²", {0.1, 100}, FIELD(review.bumpMps2)),
    };
    const Specs logs = logSettings();
    specs.insert(specs.end(), logs.begin(), logs.end());
    return specs;
}

} // namespace kerbside::setting
