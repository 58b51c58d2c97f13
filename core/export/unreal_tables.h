// The town as Unreal DataTables, in centimetres and Unreal's axes.
#pragma once

#include "core/export/data_table.h"
#include "core/export/game_data.h"

namespace kerbside {

/// Always the same tables and fields, so that the game need not be compiled again. Some may have no rows.
std::vector<DataTable> unrealTables(const GameData& data);

/// The name of every field, without the prefix.
std::vector<std::string> unrealFieldStems(const GameData& data);

} // namespace kerbside
