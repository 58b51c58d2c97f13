// The JSON for the parts of a bake that both the commands and the exported graph contain.
#pragma once

#include "core/bake.h"
#include "core/format/json_writer.h"

namespace kerbside {

void writeTariff(JsonWriter& json, const Tariff& tariff);

/// The classes, bands, zones, rounding, surge and clock.
void writeFareRules(JsonWriter& json, const Bake& bake, const FareRules& rules);

/// The spread, with which journeys it covers.
void writeSpread(JsonWriter& json, const Spread& spread, const Journeys& journeys);

/// The members of one place's verdict, into an object that is already open.
void writeVerdictMembers(JsonWriter& json, const Bake& bake, PlaceId place);

/// The members `road`, which is its name or else its id, and `roadId`.
void writeRoadMembers(JsonWriter& json, const Road& road);

} // namespace kerbside
