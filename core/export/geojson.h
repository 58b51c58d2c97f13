// The baked town in longitude and latitude, for map tools.
#pragma once

#include "core/export/game_data.h"

namespace kerbside {

/// A level with no origin of its own is centred on longitude 0, latitude 0.
std::string townGeoJson(const GameData& data);

} // namespace kerbside
