// Whatever the tool in hand draws over the map.
#pragma once

#include "app/editor/canvas/map_layer.h"
#include "app/editor/tools/tool.h"

namespace kerbside::editor {

class ToolLayer : public LiveLayer {
    void draw(const Scene& scene, Mesh& mesh) const override { scene.tool->draw(scene, mesh); }
};

} // namespace kerbside::editor
