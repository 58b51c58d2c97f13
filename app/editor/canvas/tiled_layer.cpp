#include "app/editor/canvas/tiled_layer.h"

#include "app/editor/drawing/ink_node.h"

#include <algorithm>

namespace kerbside::editor {
namespace {

/// The farthest that a symbol reaches beyond its feature.
constexpr double symbolPx = 24;
/// Tiles this near the view are drawn before a pan uncovers them.
constexpr double aheadPx = 400;
/// Beyond this many, the tiles far from the view are forgotten.
constexpr std::size_t mostTilesKept = 400;

Detail detailAt(double pxPerM)
{
    const auto reached = std::ranges::count_if(
        detailBands, [pxPerM](const DetailBand& band) { return pxPerM >= band.fromPxPerM; });
    return static_cast<Detail>(reached - 1);
}

using Cell = std::pair<double, double>;

Cell cellOf(Vec2 point, Detail detail)
{
    const Vec2 cell = point * (1 / bandOf(detail).tileM);
    return {std::floor(cell.x), std::floor(cell.y)};
}

/// Near the middle of the town, and unmoved by most edits.
Vec2 originOf(const Town& town)
{
    constexpr double stepM = 256;
    const Vec2 steps = town.bounds.centre() * (1 / stepM);
    return Vec2{std::round(steps.x), std::round(steps.y)} * stepM;
}

/// The features that share the smallest tile, and so every larger one.
struct Patch {
    Box bounds;
    std::vector<std::uint32_t> features;
};

std::map<Cell, Patch> patchesOf(const std::vector<Box>& features)
{
    std::map<Cell, Patch> patches;
    auto last = patches.end();
    for (std::uint32_t feature = 0; feature < features.size(); ++feature) {
        const Box& box = features[feature];
        if (box.empty()) {
            continue;
        }
        // Most come street by street.
        if (const Cell cell = cellOf(box.centre(), Detail::Kerb);
            last == patches.end() || last->first != cell) {
            last = patches.try_emplace(cell).first;
        }
        last->second.features.push_back(feature);
        last->second.bounds.include(box.low);
        last->second.bounds.include(box.high);
    }
    return patches;
}

/// Draws each sheet of all the tiles in view as one node, but for the sheets that only arrive at a closer
/// zoom.
class TilesNode : public QSGTransformNode {
public:
    void show(const std::vector<std::shared_ptr<const Sheets>>& tiles, double pxPerM)
    {
        if (tiles == m_tiles && pxPerM >= m_sameFromPxPerM && pxPerM < m_sameToPxPerM) {
            return;
        }
        m_sameFromPxPerM = 0;
        m_sameToPxPerM = std::numeric_limits<double>::infinity();
        std::map<int, std::vector<const Mesh*>> meshes;
        for (const auto& tile : tiles) {
            for (const auto& [order, mesh] : tile->byOrder) {
                if (pxPerM < mesh.fromPxPerM()) {
                    m_sameToPxPerM = std::min(m_sameToPxPerM, mesh.fromPxPerM());
                } else if (!mesh.indices().empty()) {
                    m_sameFromPxPerM = std::max(m_sameFromPxPerM, mesh.fromPxPerM());
                    meshes[order].push_back(&mesh);
                }
            }
        }
        for (const auto& [order, shown] : meshes) {
            addSheet(order);
        }
        for (auto& [order, sheet] : m_sheets) {
            if (sheet.meshes != meshes[order]) {
                sheet.meshes = meshes[order];
                sheet.node->setMeshes(sheet.meshes);
            }
        }
        m_tiles = tiles;
    }

private:
    struct Sheet {
        InkNode* node = nullptr;
        std::vector<const Mesh*> meshes;
    };

    void addSheet(int order)
    {
        if (const auto [sheet, isNew] = m_sheets.try_emplace(order); isNew) {
            sheet->second.node = new InkNode;
            const auto above = std::next(sheet);
            above == m_sheets.end() ? appendChildNode(sheet->second.node)
                                    : insertChildNodeBefore(sheet->second.node, above->second.node);
        }
    }

