// Samples as the rows of a trace.
#pragma once

#include "core/project/vehicle_types.h"
#include "core/runtime/base/control.h"
#include "core/runtime/base/trace_row.h"

#include <span>
#include <string>

namespace kerbside {

constexpr std::string_view signalsHeader = "t,turn,state\n";

std::string signalRows(std::span<const SignalChange> changes);

/// A vehicle that `names` leaves out is "cab-N", and a type that `types` leaves out is "cab".
std::string traceRows(std::span<const Sample> samples, Frame frame,
                      const Table<VehicleId, std::string>& names = {}, const VehicleTypes& types = {});

} // namespace kerbside
