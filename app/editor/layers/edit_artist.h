// Draws what the designer has done: pinned and disabled stops, no-stopping stretches, ranks and starts,
// closed and drawn roads, banned turns, and the edge of the map.
#pragma once

#include "app/editor/canvas/artist.h"

#include <functional>

namespace kerbside::editor {

class EditArtist : public Artist {
public:
    explicit EditArtist(TownPtr town);
    static const void* stageOf(const Bake& bake) { return &bake; }

    std::vector<Box> features() const override { return m_areas; }
    void draw(std::size_t feature, Detail detail, Sheets& sheets) const override;

private:
    void add(const Box& area, std::function<void(Sheets&)> mark);
    void markRoads();
    void markMapEdge();
    void markStops();
    void markKerbs();

    TownPtr m_town;
    std::vector<Box> m_areas;
    std::vector<std::function<void(Sheets&)>> m_marks;
};

} // namespace kerbside::editor
