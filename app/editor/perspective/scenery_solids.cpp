#include "app/editor/base/path.h"
#include "app/editor/drawing/triangulate.h"
#include "app/editor/perspective/daylight.h"
#include "app/editor/perspective/tile_work.h"
#include "app/editor/runs/fleet_frame.h"
#include "core/level/rings.h"

#include <algorithm>

namespace kerbside::editor {
namespace {

/// Two storeys.
constexpr double unstatedHeightM = 6;
/// A canopy's underside clears a bus.
constexpr double canopyM = 4.5;

template <class Visit>
void forEachTriangle(const Area& area, const Visit& visit)
{
    std::vector<std::vector<Vec2>> rings = area.holes;
    rings.push_back(area.outline);
    const Triangulation cut = triangulate(rings);
    for (std::size_t first = 0; first + 2 < cut.indices.size(); first += 3) {
        visit(cut.corners[cut.indices[first]], cut.corners[cut.indices[first + 1]],
              cut.corners[cut.indices[first + 2]]);
    }
}

void addBuilding(TileWork& tile, const Area& area)
{
    // Into a hillside, but not into a tunnel beneath.
    constexpr double deepestFootingM = 2.5;
    const double highZ =
        area.groundZ + std::max(area.heightM.value_or(unstatedHeightM), area.overhead ? canopyM + 0.4 : 0);
    double lowZ = area.groundZ;
    for (const Vec2 corner : area.outline) {
        lowZ = std::clamp(tile.land.heightAt(corner), area.groundZ - deepestFootingM, lowZ);
    }
    lowZ = area.overhead ? area.groundZ + canopyM : lowZ;
    const Colour colour = daylight::walls.at(std::hash<std::string>()(area.id) % daylight::walls.size());
    const std::vector<Buildings::Entry> nearby = tile.landscape.buildings.in(ringBox(area.outline).grown(1));
    const auto isInNeighbour = [&](Vec2 point) {
        return std::ranges::any_of(nearby, [&](const Buildings::Entry& other) {
            const Area& next = *other.area;
            return &next != &area && next.groundZ + next.heightM.value_or(unstatedHeightM) >= highZ &&
                   next.groundZ <= area.groundZ && areaContains(next, point);
        });
    };
    const auto addWalls = [&](const std::vector<Vec2>& ring, bool isHole) {
        const double outside = (ringArea(ring) > 0) == isHole ? 1 : -1;
        for (std::size_t corner = 0; corner < ring.size(); ++corner) {
            const Vec2 from = ring[corner];
            const Vec2 to = ring[(corner + 1) % ring.size()];
            const Vec2 outwards = (to - from).unit().left() * outside;
            // A wall between two houses of a terrace is never seen.
            if (std::ranges::all_of(std::array{0.03, 0.5, 0.97}, [&](double share) {
                    return isInNeighbour(mix(from, to, share) + outwards * 0.05);
                })) {
                continue;
            }
            tile.coarse.wall(from, to, lowZ, highZ, colour);
            tile.coarse.showOnlyFrom(atHeight(outwards, 0));
        }
    };
    addWalls(area.outline, false);
    for (const std::vector<Vec2>& hole : area.holes) {
        addWalls(hole, true);
    }
    forEachTriangle(area, [&](Vec2 a, Vec2 b, Vec2 c) {
        tile.coarse.flat({atHeight(a, highZ), atHeight(b, highZ), atHeight(c, highZ)},
                         daylight::roof.towards(colour, 0.18), Coat::Solid);
        tile.coarse.showOnlyFrom(upBy(area.overhead ? 0 : 1));
    });
}

void addArea(TileWork& tile, const Area& area)
{
    if (area.kind == AreaKind::Building) {
        if (tile.owns(ringBox(area.outline).centre())) {
            addBuilding(tile, area);
        }
        return;
    }
    // In the order of the kinds, after the first.
    constexpr std::array<std::pair<Colour, Coat>, 4> looks{{{daylight::water, Coat::Water},
                                                            {daylight::railLand, Coat::Lawn},
                                                            {daylight::green, Coat::Lawn},
                                                            {daylight::paving, Coat::Paving}}};
    const std::pair<Colour, Coat>& look = looks.at(static_cast<std::size_t>(area.kind) - 1);
    forEachTriangle(area, [&](Vec2 a, Vec2 b, Vec2 c) {
        tile.land.drape({a, b, c}, look.first, look.second, tile.coarse);
    });
}

void addLine(TileWork& tile, const LineFeature& line)
{
    constexpr double barrierM = 1.1;
    const Path path = line.level == LineLevel::Tunnel ? Path() : simplified(pathThrough(line.points), 0.2);
    for (std::size_t index = 1; index < path.size(); ++index) {
        const Vec2 from = path[index - 1].pos.xy();
        const Vec2 to = path[index].pos.xy();
        const Vec2 side = (to - from).unit().left() * (line.widthM / 2);
        const std::vector band{from + side, from - side, to - side, to + side};
        if (line.kind == LineKind::Waterway) {
            tile.land.drape(band, daylight::water, Coat::Water, tile.coarse);
        } else if (line.kind != LineKind::Barrier) {
            tile.land.drape(band, line.kind == LineKind::Railway ? daylight::ballast : daylight::paving,
                            Coat::Paving, tile.fine);
        } else if (const Vec2 middle = mix(from, to, 0.5); tile.owns(middle)) {
            // A fence that a map draws across a road has a gate there.
            const double z = tile.land.heightAt(middle);
            if (!tile.roads.covers(atHeight(middle, z))) {
                tile.fine.wall(from, to, z, z + barrierM, daylight::barrier);
            }
        }
    }
}

void addDoors(TileWork& tile)
{
    const Bake& bake = *tile.landscape.town->bake;
    for (const PlaceId id : bake.level->places.ids()) {
        const std::optional<RideStop> stop =
            tile.owns(bake.level->places[id].pos.xy()) ? rideStopAt(bake, id) : std::nullopt;
        if (stop) {
            const auto [foot, facing] = tile.landscape.doorOf(stop->walk);
            const Placement door = Placement::level(foot, facing);
            tile.fine.face({door({0.06, -0.5, 0}), door({0.06, 0.5, 0}), door({0.06, 0.5, 2.1}),
                            door({0.06, -0.5, 2.1})},
                           daylight::door, Coat::Paint);
        }
    }
}

} // namespace

void addScenerySolids(TileWork& tile)
{
    const Level& level = tile.landscape.town->level();
    const Box& square = tile.square;
    std::vector<std::size_t> nearby;
    tile.landscape.areas.search(square, nearby);
    for (const std::size_t index : nearby) {
        addArea(tile, level.areas[index]);
    }
    tile.landscape.lines.search(square, nearby);
    for (const std::size_t index : nearby) {
        addLine(tile, level.lines[index]);
    }
    for (const Obstacle* obstacle : tile.landscape.ground->obstaclesIn(square)) {
        if (tile.owns(obstacle->pos.xy())) {
            Solids& solids = obstacle->heightM > 2 ? tile.coarse : tile.fine;
            solids.column(obstacle->pos, obstacle->radiusM, obstacle->heightM - 0.05,
                          daylight::concrete.towards(style::obstacle, 0.5));
        }
    }
    addDoors(tile);
    tile.land.drape({square.low, {square.high.x, square.low.y}, square.high, {square.low.x, square.high.y}},
                    daylight::land, Coat::Land, tile.coarse);
}

} // namespace kerbside::editor
