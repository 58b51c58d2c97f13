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

/// In the Review workspace, puts the run's town and its heat map into a scene, and takes the selection out.
void dressForReview(Scene& scene, const ReviewWorkspace& workspace);

} // namespace kerbside::editor
