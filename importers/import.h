// Reads level files of any supported format into one Level.
#pragma once

#include "core/base/progress.h"
#include "core/level/level.h"

#include <string>
#include <vector>

namespace kerbside {

/// `paths` are UTF-8. Throws InputError for a file that is missing, empty, damaged or of no known format,
/// and Cancelled when `progress` asks.
Level importLevel(const std::vector<std::string>& paths, const Progress& progress = {});

} // namespace kerbside
