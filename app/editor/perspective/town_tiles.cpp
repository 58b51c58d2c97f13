#include "app/editor/perspective/town_tiles.h"

#include "app/editor/perspective/tile_work.h"

#include <algorithm>

namespace kerbside::editor {
namespace {

constexpr double sideM = 64;
/// Kerbs, markings and doors are drawn within this distance, beyond which they are under a pixel.
constexpr double detailM = 130;
/// In one job, so that the nearest come soon.
constexpr std::size_t mostAtOnce = 40;

Box squareOf(std::pair<int, int> key)
{
    const Vec2 low{key.first * sideM, key.second * sideM};
    return {low, low + Vec2{sideM, sideM}};
}

} // namespace

std::shared_ptr<const TownTiles::Tile> TownTiles::make(const Landscape& landscape, Key key)
{
    TileWork work(landscape, squareOf(key));
    addRoadSolids(work);
    addScenerySolids(work);
    const auto [low, high] = work.coarse.bounds();
    return std::make_shared<const Tile>(
        Tile{std::move(work.coarse), std::move(work.fine), mix(low, high, 0.5), (high - low).length() / 2});
}

const Landscape* TownTiles::landscapeOf(const TownPtr& town) const
{
    return m_landscape && m_landscape->town == town ? m_landscape.get() : nullptr;
}

void TownTiles::prepare(const TownPtr& town, const Eye& eye)
{
    if (m_job.running()) {
        return;
    }
    const bool isSameTown = landscapeOf(town) != nullptr;
    const auto awayM = [&eye](Key key) { return distance(squareOf(key).centre(), eye.pos().xy()); };
    std::erase_if(m_tiles, [&](const Tiles::value_type& tile) { return awayM(tile.first) > 2 * eye.farM; });

    // Those out of view come after those in it, ready for a turn of the head.
    std::vector<std::pair<double, Key>> missing;
    const int reach = static_cast<int>(eye.farM / sideM) + 1;
    const Key middle(static_cast<int>(std::floor(eye.pos().x / sideM)),
                     static_cast<int>(std::floor(eye.pos().y / sideM)));
    for (int column = -reach; column <= reach; ++column) {
        for (int row = -reach; row <= reach; ++row) {
            const Key key(middle.first + column, middle.second + row);
            if (awayM(key) < eye.farM + sideM && !(isSameTown && m_tiles.contains(key))) {
                const bool isAhead =
                    (squareOf(key).centre() - eye.pos().xy()).dot(eye.axes.forward.xy().unit()) > -sideM;
                missing.emplace_back(awayM(key) + (isAhead ? 0 : eye.farM), key);
            }
        }
    }
    if (missing.empty()) {
        return;
    }
    std::ranges::sort(missing);
    missing.resize(std::min(missing.size(), mostAtOnce));
    m_job.start([this, town, missing,
                 landscape = isSameTown ? m_landscape : nullptr](const Progress& progress) mutable {
        landscape = landscape ? landscape : std::make_shared<const Landscape>(town);
        Tiles made;
        for (const auto& [rank, key] : missing) {
            progress.throwIfCancelled();
            made[key] = make(*landscape, key);
        }
        return [this, landscape, made] {
            if (std::exchange(m_landscape, landscape) != landscape) {
                m_tiles.clear();
            }
            m_tiles.insert(made.begin(), made.end());
        };
    });
}

void TownTiles::addTo(Solids& picture, const Eye& eye) const
{
    std::vector<std::pair<double, const Tile*>> inView;
    for (const auto& [key, tile] : m_tiles) {
        if (eye.sees(tile->centre, tile->radiusM)) {
            inView.emplace_back((tile->centre - eye.pos()).length(), tile.get());
        }
    }
    std::ranges::sort(inView, {}, &std::pair<double, const Tile*>::first);
    for (const auto& [awayM, tile] : inView) {
        if (awayM < detailM + sideM / 2) {
            picture.append(tile->fine, eye);
        }
        picture.append(tile->coarse, eye);
    }
}

} // namespace kerbside::editor
