// Samples as the rows of a trace.
#pragma once

#include "core/fleet/run.h"
#include "core/geometry/frame.h"

#include <span>
#include <string>
#include <string_view>

namespace kerbside {

constexpr std::string_view traceHeader = "t,vehicle,x,y,z,yaw,speed,edge,state,offset,quote,charge\n";

std::string traceRows(std::span<const Sample> samples, Frame frame);

} // namespace kerbside
