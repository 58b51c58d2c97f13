// Reads Kerbside's own format, `*.level.json`.
#pragma once

#include "core/level/level.h"
#include "importers/common/json.h"

namespace kerbside {

bool isLevelFile(const Json& root);
Level readLevelFile(const Json& root, const std::string& file);

} // namespace kerbside