    /// Kept alive so that no other mesh takes the address of one in `m_sheets`.
    std::vector<std::shared_ptr<const Sheets>> m_tiles;
    std::map<int, Sheet> m_sheets;
    /// Between these zooms, the same sheets of those tiles are seen.
    double m_sameFromPxPerM = 0;
    double m_sameToPxPerM = 0;
};

} // namespace

/// Which features each tile holds. A feature belongs to the one tile that its centre lies in.
struct TiledLayer::Atlas {
    struct Tile {
        Detail detail = Detail::Region;
        Box bounds;
        std::vector<const Patch*> patches;
    };

    /// Those that were drawn for the bake before, by their keys.
    using Spares = std::map<Key, std::shared_ptr<const Sheets>>;

    TownPtr town;
    MapLook look;
    std::unique_ptr<Artist> artist;
    Vec2 origin;
    std::map<Cell, Patch> patches;
    std::vector<Tile> tiles;
    Spares spares;

    Atlas(TownPtr shown, MapLook how, ArtistMaker makeArtist, Spares earlier)
        : town(std::move(shown)), look(std::move(how)), artist(makeArtist(town, look)),
          origin(originOf(*town)), patches(patchesOf(artist->features())), spares(std::move(earlier))
    {
        for (const Detail detail : {Detail::Region, Detail::Town, Detail::Street, Detail::Kerb}) {
            std::map<Cell, Tile> grid;
            for (const auto& [cell, patch] : patches) {
                const Vec2 middle = Vec2{cell.first + 0.5, cell.second + 0.5} * bandOf(Detail::Kerb).tileM;
                Tile& tile = grid[cellOf(middle, detail)];
                tile.detail = detail;
                tile.bounds.include(patch.bounds.low);
                tile.bounds.include(patch.bounds.high);
                tile.patches.push_back(&patch);
            }
            for (auto& [cell, tile] : grid) {
                tiles.push_back(std::move(tile));
            }
        }
    }

    std::vector<std::size_t> tilesIn(const Box& area, Detail detail) const
    {
        std::vector<std::size_t> found;
        for (std::size_t index = 0; index < tiles.size(); ++index) {
            if (tiles[index].detail == detail && tiles[index].bounds.overlaps(area)) {
                found.push_back(index);
            }
        }
        return found;
    }

    std::optional<Key> keyOf(const std::vector<std::uint32_t>& features, Detail detail) const
    {
        Key key = Key().with(origin, detail);
        for (const std::uint32_t feature : features) {
            const std::optional<Key> own = artist->keyOf(feature);
            if (!own) {
                return std::nullopt;
            }
            key = key.with(*own);
        }
        return key;
    }

    std::shared_ptr<const Sheets> draw(const Tile& tile) const
    {
        std::vector<std::uint32_t> features;
        for (const Patch* patch : tile.patches) {
            features.insert(features.end(), patch->features.begin(), patch->features.end());
        }
        std::ranges::sort(features);
        const std::optional<Key> key = keyOf(features, tile.detail);
        if (const auto spare = key ? spares.find(*key) : spares.end(); spare != spares.end()) {
            return spare->second;
        }
        auto sheets = std::make_shared<Sheets>(Sheets{origin, {}, key});
        for (const std::uint32_t feature : features) {
            artist->draw(feature, tile.detail, *sheets);
        }
        return sheets;
    }

