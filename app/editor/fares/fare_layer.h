// The Fares workspace's routes, colours and player, as a layer of the map under its names.
#pragma once

#include "app/editor/canvas/map_view.h"

namespace kerbside::editor {

class FareLayer : public LiveLayer {
public:
    explicit FareLayer(const MapView& map) : m_map(map) {}

private:
    void draw(const Scene& scene, Mesh& mesh) const override
    {
        if (m_map.editor()->workspace() == Editor::Fares) {
            m_map.editor()->fares()->overMap()->draw(scene.view, mesh);
        }
    }

    const MapView& m_map;
};

} // namespace kerbside::editor
