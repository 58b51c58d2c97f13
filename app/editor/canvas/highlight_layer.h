// Marks what is selected and what is under the cursor: a door's stop, a junction's turns, a cab's way ahead.
#pragma once

#include "app/editor/canvas/map_layer.h"

namespace kerbside::editor {

class HighlightLayer : public LiveLayer {
    void draw(const Scene& scene, Mesh& mesh) const override;
};

} // namespace kerbside::editor
