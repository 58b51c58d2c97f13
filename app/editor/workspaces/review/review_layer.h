// What the Review workspace adds to the map: incidents, ghosts, and a vehicle against its own belief.
#pragma once

#include "app/editor/canvas/map_layer.h"

namespace kerbside::editor {

class ReviewWorkspace;

class ReviewLayer : public LiveLayer {
public:
    explicit ReviewLayer(ReviewWorkspace& workspace) : m_workspace(workspace) {}

private:
    void draw(const SceneSnapshot& scene, Mesh& mesh) const override;

    ReviewWorkspace& m_workspace;
};

} // namespace kerbside::editor
