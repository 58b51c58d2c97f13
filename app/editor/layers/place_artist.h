// Draws doors, their stops and the walk between them, landmarks and obstacles.
#pragma once

#include "app/editor/canvas/artist.h"

namespace kerbside::editor {

/// The zooms at which these appear on the map, and so can be clicked.
constexpr double doorsFromPxPerM = bandOf(Detail::Town).fromPxPerM;
constexpr double stopsFromPxPerM = bandOf(Detail::Street).fromPxPerM;
/// A game town's few landmarks are always shown; a real town's hundreds would bury its streets.
double landmarksFromPxPerM(const Town& town);

/// Its features are the places, then the obstacles.
class PlaceArtist : public Artist {
public:
    explicit PlaceArtist(TownPtr town);
    static const void* stageOf(const Bake& bake) { return bake.stops.get(); }

    std::vector<Box> features() const override;
    void draw(std::size_t feature, Detail detail, Sheets& sheets) const override;
    std::optional<Key> keyOf(std::size_t feature) const override;

private:
    void drawPlace(PlaceId id, Detail detail, Sheets& sheets) const;
    void drawObstacle(const Obstacle& obstacle, Sheets& sheets) const;

    TownPtr m_town;
    double m_landmarksFromPxPerM;
};

} // namespace kerbside::editor
