#include "core/run/trace_csv.h"

#include "core/format/json_writer.h"
#include "core/format/quoting.h"

#include <fmt/core.h>

#include <iterator>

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

std::string traceRows(std::span<const Sample> samples, Frame frame,
                      const Table<VehicleId, std::string>& names)
{
    const int decimals = positionDecimals(frame);
    std::string rows;
    for (const Sample& sample : samples) {
        const Vec3 pos = fromInternal(frame, sample.pos);
        const VehicleId id = sample.vehicle;
        fmt::format_to(std::back_inserter(rows), "{},{},{},{},{},{},{},{},{},{},", decimal(sample.t, 4),
                       names.contains(id) ? nameCell(names[id]) : cabName(id), decimal(pos.x, decimals),
                       decimal(pos.y, decimals), decimal(pos.z, decimals),
                       decimal(yawFromHeading(frame, sample.heading), 3), decimal(sample.speedMps, 4),
                       sample.edge.index(), rideStateName(sample.state), decimal(sample.offsetM, 3));
        rows +=
            sample.payment ? fmt::format("{},{}\n", sample.payment->quote, sample.payment->charge) : ",\n";
    }
    return rows;
}

} // namespace kerbside
