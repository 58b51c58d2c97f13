// What the Review workspace adds to the map: incidents, ghosts, and a vehicle against its own belief.
#pragma once

#include "app/editor/canvas/map_layer.h"

namespace kerbside::editor {

class ReviewDesk;

class ReviewLayer : public LiveLayer {
public:
    explicit ReviewLayer(ReviewDesk& desk) : m_desk(desk) {}

private:
    void draw(const Scene& scene, Mesh& mesh) const override;

    ReviewDesk& m_desk;
};

/// In the Review workspace, puts the run's town and its heat map into a scene, and takes the selection out.
void dressForReview(Scene& scene, const ReviewDesk& desk);

} // namespace kerbside::editor
