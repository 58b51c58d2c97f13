// Draws the bus routes with their stops, and the level's own bus stops.
#pragma once

#include "app/editor/canvas/artist.h"
#include "app/editor/canvas/map_look.h"
#include "app/editor/document/town.h"

namespace kerbside::editor {

/// The legs of a route that can be driven.
std::vector<Path> pathsOf(const Graph& graph, const BusLine& line);

/// Its features are the level's bus stops, then the routes.
class BusArtist : public Artist {
public:
    BusArtist(TownPtr town, const MapLook& look) : m_town(std::move(town)), m_isShown(look.buses) {}

    static const void* stageOf(const Bake& bake) { return bake.services.get(); }
    static MapLook partOf(const MapLook& look) { return {.buses = look.buses}; }

    std::vector<Box> features() const override;
    void draw(std::size_t feature, Detail detail, Sheets& sheets) const override;

private:
    TownPtr m_town;
    bool m_isShown;
};

} // namespace kerbside::editor
