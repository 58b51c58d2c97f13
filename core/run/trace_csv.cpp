#include "core/run/trace_csv.h"

#include "core/format/quoting.h"

namespace kerbside {
namespace {

/// A name from a game's log may hold anything.
std::string nameCell(const std::string& name)
{
    const bool plain =
        name.find_first_of(",\"\n\r\t;") == std::string::npos && name.find_first_of("=+-@ ") != 0;
    return plain ? name : csvText(name);
}

} // namespace

std::string signalRows(std::span<const SignalChange> changes)
{
    std::string rows;
    for (const SignalChange& change : changes) {
        appendDecimal(rows, change.t, 4);
        rows.append(",")
            .append(std::to_string(change.turn.index()))
            .append(",")
            .append(lightName(change.light)) += '\n';
    }
    return rows;
}

std::string traceRows(std::span<const Sample> samples, Frame frame,
                      const Table<VehicleId, std::string>& names, const VehicleTypes& types)
{
    std::string rows;
    for (const Sample& sample : samples) {
        const VehicleId id = sample.vehicle;
        appendTraceRow(rows, sample, names.contains(id) ? nameCell(names[id]) : cabName(id),
                       types.contains(sample.type) ? std::string_view(types[sample.type].name) : "cab",
                       frame);
    }
    return rows;
}

} // namespace kerbside
