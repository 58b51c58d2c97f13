// `calibrate`: fits the game's driver to a game's log.
#include "app/cli/run_input.h"
#include "app/cli/terminal.h"
#include "core/base/units.h"
#include "core/format/json_writer.h"
#include "core/learning/calibration.h"

#include <fmt/core.h>

namespace kerbside::cli {
namespace {

void writeFindings(JsonWriter& json, const std::vector<DriverFinding>& findings)
{
    constexpr std::array verdicts{"found", "rough", "not-seen", "cannot-tell"};
    json.beginArray();
    for (const DriverFinding& finding : findings) {
        json.beginObject().key("setting").text(finding.key);
        json.key("verdict").text(verdicts.at(static_cast<std::size_t>(finding.verdict)));
        json.key("reason").text(finding.reason).end();
    }
    json.end();
}

std::string calibrationJson(const Calibration& calibration, Frame frame)
{
    JsonWriter json(frame);
    json.beginObject().key("settings").beginObject();
    for (const auto& [key, value] : calibration.settings()) {
        const std::optional<double> number = parseNumber(value);
        number ? json.key(key).number(*number) : json.key(key).text(value);
    }
    writeFindings(json.end().key("numbers"), calibration.numbers);
    writeFindings(json.key("faults"), calibration.faults);
    json.key("notes").beginArray();
    for (const std::string& note : calibration.notes) {
        json.text(note);
    }
    return json.end().end().finish();
}

void printCalibration(const Calibration& calibration)
{
    for (const std::vector<DriverFinding>* findings : {&calibration.numbers, &calibration.faults}) {
        for (const DriverFinding& finding : *findings) {
            printLine(fmt::format("{:<26} {:<20} {}", finding.name, verdictInWords(finding), finding.reason));
        }
        printLine();
    }
    for (const std::string& note : calibration.notes) {
        printLine(note);
    }
    std::string options;
    for (const auto& [key, value] : calibration.settings()) {
        options += fmt::format(" --set {}={}", key, value);
    }
    printLine("To drive as this game does, give simulate or stress:");
    printLine(" " + options);
}

Exit runCalibrate(const Invocation& invocation)
{
    invocation.required("run");
    const RunInput run(invocation, invocation.bakeInput());
    const Calibration calibration = calibrate(run.bake, run.facts.names, run.facts.evidence, run.play);
    if (invocation.wantsJson()) {
        print(calibrationJson(calibration, run.bake->level->frame));
    } else {
        printCalibration(calibration);
    }
    return Exit::Done;
}

} // namespace

Command calibrateCommand()
{
    return {"calibrate",
            "Finds the driver settings that best explain a game's log.",
            {{{"run"}, "LOG", "A game's log or a run file, as review takes them."}},
            runCalibrate};
}

} // namespace kerbside::cli
