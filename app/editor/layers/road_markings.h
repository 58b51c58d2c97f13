// Draws what is painted on roads, and the lines that vehicles follow along them and through junctions.
#pragma once

#include "app/editor/canvas/artist.h"
#include "app/editor/canvas/map_look.h"
#include "app/editor/layers/decks.h"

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
    /// With no dash, the line is solid.
    void paint(StretchId id, const Path& line, double dashM, double strength, Sheets& sheets) const;
    void drawCentreLine(StretchId id, Sheets& sheets) const;
    void drawOneWayArrows(StretchId id, Detail detail, Colour surface, Sheets& sheets) const;
    void drawDividers(EdgeId edge, Sheets& sheets) const;
    void drawLaneArrows(EdgeId edge, Sheets& sheets) const;
    void drawStopLine(EdgeId edge, Sheets& sheets) const;
    void drawLane(const Edge& edge, const Lane& lane, Sheets& sheets) const;

    const Town& m_town;
    const Graph& m_graph;
    const MapLook& m_look;
    const Decks& m_decks;
};

/// The two ends of the line across an edge's lanes, at the mouth of its junction.
std::array<Vec2, 2> stopLineOf(const Graph& graph, EdgeId edge, Side driveOn);

} // namespace kerbside::editor
