// A layer that only changes with the bake and the look. Its tiles are drawn in the background as the view
// nears them.
#pragma once

#include "app/editor/base/background_job.h"
#include "app/editor/canvas/artist.h"
#include "app/editor/canvas/map_layer.h"

namespace kerbside::editor {

class TiledLayer : public MapLayer {
public:
    void anticipate(const TownPtr& town) final;
    void prepare(const SceneSnapshot& scene) final;
    QSGNode* paint(QSGNode* node, QQuickWindow& window) final;
    BackgroundJob* job() final { return &m_job; }
    bool isBehind() const final { return m_behind; }

protected:
    using ArtistMaker = std::unique_ptr<Artist> (*)(const TownPtr&, const MapLook&);
    /// The stage of a bake that the layer shows. While it is the same, so are the tiles.
    using StageOf = const void* (*)(const Bake&);

    /// The look with whatever the layer does not draw by left at its default.
    using PartOfLook = MapLook (*)(const MapLook&);

    TiledLayer(ArtistMaker makeArtist, StageOf stageOf, PartOfLook partOf)
        : m_makeArtist(makeArtist), m_stageOf(stageOf), m_partOf(partOf)
    {
    }

private:
    struct Atlas;
    /// By index in the atlas.
    using Tiles = std::map<std::size_t, std::shared_ptr<const Sheets>>;

    void startAtlas(const TownPtr& town);
    void drawMissingTiles();
    void chooseShownTiles();

    ArtistMaker m_makeArtist;
    StageOf m_stageOf;
    PartOfLook m_partOf;
    /// That of the newest atlas, which may not have arrived yet.
    TownPtr m_town;
    bool m_behind = false;
    MapLook m_look;
    std::shared_ptr<const Atlas> m_atlas;
    Tiles m_tiles;
    View m_view;
    /// Lags behind the zoom until the tiles for it are drawn.
    Detail m_shownDetail = Detail::Region;
    std::vector<std::shared_ptr<const Sheets>> m_shown;
    BackgroundJob m_job;
};

/// The tiled layer of one kind of artist, which names its stage in a static `stageOf`, and may name the part
/// of the look that it needs in a static `partOf`.
template <class ArtistType>
class LayerOf : public TiledLayer {
public:
    LayerOf()
        : TiledLayer(
              [](const TownPtr& town, [[maybe_unused]] const MapLook& look) -> std::unique_ptr<Artist> {
                  if constexpr (std::is_constructible_v<ArtistType, TownPtr, MapLook>) {
                      return std::make_unique<ArtistType>(town, look);
                  } else {
                      return std::make_unique<ArtistType>(town);
                  }
              },
              &ArtistType::stageOf,
              [](const MapLook& look) {
                  if constexpr (requires { ArtistType::partOf(look); }) {
                      return ArtistType::partOf(look);
                  } else {
                      return look;
                  }
              })
    {
    }
};

} // namespace kerbside::editor
