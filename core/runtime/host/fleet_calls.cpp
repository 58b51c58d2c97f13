// The C interface: starting, stepping and tracing a fleet.
#include "core/runtime/base/trace_row.h"
#include "core/runtime/host/handles.h"

using namespace kerbside;
using namespace kerbside::runtime;

namespace {

void writeNewSamples(KbFleet& host)
{
    if (host.write == nullptr) {
        return;
    }
    for (const Sample& sample : host.fleet->newSamples()) {
        host.row.clear();
        const Town& town = host.fleet->town();
        appendTraceRow(host.row, sample, host.fleet->nameOf(sample.vehicle).data(),
                       town.types[sample.type].name, town.frame);
        host.write(host.writeUser, host.row.data(), host.row.size());
    }
}

} // namespace

KbFleet* kb_fleet_create(const KbTown* town, KbFleetOptions options, KbError* error)
{
    if (town == nullptr || options.cabs < 0) {
        return refuse(error, town == nullptr ? "A fleet needs a town." : "The number of cabs is negative.");
    }
    std::string refusal;
    std::unique_ptr<Fleet> fleet = Fleet::create(
        town->town, {static_cast<std::size_t>(options.cabs), options.seed, !options.no_passengers}, refusal);
    return fleet ? new KbFleet(*town, std::move(fleet))
                 : refuse(error, "The fleet cannot start: " + refusal + ".");
}

void kb_fleet_free(KbFleet* fleet)
{
    delete fleet;
}

void kb_fleet_lend_loop(KbFleet* fleet, KbParallelLoop loop, void* user)
{
    fleet->fleet->careful()->lend({loop, user});
}

void kb_fleet_advance(KbFleet* fleet, double seconds)
{
    fleet->clock.add(seconds);
    while (fleet->clock.stepIfDue()) {
        writeNewSamples(*fleet);
    }
}

void kb_fleet_step(KbFleet* fleet)
{
    fleet->clock.step();
    writeNewSamples(*fleet);
}

double kb_fleet_time_s(const KbFleet* fleet)
{
    return fleet->fleet->time();
}

KbClock kb_fleet_clock(const KbFleet* fleet)
{
    const TownClock& clock = fleet->fleet->dispatch().quoter().clock();
    return {clock.secondsAt(fleet->fleet->time()), clock.rate};
}

bool kb_fleet_set_clock(KbFleet* fleet, KbClock clock)
{
    constexpr double dayS = 60.0 * minutesInDay;
    const bool isSound = std::isfinite(clock.time_of_day_s) && clock.rate >= 0 && clock.rate <= dayS;
    if (isSound) {
        fleet->fleet->dispatch().quoter().setClock(std::fmod(clock.time_of_day_s, dayS), clock.rate,
                                                   fleet->fleet->time());
    }
    return isSound;
}

void kb_fleet_trace(KbFleet* fleet, KbWrite write, void* user, bool graph_hash)
{
    fleet->write = write;
    fleet->writeUser = user;
    if (write == nullptr) {
        return;
    }
    fleet->row = graph_hash ? "# graphHash=" + fleet->fleet->town().graphHash + "\n" : "";
    fleet->row += traceHeader;
    write(user, fleet->row.data(), fleet->row.size());
    // Longer than any row, so that a step need not allocate.
    fleet->row.reserve(512);
    writeNewSamples(*fleet);
}
