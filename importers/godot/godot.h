// Reads the text scenes of Godot 3 and 4.
#pragma once

#include "core/level/level.h"
#include "core/project/import_settings.h"
#include "importers/common/source.h"

namespace kerbside::godot {

Level readLevel(const Source& source, const ImportSettings& settings);

} // namespace kerbside::godot