    Tiles draw(const std::vector<std::size_t>& indices, const Progress& progress) const
    {
        Tiles drawn;
        for (const std::size_t index : indices) {
            progress.throwIfCancelled();
            drawn[index] = draw(tiles[index]);
        }
        return drawn;
    }
};

void TiledLayer::anticipate(const TownPtr& town)
{
    // Roads' colours belong to one graph, and another level needs another view.
    const bool isAnEdit = m_town && m_town->bake->source == town->bake->source;
    if (isAnEdit && !m_look.shades && m_stageOf(*m_town->bake) != m_stageOf(*town->bake)) {
        startAtlas(town);
    }
}

void TiledLayer::prepare(const SceneSnapshot& scene)
{
    m_view = scene.view;
    const MapLook look = m_partOf(scene.look);
    // The old tiles stay until the roads' colours have caught up with the bake, or they would flash.
    const bool coloursDue = look.shades && look.shades->graph != scene.town->bake->graph;
    if (!coloursDue &&
        (!m_town || m_look != look || m_stageOf(*m_town->bake) != m_stageOf(*scene.town->bake))) {
        m_look = look;
        startAtlas(scene.town);
    }
    if (m_atlas) {
        drawMissingTiles();
        chooseShownTiles();
    }
}

void TiledLayer::startAtlas(const TownPtr& town)
{
    m_town = town;
    m_behind = true;
    Atlas::Spares spares;
    if (m_atlas && m_atlas->look == m_look && m_atlas->town->bake->settings == town->bake->settings) {
        for (const auto& [index, tile] : m_tiles) {
            if (tile->key) {
                spares.emplace(*tile->key, tile);
            }
        }
    }
    m_job.start([this, town, look = m_look, makeArtist = m_makeArtist, view = m_view,
                 spares](const Progress& progress) {
        const auto atlas = std::make_shared<const Atlas>(town, look, makeArtist, spares);
        const Detail detail = detailAt(view.pxPerM);
        return [this, atlas, detail,
                tiles = atlas->draw(atlas->tilesIn(view.area(symbolPx), detail), progress)] {
            m_atlas = atlas;
            m_behind = false;
            m_tiles = tiles;
            m_shownDetail = detail;
        };
    });
}

void TiledLayer::drawMissingTiles()
{
    if (m_job.running()) {
        return;
    }
    std::vector<std::size_t> wanted = m_atlas->tilesIn(m_view.area(aheadPx), detailAt(m_view.pxPerM));
    if (m_tiles.size() > mostTilesKept) {
        std::erase_if(m_tiles, [&](const auto& tile) {
            return !m_atlas->tiles[tile.first].bounds.overlaps(m_view.area(aheadPx));
        });
    }
    std::erase_if(wanted, [this](std::size_t index) { return m_tiles.contains(index); });
    if (!wanted.empty()) {
        m_job.start([this, atlas = m_atlas, wanted](const Progress& progress) {
            return
                [this, tiles = atlas->draw(wanted, progress)] { m_tiles.insert(tiles.begin(), tiles.end()); };
        });
    }
}

void TiledLayer::chooseShownTiles()
{
    const Box area = m_view.area(symbolPx);
    const std::vector<std::size_t> wanted = m_atlas->tilesIn(area, detailAt(m_view.pxPerM));
    if (std::ranges::all_of(wanted, [this](std::size_t tile) { return m_tiles.contains(tile); })) {
        m_shownDetail = detailAt(m_view.pxPerM);
    }
    m_shown.clear();
    for (const std::size_t index : m_atlas->tilesIn(area, m_shownDetail)) {
        if (const auto tile = m_tiles.find(index); tile != m_tiles.end()) {
            m_shown.push_back(tile->second);
        }
    }
}

QSGNode* TiledLayer::paint(QSGNode* node, QQuickWindow& /*window*/)
{
    auto* root = node != nullptr ? static_cast<TilesNode*>(node) : new TilesNode;
    if (m_atlas) {
        const QMatrix4x4 matrix = screenMatrix(m_view, m_atlas->origin);
        if (matrix != root->matrix()) {
            root->setMatrix(matrix);
        }
        root->show(m_shown, m_view.pxPerM);
    }
    return root;
}

} // namespace kerbside::editor
