// The cabs, to scale and coloured by state.
#pragma once

#include "app/editor/canvas/map_layer.h"

namespace kerbside::editor {

class CabLayer : public LiveLayer {
    void draw(const SceneSnapshot& scene, Mesh& mesh) const override;
};

/// Goes between the roads on the ground and the bridges. `CabLayer` shows only a faint shape of these cabs.
class CabsUnderBridges : public LiveLayer {
    void draw(const SceneSnapshot& scene, Mesh& mesh) const override;
};

} // namespace kerbside::editor
