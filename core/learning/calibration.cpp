#include "core/learning/calibration.h"

#include "core/base/text.h"
#include "core/format/json_writer.h"
#include "core/learning/acceleration_fit.h"
#include "core/learning/fault_signs.h"
#include "core/learning/steering_fit.h"
#include "core/project/setting_list.h"

#include <fmt/core.h>

namespace kerbside {
namespace {

/// Some 200 MB. Later samples are left out.
constexpr std::size_t mostSamples = 1'200'000;
/// A fitted driver that strays further than this from the log, noise and all, steers in some other way.
constexpr double poorFitM = 0.35;

struct NumberSpec {
    const char* key;
    const char* name;
    int decimals;
    /// What its estimate counts, in the singular and the plural.
    const char* oneCase;
    const char* cases;
};

DriverFinding findingOf(const NumberSpec& spec, const Estimate& estimate)
{
    using enum DriverFinding::Verdict;
    constexpr double widestRange = 1.3;
    const auto text = [&spec](double value) { return decimal(value, spec.decimals); };
    const std::string cases = counted(estimate.cases, spec.oneCase, spec.cases);
    const std::string advice = "To settle it, log for longer, at 5 Hz or more, and with yaw and speed.";
    if (!estimate.least) {
        return {spec.key, spec.name, CannotTell, "", fmt::format("The log has {}. {}", cases, advice)};
    }
    if (!estimate.most || *estimate.most > widestRange * *estimate.least) {
        return {spec.key, spec.name, Rough, text(estimate.value),
                fmt::format("Anything from {} {} fits the log's {}. {}", text(*estimate.least),
                            estimate.most ? "to " + text(*estimate.most) : "up", cases, advice)};
    }
    return {spec.key, spec.name, Found, text(estimate.value), "Fitted to " + cases + "."};
}

} // namespace

std::string verdictInWords(const DriverFinding& finding)
{
    using enum DriverFinding::Verdict;
    if (finding.verdict == NotSeen || finding.verdict == CannotTell) {
        return finding.verdict == NotSeen ? "Not seen" : "Cannot tell";
    }
    const std::string& unit = settingWithKey(finding.key)->unit;
    return unit.empty() ? "Faulty" : (finding.verdict == Rough ? "About " : "") + finding.value + " " + unit;
}

SettingValues Calibration::settings() const
{
    SettingValues values{{"driver.profile", "waypoint"}};
    for (const std::vector<DriverFinding>* findings : {&numbers, &faults}) {
        for (const DriverFinding& finding : *findings) {
            if (!finding.value.empty()) {
                values[finding.key] = finding.value;
            }
        }
    }
    return values;
}

Calibration calibrate(const std::shared_ptr<const Bake>& bake, const VehicleNames& names, Evidence evidence,
                      const PlayRun& play, const Progress& progress)
{
    Review review(bake, names, evidence);
    DrivenTracks log{*bake, evidence, Table<VehicleId, DrivenTrack>(names.size())};
    std::size_t count = 0;
    play([&](std::span<const Sample> samples) {
        if (count >= mostSamples) {
            return;
        }
        count += samples.size();
        review.add(samples);
        for (std::size_t index = 0; index < samples.size(); ++index) {
            const LaneReading& reading = review.readings()[index];
            log.tracks[samples[index].vehicle].push_back(
                {samples[index], reading.errorM, reading.turn, reading.alongM, reading.forward});
        }
    });
    review.finish();

    const SteeringFit steering = fitSteering(log, progress);
    Calibration result{.numbers = {findingOf({"driver.turnRateDegPerS", "Turn rate", 0, "bend", "bends"},
                                             steering.turnRateDegPerS),
                                   findingOf({"driver.accelerationMps2", "Acceleration", 2, "burst of speed",
                                              "bursts of speed"},
                                             fitAcceleration(log)),
                                   findingOf({"driver.acceptRadiusM", "Accept radius", 2, "bend", "bends"},
                                             steering.acceptRadiusM)},
                       .faults = findFaults(log, review.incidents())};
    if (steering.errorM > 0) {
        result.notes.push_back(fmt::format(
            "In a typical bend the fitted driver keeps within {:.2f} m of the log, with the log's own "
            "noise.{}",
            steering.errorM,
            steering.errorM > poorFitM ? " That is a poor fit, so the game probably steers in some other way."
                                       : ""));
    }
    result.notes.emplace_back(
        "No log tells the gate distance, the snap radius or the probe's size. Set those "
        "from the game's code.");
    if (count >= mostSamples) {
        result.notes.push_back(
            fmt::format("Only the first {:.0f} s of the log were used.", review.seconds()));
    }
    return result;
}

} // namespace kerbside
