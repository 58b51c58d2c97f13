// Marks what is selected and what is under the cursor: a door's verdict, a junction's turns, a cab's way
// ahead.
#pragma once

#include "app/editor/canvas/map_layer.h"

namespace kerbside::editor {

class HighlightLayer : public LiveLayer {
    void draw(const SceneSnapshot& scene, Mesh& mesh) const override;
};

/// Marks each as selected, without explaining any. `town` is the one that their indices refer to.
void drawBriefly(const Town& town, const std::vector<Subject>& subjects, const SceneSnapshot& scene,
                 Mesh& mesh);

} // namespace kerbside::editor
