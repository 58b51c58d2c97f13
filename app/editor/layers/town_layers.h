// The layers that every workspace shows.
#pragma once

#include "app/editor/canvas/map_canvas.h"

namespace kerbside::editor {

void addTownLayers(MapCanvas& canvas);

} // namespace kerbside::editor
