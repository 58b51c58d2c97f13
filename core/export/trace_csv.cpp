#include "core/export/trace_csv.h"

#include "core/export/json.h"

#include <fmt/core.h>

#include <iterator>

namespace kerbside {

std::string traceRows(std::span<const Sample> samples, Frame frame)
{
    const int decimals = positionDecimals(frame);
    std::string rows;
    for (const Sample& sample : samples) {
        const Vec3 pos = fromInternal(frame, sample.pos);
        fmt::format_to(std::back_inserter(rows), "{},{},{},{},{},{},{},{},{},{},", decimal(sample.t, 4),
                       cabName(sample.vehicle), decimal(pos.x, decimals), decimal(pos.y, decimals),
                       decimal(pos.z, decimals), decimal(yawFromHeading(frame, sample.heading), 3),
                       decimal(sample.speedMps, 4), sample.edge.index(), rideStateName(sample.state),
                       decimal(sample.offsetM, 3));
        rows +=
            sample.payment ? fmt::format("{},{}\n", sample.payment->quote, sample.payment->charge) : ",\n";
    }
    return rows;
}

} // namespace kerbside
