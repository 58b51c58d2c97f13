// Journeys and stops as CSV, for spreadsheets and for the game's tests.
#pragma once

#include "core/export/game_data.h"

namespace kerbside {

std::string journeysCsv(const Bake& bake, std::span<const Journey> journeys);
std::string stopsCsv(const GameData& data);

} // namespace kerbside
