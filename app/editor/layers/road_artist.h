// Draws roads at true width, with their junctions and their markings, in height order.
#pragma once

#include "app/editor/canvas/artist.h"
#include "app/editor/canvas/map_look.h"
#include "app/editor/layers/road_markings.h"

namespace kerbside::editor {

/// Its features are the stretches, then the turns.
class RoadArtist : public Artist {
public:
    /// Bridges are a layer of their own, so that vehicles can be drawn under them.
    enum class Part { Ground, Bridges };

    RoadArtist(TownPtr town, MapLook look, Part part)
        : m_town(std::move(town)), m_look(std::move(look)), m_part(part), m_decks(*m_town),
          m_markings(*m_town, m_look, m_decks)
    {
    }
    static const void* stageOf(const Bake& bake) { return bake.graph.get(); }

    std::vector<Box> features() const override;
    void draw(std::size_t feature, Detail detail, Sheets& sheets) const override;
    std::optional<Key> keyOf(std::size_t feature) const override;

private:
    /// How a road's surface looks.
    struct Surface {
        Colour fill;
        /// Its half width when zoomed out.
        double leastPx = 0;
        /// Where roads meet, the higher rank is on top.
        int rank = 0;
    };

    bool isOnBridge(StretchId id) const;
    int tierOf(const Turn& turn) const;
    Surface surfaceOf(StretchId id) const;
    static void drawSurface(const Decks::Run& run, Surface surface, Detail detail, Ends ends, Sheets& sheets);
    void drawShaded(StretchId id, const Decks::Run& run, Detail detail, Ends ends, Sheets& sheets) const;
    void drawStretch(StretchId id, Detail detail, Sheets& sheets) const;
    void drawAprons(StretchId id, Detail detail, Sheets& sheets) const;
    void drawTurn(TurnId id, Detail detail, Sheets& sheets) const;

    TownPtr m_town;
    MapLook m_look;
    Part m_part;
    Decks m_decks;
    RoadMarkings m_markings;
};

/// Tunnels are among these.
struct GroundRoadArtist : RoadArtist {
    GroundRoadArtist(TownPtr town, MapLook look) : RoadArtist(std::move(town), std::move(look), Part::Ground)
    {
    }
};

struct BridgeArtist : RoadArtist {
    BridgeArtist(TownPtr town, MapLook look) : RoadArtist(std::move(town), std::move(look), Part::Bridges) {}
};

} // namespace kerbside::editor
