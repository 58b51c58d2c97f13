// Draws what is painted on roads, and the lines that vehicles follow along them and through junctions.
#pragma once

#include "app/editor/canvas/artist.h"
#include "app/editor/canvas/map_look.h"
#include "app/editor/layers/decks.h"
#include "app/editor/layers/road_paint.h"

namespace kerbside::editor {

class RoadMarkings {
public:
    /// All three must outlive it.
    RoadMarkings(const Town& town, const MapLook& look, const Decks& decks)
        : m_town(town), m_graph(town.graph()), m_look(look), m_decks(decks)
    {
    }

    /// `surface` is the colour of the road.
    void drawStretch(StretchId id, Detail detail, Colour surface, Sheets& sheets) const;
    void drawTurn(TurnId id, int tier, Detail detail, Sheets& sheets) const;

private:
    void paint(StretchId id, const PaintedLine& line, const Pen& pen, Sheets& sheets) const;
    void drawLines(StretchId id, Sheets& sheets) const;
    void drawOneWayArrows(StretchId id, Detail detail, Colour surface, Sheets& sheets) const;
    void drawLaneArrows(EdgeId edge, Sheets& sheets) const;
    void drawLane(const Edge& edge, const Lane& lane, Sheets& sheets) const;

    const Town& m_town;
    const Graph& m_graph;
    const MapLook& m_look;
    const Decks& m_decks;
};

} // namespace kerbside::editor
