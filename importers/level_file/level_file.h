// Reads Kerbside's own format, `*.level.json`.
#pragma once

#include "core/level/level.h"
#include "core/project/import_settings.h"
#include "importers/common/json.h"

namespace kerbside {

bool isLevelFile(const Json& root);
Level readLevelFile(const Json& root, const std::string& file, const ImportSettings& settings,
                    const Progress& progress);

} // namespace kerbside
