#include "app/editor/layers/road_paint.h"
#include "app/editor/perspective/daylight.h"
#include "app/editor/perspective/tile_work.h"
#include "core/level/rings.h"
#include "core/runtime/base/angles.h"

#include <algorithm>

namespace kerbside::editor {
namespace {

constexpr double kerbHeightM = 0.12;
constexpr double kerbWidthM = 0.22;
constexpr double pavementM = 1.8;
constexpr double deckThicknessM = 0.8;
/// A road that is less than this above the land lies on it.
constexpr double onLandM = 0.35;
/// A car fits under a deck that is this high.
constexpr double leastDeckM = 2.3;
constexpr double pillarEveryM = 26;

enum class Footing { Land, Embankment, Deck };

/// The level's own pillars, if it has any near.
bool standsOnObstacles(const TileWork& tile, Vec3 deck)
{
    constexpr double spanM = 30;
    return std::ranges::any_of(
        tile.landscape.ground->obstaclesIn(Box::around(deck.xy(), spanM)), [deck](const Obstacle* one) {
            return one->heightM > leastDeckM / 2 && std::abs(one->pos.z + one->heightM - deck.z) < 2.5 &&
                   one->pos.z < deck.z - leastDeckM;
        });
}

/// A road, a railway or water passes under it, or close by.
bool spansSomething(const TileWork& tile, const Slab& slab)
{
    constexpr double spanM = 12;
    const Vec3 middle = slab.middle();
    const Vec2 forward = (slab.to() - slab.from()).xy().unit();
    const Level& level = tile.landscape.town->level();
    std::vector<std::size_t> areas;
    tile.landscape.areas.search(Box::around(middle.xy(), spanM), areas);
    for (const double share : {-1.0, -0.6, -0.3, 0.0, 0.3, 0.6, 1.0}) {
        const Vec2 point = middle.xy() + forward * (share * spanM);
        const auto liesUnder = [&](std::size_t index) {
            const Area& area = level.areas[index];
            return (area.kind == AreaKind::Water || area.kind == AreaKind::Rail) && areaContains(area, point);
        };
        if (tile.landscape.ground->deckAt(point, middle.z - 100, middle.z - leastDeckM) ||
            std::ranges::any_of(areas, liesUnder)) {
            return true;
        }
    }
    return false;
}

Footing footingOf(const TileWork& tile, const Slab& slab)
{
    const double heightM = slab.middle().z - tile.land.heightAt(slab.middle().xy());
    if (heightM < onLandM) {
        return Footing::Land;
    }
    // A map's roads leave the ground only to cross something.
    const bool isOpen =
        heightM > leastDeckM && (tile.landscape.town->level().origin || spansSomething(tile, slab) ||
                                 standsOnObstacles(tile, slab.middle()));
    return isOpen ? Footing::Deck : Footing::Embankment;
}

/// Along a piece of a road's edge that no other road covers.
void addEdge(TileWork& tile, Vec3 from, Vec3 to, const std::array<Vec2, 2>& outwards, Footing footing)
{
    const auto out = [&](double metres, double riseM) {
        return std::array{from + atHeight(outwards[0] * metres, riseM),
                          to + atHeight(outwards[1] * metres, riseM)};
    };
    const auto band = [](Solids& solids, const std::array<Vec3, 2>& inner, const std::array<Vec3, 2>& outer,
                         Colour colour) {
        solids.face({inner[0], inner[1], outer[1], outer[0]}, colour);
    };
    band(tile.fine, out(0, 0), out(0, kerbHeightM), daylight::kerb);
    tile.fine.showOnlyFrom(atHeight(-outwards[0] - outwards[1], 0));
    band(tile.fine, out(0, kerbHeightM), out(kerbWidthM, kerbHeightM), daylight::kerb);
    if (footing == Footing::Deck) {
        band(tile.coarse, out(kerbWidthM, kerbHeightM), out(kerbWidthM, -deckThicknessM), daylight::concrete);
        return;
    }
    const double shoulderM = footing == Footing::Land ? pavementM : kerbWidthM;
    if (footing == Footing::Land) {
        const auto [outerFrom, outerTo] = out(pavementM, 0);
        tile.fine.flat({from, to, outerTo, outerFrom}, daylight::pavement, Coat::Pavement);
    }
    // It is steep, so that a vehicle that has dropped off the edge is not hidden inside it.
    constexpr double runPerRise = 0.4;
    std::array<Vec3, 2> foot = out(shoulderM, 0);
    double tallestM = 0;
    for (std::size_t end = 0; end < 2; ++end) {
        const double heightM = std::max(foot.at(end).z - tile.land.heightAt(foot.at(end).xy()), 0.0);
        foot.at(end) = foot.at(end) + atHeight(outwards.at(end) * runPerRise, -1) * (heightM + 0.3);
        tallestM = std::max(tallestM, heightM);
    }
    if (tallestM > 0.03) {
        band(footing == Footing::Land ? tile.fine : tile.coarse,
             out(shoulderM, footing == Footing::Land ? 0 : kerbHeightM), foot, daylight::earth);
    }
}

void addEdges(TileWork& tile, const Slab& slab, Footing footing)
{
    constexpr double stepM = 0.7;
    const std::array<Vec3, 4>& corners = slab.corners;
    for (const bool isLeft : {true, false}) {
        const Vec3 from = isLeft ? corners[0] : corners[3];
        const Vec3 to = isLeft ? corners[1] : corners[2];
        const Vec2 firstOut = (from - slab.from()).xy().unit();
        const Vec2 lastOut = (to - slab.to()).xy().unit();
        const auto outAt = [&](double share) { return mix(firstOut, lastOut, share); };
        const int steps = static_cast<int>(planDistance(from, to) / stepM) + 1;
        std::optional<double> openFrom;
        for (int step = 0; step <= steps; ++step) {
            const double share = static_cast<double>(step) / steps;
            const double probe = (step + 0.5) / steps;
            const bool isOpen =
                step < steps &&
                !tile.roads.covers(mix(from, to, probe) + atHeight(outAt(probe) * 0.08, 0), slab.ribbon);
            if (isOpen && !openFrom) {
                openFrom = share;
            } else if (!isOpen && openFrom) {
                addEdge(tile, mix(from, to, *openFrom), mix(from, to, share),
                        {outAt(*openFrom), outAt(share)}, footing);
                openFrom.reset();
            }
        }
    }
}

void addSlab(TileWork& tile, const Slab& slab)
{
    const Footing footing = footingOf(tile, slab);
    const auto [left, nextLeft, nextRight, right] = slab.corners;
    tile.coarse.flat(slab.corners, daylight::asphalt, Coat::Solid);
    addEdges(tile, slab, footing);
    const Vec3 down = upBy(-deckThicknessM);
    if (footing == Footing::Deck) {
        tile.coarse.flat({left + down, nextLeft + down, nextRight + down, right + down},
                         daylight::concrete.towards(style::shadow, 0.45), Coat::Solid);
        tile.coarse.showOnlyFrom(upBy(-1));
    } else if (const double landZ = tile.land.heightAt(slab.middle().xy());
               slab.middle().z - landZ > leastDeckM / 2) {
        // Either end may be where a deck begins.
        tile.coarse.wall(left.xy(), right.xy(), landZ, std::min(left.z, right.z) - 0.1, daylight::concrete);
        tile.coarse.wall(nextLeft.xy(), nextRight.xy(), landZ, std::min(nextLeft.z, nextRight.z) - 0.1,
                         daylight::concrete);
    }
}

/// Only where the level has none of its own, and never on a road.
void addPillars(TileWork& tile, const Stretch& stretch)
{
    constexpr double radiusM = 0.6;
    constexpr double clearM = 2.5;
    const double lengthM = stretch.centre.back().alongM;
    const int count = static_cast<int>(std::lround(lengthM / pillarEveryM));
    for (int index = 0; index < count; ++index) {
        const Vec3 top = pointAlong(stretch.centre, lengthM * (index + 0.5) / count).pos;
        const double landZ = tile.land.heightAt(top.xy());
        if (!tile.owns(top.xy()) || top.z - landZ < leastDeckM || standsOnObstacles(tile, top)) {
            continue;
        }
        const auto hasRoadUnder = [&](Vec2 away) {
            return tile.landscape.ground->deckAt(top.xy() + away * clearM, landZ - 100, top.z - leastDeckM)
                .has_value();
        };
        if (std::ranges::none_of(std::array<Vec2, 5>{{{}, {1, 0}, {0, 1}, {-1, 0}, {0, -1}}}, hasRoadUnder)) {
            tile.coarse.column(atHeight(top.xy(), landZ - 0.3), radiusM, top.z - landZ - 0.2,
                               daylight::concrete);
        }
    }
}

void paintStroke(TileWork& tile, Vec3 from, Vec3 to, double widthM)
{
    const Vec3 side = atHeight((to - from).xy().unit().left() * (widthM / 2), 0);
    std::array corners{from + side, from - side, to - side, to + side};
    for (Vec3& corner : corners) {
        corner.z = tile.roads.surfaceAt(corner) + 0.008;
    }
    tile.fine.flat(corners, daylight::paint, Coat::Paint);
}

void paintLine(TileWork& tile, const PaintedLine& line)
{
    constexpr double solidPieceM = 3;
    Path path = line.path;
    measure(path);
    const double lengthM = path.back().alongM;
    const double pieceM = line.dashM > 0 ? line.dashM : solidPieceM;
    const double everyM = line.dashM > 0 ? line.dashM + line.gapM : solidPieceM;
    for (int piece = 0; piece * everyM < lengthM; ++piece) {
        const Vec3 from = pointAlong(path, piece * everyM).pos;
        if (tile.owns(from.xy())) {
            paintStroke(tile, from, pointAlong(path, piece * everyM + pieceM).pos, line.widthM);
        }
    }
}

void paintArrow(TileWork& tile, const PaintedArrow& arrow)
{
    constexpr double widthM = 0.18;
    const Vec3 knee = arrow.at.pos;
    const auto towards = [&arrow](double angle) { return atHeight(direction(arrow.at.heading + angle), 0); };
    const double angle =
        std::abs(arrow.angle) < fromDegrees(30) ? 0 : std::copysign(fromDegrees(45), arrow.angle);
    const Vec3 tip = knee + towards(angle) * (angle == 0 ? 1.8 : 1.3);
    paintStroke(tile, knee - towards(0) * 1.8, knee, widthM);
    paintStroke(tile, knee, tip, widthM);
    for (const double barb : {-0.5, 0.5}) {
        paintStroke(tile, tip, tip - towards(angle + barb) * 0.8, widthM);
    }
}

} // namespace

void addRoadSolids(TileWork& tile)
{
    const Bake& bake = *tile.landscape.town->bake;
    for (const Slab& slab : tile.roads.all()) {
        if (tile.owns(slab.middle().xy())) {
            addSlab(tile, slab);
        }
    }
    for (const StretchId id : tile.roads.stretches()) {
        const Stretch& stretch = bake.graph->stretches[id];
        addPillars(tile, stretch);
        for (const PaintedLine& line : paintedLines(bake, id)) {
            paintLine(tile, line);
        }
        for (const EdgeId edge : {stretch.forward, stretch.backward}) {
            for (const PaintedArrow& arrow :
                 edge ? paintedArrows(*bake.graph, edge) : std::vector<PaintedArrow>()) {
                if (tile.owns(arrow.at.pos.xy())) {
                    paintArrow(tile, arrow);
                }
            }
        }
    }
}

} // namespace kerbside::editor
