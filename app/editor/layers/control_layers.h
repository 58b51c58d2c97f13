// Junction control on the map: a badge for each, and the lights as a run has them.
#pragma once

#include "app/editor/canvas/artist.h"
#include "app/editor/canvas/map_layer.h"

namespace kerbside::editor {

/// Give way and ordinary roundabouts are everywhere, and only their lines on the road show them.
class ControlArtist : public Artist {
public:
    ControlArtist(const TownPtr& town, const MapLook& look);

    static const void* stageOf(const Bake& bake) { return bake.graph.get(); }
    static MapLook partOf(const MapLook& look) { return {.controls = look.controls}; }

    std::vector<Box> features() const override;
    void draw(std::size_t feature, Detail detail, Sheets& sheets) const override;

private:
    std::vector<std::pair<Vec2, Control>> m_badges;
};

/// Each group's light is a bar on its stop line. That of a turn across the traffic is the part by the centre
/// line.
class LightLayer : public LiveLayer {
    void draw(const SceneSnapshot& scene, Mesh& mesh) const override;
};

} // namespace kerbside::editor
