// Draws buildings, water, greens, paths, railways and barriers, quietly and under the roads.
#pragma once

#include "app/editor/canvas/artist.h"
#include "app/editor/canvas/map_look.h"

namespace kerbside::editor {

/// Its features are the areas, then the lines.
class SceneryArtist : public Artist {
public:
    SceneryArtist(const TownPtr& town, const MapLook& look);
    /// No edit changes an area or a line.
    static const void* stageOf(const Bake& bake) { return bake.scenery.get(); }
    static MapLook partOf(const MapLook& look) { return {.scenery = look.scenery}; }

    std::vector<Box> features() const override;
    void draw(std::size_t feature, Detail detail, Sheets& sheets) const override;

private:
    std::shared_ptr<const Level> m_level;
    SceneryLook m_look;
    /// From afar, a city's buildings and small features are specks that would cost frames for nothing.
    bool m_isCity;
};

} // namespace kerbside::editor
