// A sample as a row of a trace, and the numbers in it as text.
#pragma once

#include "core/runtime/base/frame.h"
#include "core/runtime/base/run.h"

#include <string>
#include <string_view>

namespace kerbside {

constexpr std::string_view traceHeader =
    "t,vehicle,x,y,z,yaw,speed,edge,state,offset,quote,charge,edgeLane,vehicleType\n";

/// With no trailing zeros and no negative zero, whatever the locale. `decimals` is at most 20.
void appendDecimal(std::string& text, double value, int decimals);

/// `name` and `typeName` must be safe in a CSV cell as they stand.
void appendTraceRow(std::string& text, const Sample& sample, std::string_view name, std::string_view typeName,
                    Frame frame);

} // namespace kerbside
