// `simulate`: runs a fleet and reviews it.
#include "app/cli/findings.h"
#include "app/cli/invocation.h"
#include "app/cli/terminal.h"
#include "app/storage/run/run_file.h"
#include "app/storage/safe_file.h"
#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/editing/generated_places.h"
#include "core/fleet/simulation.h"
#include "core/format/json_writer.h"
#include "core/review/review.h"
#include "core/run/stored_sample.h"
#include "core/run/trace_csv.h"

#include <fmt/core.h>

#include <algorithm>
#include <limits>
#include <utility>

namespace kerbside::cli {
namespace {

using Laps = std::vector<std::pair<VehicleId, double>>;

/// Of the vehicles that are on a road with a section.
Laps lapsOf(const Simulation& simulation)
{
    Laps all;
    for (const VehicleId vehicle : simulation.names().ids()) {
        if (const std::optional<double> laps = simulation.laps(vehicle)) {
            all.emplace_back(vehicle, *laps);
        }
    }
    return all;
}

std::string runJson(const Bake& bake, const Simulation& simulation, const Review& review)
{
    JsonWriter json(bake.level->frame);
    json.beginObject()
        .key("vehicles")
        .integer(simulation.vehicleCount())
        .key("seconds")
        .number(simulation.time());
    json.key("ridesRequested").integer(simulation.rides().size());
    json.key("ridesCompleted").integer(simulation.ridesCompleted());
    writeFindings(json, bake, review);
    writeRides(json, bake, simulation.rides(), simulation.names());
    json.key("progress").beginArray();
    for (const auto& [vehicle, laps] : lapsOf(simulation)) {
        json.beginObject().key("vehicle").text(simulation.names()[vehicle]).key("laps").number(laps).end();
    }
    return json.end().end().finish();
}

void printRun(const Bake& bake, const Simulation& simulation, const Review& review)
{
    const FleetSettings& fleet = bake.settings.fleet;
    std::vector<std::string> vehicles{counted(simulation.cabCount(), "cab")};
    if (fleet.buses > 0) {
        vehicles.push_back(counted(static_cast<std::size_t>(fleet.buses), "bus", "buses"));
    }
    if (fleet.patrols > 0) {
        vehicles.push_back(counted(static_cast<std::size_t>(fleet.patrols), "patrol car"));
    }
    printLine(fmt::format("Fleet    {} for {} s", joined(vehicles, ", "), decimal(simulation.time(), 3)));
    if (const Laps laps = lapsOf(simulation); !laps.empty()) {
        const auto [last, first] = std::ranges::minmax(laps, {}, &Laps::value_type::second);
        printLine(fmt::format("Laps     {} leads on {:.2f}, and {} is last on {:.2f}",
                              simulation.names()[first.first], first.second, simulation.names()[last.first],
                              last.second));
    }
    printRides(bake, simulation.rides());
    printFindings(bake, review);
}

/// A level with no addresses is worked between generated ones.
std::shared_ptr<const Bake> townToWork(const Invocation& invocation)
{
    std::shared_ptr<const Bake> town = invocation.bakeInput();
    if (town->addressCount() == 0) {
        Project project = invocation.project();
        if (const std::size_t count = generatePlaces(project, *town); count > 0) {
            printMessage(fmt::format(
                "the level has no addresses, so rides run between {} generated along its streets", count));
            town = bake(town->source, project, town.get());
        }
    }
    return town;
}

/// Steps until there are enough samples to be worth another thread's while. Gives none once the run is over.
std::vector<Sample> nextSamples(Simulation& simulation, double untilS)
{
    constexpr std::size_t enough = 8000;
    while (simulation.time() < untilS && simulation.samplesWaiting() < enough) {
        simulation.step();
    }
    return simulation.takeSamples();
}

Exit runSimulate(const Invocation& invocation)
{
    constexpr double longestS = 30 * 24 * 3600;
    const FleetPlan plan{.cabs = invocation.wholeNumber("cabs", 10, 1, 100'000),
                         .seed =
                             invocation.wholeNumber("seed", 1, 0, std::numeric_limits<std::uint64_t>::max())};
    const double seconds = invocation.number("seconds", 600, 0, longestS);
    const std::shared_ptr<const Bake> bake = townToWork(invocation);
    invocation.guardOutputs(*bake, {"output", "trace"});
    Simulation simulation(bake, plan);
    if (bake->stops->served < 2) {
        printMessage("fewer than two addresses are served, so the cabs cruise and no rides are requested");
    }
    std::optional<SafeFile> trace;
    if (invocation.value("trace")) {
        trace.emplace(QString::fromStdString(invocation.required("trace")));
        trace->write(traceHeader);
    }
    std::optional<RunRecorder> recorder;
    if (const std::optional<std::string> path = invocation.value("output")) {
        recorder.emplace(QString::fromStdString(*path), *bake, factsOf(simulation, *path));
    }
    Review review(bake, simulation.names());
    const double untilS = seconds - bake->settings.fleet.stepS / 2;
    // Each batch of samples is reviewed and written while the next is driven.
    for (std::vector<Sample> next = simulation.takeSamples(); !next.empty();) {
        const std::vector<Sample> samples = std::exchange(next, {});
        const Table<RideId, Ride> rides = recorder ? simulation.rides() : Table<RideId, Ride>();
        sideBySide([&] { next = nextSamples(simulation, untilS); },
                   [&] {
                       review.add(asStored(samples));
                       if (recorder) {
                           recorder->add(samples, {rides, review.incidents()});
                       }
                       if (trace) {
                           trace->write(traceRows(samples, bake->level->frame, review.names()));
                       }
                   });
    }
    review.finish();
    if (recorder) {
        recorder->finish({simulation.rides(), review.incidents()});
    }
    if (trace) {
        trace->commit();
    }
    if (invocation.wantsJson()) {
        print(runJson(*bake, simulation, review));
    } else {
        printRun(*bake, simulation, review);
    }
    return Exit::Done;
}

} // namespace

Command simulateCommand()
{
    return {"simulate",
            "Runs a fleet of cabs and prints its rides, lane error and incidents.",
            {{{"cabs"}, "N", "How many cabs. The default is 10."},
             {{"seconds"}, "S", "How long to run, in simulated seconds. The default is 600."},
             {{"seed"}, "K", "The same seed gives the same run. The default is 1."},
             {{"output", "o"}, "RUN", "Record the run to this file, which the editor opens (*.kerbrun)."},
             {{"trace"}, "CSV", "Write every cab's position to this file, each trace.everyS seconds."}},
            runSimulate};
}

} // namespace kerbside::cli
