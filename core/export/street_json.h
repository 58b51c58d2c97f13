// The JSON for a bake's signals, vehicle types and bus routes, which the commands and the exported graph
// share.
#pragma once

#include "core/bake.h"
#include "core/format/json_writer.h"

namespace kerbside {

/// The member `signalSets`.
void writeSignalSets(JsonWriter& json, const Bake& bake);

/// The member `vehicleTypes`, with how many turns and stops each fits. With `lists`, it lists those it does
/// not.
void writeVehicleTypes(JsonWriter& json, const Bake& bake, bool lists);

/// The member `busRoutes`.
void writeBusRoutes(JsonWriter& json, const Bake& bake);

} // namespace kerbside
