// Reads the text scenes of Godot 3 and 4.
#pragma once

#include "core/base/progress.h"
#include "core/level/level.h"
#include "importers/common/context.h"
#include "importers/common/source.h"

namespace kerbside::godot {

Level readLevel(const Source& source, const Context& context, const Progress& progress);

} // namespace kerbside::godot
