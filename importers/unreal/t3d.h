// Reads Unreal's T3D text, from an export or from the clipboard.
#pragma once

#include "core/base/progress.h"
#include "core/level/level.h"
#include "importers/common/context.h"
#include "importers/common/source.h"

namespace kerbside::unreal {

Level readLevel(const Source& source, const Context& context, const Progress& progress);

} // namespace kerbside::unreal
