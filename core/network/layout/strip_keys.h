// Gives each strip the key by which the next bake will know it.
#pragma once

#include "core/base/progress.h"
#include "core/network/layout/layout.h"

namespace kerbside {

void keyStrips(const Level& level, const Progress& progress, Layout& layout);

} // namespace kerbside
