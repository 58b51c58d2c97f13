// The JSON files of an export.
#pragma once

#include "core/export/game_data.h"
#include "core/format/json_writer.h"

namespace kerbside {

/// Opens the object, with the members that say what it is and which graph it belongs to.
void beginExportFile(JsonWriter& json, std::string_view format, const GameData& data);

/// The graph, with the destinations and the fleet's start positions.
std::string gameGraphJson(const GameData& data);
std::string nextHopsJson(const GameData& data);
/// Needs `data.satnav`.
std::string satnavJson(const GameData& data);

} // namespace kerbside
