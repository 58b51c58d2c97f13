// Colours for a quantity, and for the groups of a chart.
#pragma once

#include "app/editor/drawing/drawing.h"
#include "app/editor/drawing/mesh.h"

namespace kerbside::editor {

/// From dark purple at `lowest` to yellow at `highest`, in steps that colour-blind eyes see as even.
Colour scaleColour(double value, double lowest, double highest);

/// The whole scale from left to right, as a key.
void drawColourScale(const View& view, Mesh& mesh);

/// Eight that colour-blind eyes can tell apart, and then the same again.
Colour groupColour(std::size_t group);

} // namespace kerbside::editor
