// Samples as the rows of a trace.
#pragma once

#include "core/geometry/frame.h"
#include "core/run/run.h"

#include <span>
#include <string>
#include <string_view>

namespace kerbside {

constexpr std::string_view traceHeader = "t,vehicle,x,y,z,yaw,speed,edge,state,offset,quote,charge\n";

/// A vehicle that `names` leaves out is "cab-N".
std::string traceRows(std::span<const Sample> samples, Frame frame,
                      const Table<VehicleId, std::string>& names = {});

} // namespace kerbside
