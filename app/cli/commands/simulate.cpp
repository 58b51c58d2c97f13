// `simulate`: runs a fleet and reviews it.
#include "app/cli/findings.h"
#include "app/cli/invocation.h"
#include "app/cli/terminal.h"
#include "app/storage/run/run_file.h"
#include "app/storage/safe_file.h"
#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/fleet/simulation.h"
#include "core/format/json_writer.h"
#include "core/review/review.h"
#include "core/run/stored_sample.h"
#include "core/run/trace_csv.h"
#include "core/vehicles/services.h"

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
    std::size_t buses = 0;
    for (const BusLine& line : bake.services->lines) {
        buses += line.fault.empty() ? line.buses : 0;
    }
    if (buses > 0) {
        vehicles.push_back(counted(buses, "bus", "buses"));
    }
    if (fleet.patrols > 0) {
        vehicles.push_back(counted(static_cast<std::size_t>(fleet.patrols), "patrol car"));
    }
    if (const std::int64_t cars = bake.settings.traffic.cars; cars > 0) {
        vehicles.push_back(counted(static_cast<std::size_t>(cars), "other car"));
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

/// Steps until there are enough samples to be worth another thread's while. Gives none once the run is over.
std::vector<Sample> nextSamples(Simulation& simulation, double untilS)
{
    // The review is quickest with several samples of each vehicle.
    const std::size_t enough = std::max<std::size_t>(2000, 10 * simulation.vehicleCount());
    while (simulation.time() < untilS && simulation.samplesWaiting() < enough) {
        simulation.step();
    }
    return simulation.takeSamples();
}

/// The review of a run, and the files that are asked for.
class RunOutputs {
public:
    RunOutputs(const Invocation& invocation, const std::shared_ptr<const Bake>& bake,
               const Simulation& simulation)
        : m_frame(bake->level->frame), m_types(vehicleTypes(bake->settings)),
          m_review(bake, simulation.names())
    {
        if (const std::optional<std::string> path = invocation.value("trace")) {
            m_trace.emplace(QString::fromStdString(*path));
            m_trace->write(traceHeader);
        }
        if (const std::optional<std::string> path = invocation.value("signals")) {
            m_signalFile.emplace(QString::fromStdString(*path));
        }
        if (const std::optional<std::string> path = invocation.value("output")) {
            m_recorder.emplace(QString::fromStdString(*path), *bake, factsOf(simulation, *path));
        }
    }

    /// Copies what `add` needs, so that the simulation can then go on beside it.
    void catchUp(const Simulation& simulation)
    {
        const auto changes = std::span(simulation.signalChanges()).subspan(m_signals.size());
        m_signals.insert(m_signals.end(), changes.begin(), changes.end());
        m_review.addSignals(changes);
        m_review.addNames(simulation.names());
        if (m_recorder) {
            m_rides = simulation.rides();
        }
    }

    void add(std::vector<Sample> samples)
    {
        if (m_trace) {
            m_trace->write(traceRows(samples, m_frame, m_review.names(), m_types));
        }
        samples = asStored(std::move(samples));
        m_review.add(samples);
        if (m_recorder) {
            m_recorder->add(samples, tables());
        }
    }

    const Review& finish()
    {
        m_review.finish();
        if (m_recorder) {
            m_recorder->finish(tables());
        }
        if (m_trace) {
            m_trace->commit();
        }
        if (m_signalFile) {
            m_signalFile->write(std::string(signalsHeader) + signalRows(m_signals));
            m_signalFile->commit();
        }
        return m_review;
    }

private:
    RunTables tables() const { return {m_rides, m_review.incidents(), m_signals, &m_review.names()}; }

    Frame m_frame;
    VehicleTypes m_types;
    Review m_review;
    Table<RideId, Ride> m_rides;
    std::vector<SignalChange> m_signals;
    std::optional<SafeFile> m_trace;
    std::optional<SafeFile> m_signalFile;
    std::optional<RunRecorder> m_recorder;
};

Exit runSimulate(const Invocation& invocation)
{
    constexpr double longestS = 30 * 24 * 3600;
    const FleetPlan plan{.cabs = invocation.wholeNumber("cabs", 10, 1, 100'000),
                         .seed =
                             invocation.wholeNumber("seed", 1, 0, std::numeric_limits<std::uint64_t>::max())};
    const double seconds = invocation.number("seconds", 600, 0, longestS);
    const std::shared_ptr<const Bake> bake = invocation.bakeToDrive();
    invocation.guardOutputs(*bake, {"output", "trace", "signals"});
    Simulation simulation(bake, plan);
    if (bake->stops->served < 2) {
        printMessage("fewer than two addresses are served, so the cabs cruise and no rides are requested");
    }
    for (const BusLine& line : bake->services->lines) {
        if (!line.fault.empty()) {
            printMessage(fmt::format("bus route {} does not run, because {}", line.name, line.fault));
        }
    }
    RunOutputs outputs(invocation, bake, simulation);
    const double untilS = seconds - bake->settings.fleet.stepS / 2;
    // Each batch of samples is reviewed and written while the next is driven.
    for (std::vector<Sample> next = simulation.takeSamples(); !next.empty();) {
        std::vector<Sample> samples = std::exchange(next, {});
        outputs.catchUp(simulation);
        sideBySide([&] { next = nextSamples(simulation, untilS); }, [&] { outputs.add(std::move(samples)); });
    }
    outputs.catchUp(simulation);
    const Review& review = outputs.finish();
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
             {{"trace"}, "CSV", "Write every cab's position to this file, each trace.everyS seconds."},
             {{"signals"},
              "CSV",
              "Write each signalled turn's light to this file, at the start and at each change."}},
            runSimulate};
}

} // namespace kerbside::cli
