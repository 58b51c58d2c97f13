#include "app/editor/layers/scenery_artist.h"

#include "app/editor/drawing/triangulate.h"
#include "app/editor/layers/scenery_style.h"
#include "core/level/rings.h"

#include <algorithm>

namespace kerbside::editor {
namespace {

/// From the bottom up. Each edge lies under its fill, so that two areas of one kind meet without a seam.
enum class ScenerySheet {
    RailLand,
    Paving,
    Greens,
    WaterEdges,
    Water,
    Piers,
    Ballast,
    Rails,
    Streets,
    Paths,
    Buildings,
    LateBuildings,
    Walls,
    Barriers,
    BridgeEdges,
    BridgeDecks,
    OnBridges,
    Canopies
};

Mesh& sheetOf(Sheets& sheets, ScenerySheet sheet)
{
    return sheets[static_cast<int>(sheet)];
}

constexpr double pathsFromPxPerM = 0.55;
constexpr double wallsFromPxPerM = 1.7;
/// A pixel or so at the closest zoom that shows a city from afar.
constexpr double cityToleranceM = 4;
/// Dashes cost triangles by the metre, so a line that is longer than any real path is drawn without them.
constexpr double longestDashedM = 10'000;

using Rings = std::vector<std::vector<Vec2>>;

Path pathRound(const std::vector<Vec2>& ring)
{
    Path path;
    path.reserve(ring.size() + 1);
    for (const Vec2 corner : ring) {
        path.push_back({atHeight(corner, 0)});
    }
    path.push_back(path.front());
    return path;
}

/// The outline and the holes, less whatever is too small to see. With no outline left, there are none.
Rings ringsOf(const Area& area, double toleranceM)
{
    Rings rings;
    const auto add = [&](const std::vector<Vec2>& ring) {
        const Path path = simplified(pathRound(ring), toleranceM);
        if (path.size() > 3) {
            std::vector<Vec2>& kept = rings.emplace_back(path.size() - 1);
            std::transform(path.begin(), path.end() - 1, kept.begin(),
                           [](const CentrePoint& point) { return point.pos.xy(); });
        }
    };
    add(area.outline);
    if (!rings.empty()) {
        std::ranges::for_each(area.holes, add);
    }
    return rings;
}

void fill(Mesh& mesh, const Rings& rings, Colour colour, double fromPxPerM = 0)
{
    const Triangulation triangles = triangulate(rings);
    mesh.triangles(triangles.corners, triangles.indices, colour, fromPxPerM);
}

void trace(Mesh& mesh, const Rings& rings, const Pen& pen)
{
    for (const std::vector<Vec2>& ring : rings) {
        mesh.ring(ring, pen);
    }
}

void drawGround(const Area& area, double toleranceM, Detail detail, Sheets& sheets)
{
    const Rings rings = ringsOf(area, toleranceM);
    if (area.kind == AreaKind::Water) {
        trace(sheetOf(sheets, ScenerySheet::WaterEdges), rings,
              {style::waterEdge, 0, detail == Detail::Region ? 0.6 : 1.1});
        fill(sheetOf(sheets, ScenerySheet::Water), rings, style::water);
        return;
    }
    // Lawns and beds lie in squares, and small paved areas in parks or out over the water.
    constexpr double largestPierSquareM = 1500;
    Colour colour = style::green;
    ScenerySheet sheet = ScenerySheet::Greens;
    if (area.kind == AreaKind::Rail) {
        colour = style::railLand;
        sheet = ScenerySheet::RailLand;
    } else if (area.kind == AreaKind::Pedestrian) {
        colour = style::paving;
        sheet = std::abs(ringArea(area.outline)) < largestPierSquareM ? ScenerySheet::Piers
                                                                      : ScenerySheet::Paving;
    }
    fill(sheetOf(sheets, sheet), rings, colour);
    if (detail == Detail::Kerb) {
        trace(sheetOf(sheets, sheet), rings, {colour.towards(style::white, 0.035), 0, 0.6});
    }
}

void drawBuilding(const Area& area, bool inCity, Detail detail, Sheets& sheets)
{
    if (area.overhead && detail < Detail::Street) {
        return;
    }
    const Rings rings = ringsOf(area, bandOf(detail).toleranceM);
    if (area.overhead) {
        Mesh& mesh = sheetOf(sheets, ScenerySheet::Canopies);
        fill(mesh, rings, style::building.faded(0.45));
        trace(mesh, rings, {style::buildingEdge.faded(0.6), 0, 0.5});
        return;
    }
    // Taller buildings are a little lighter, which picks out the centre of a town.
    constexpr double houseM = 6;
    constexpr double towerM = 40;
    const double tallness =
        std::clamp((area.heightM.value_or(houseM) - houseM) / (towerM - houseM), 0.0, 1.0);
    const Colour colour = style::building.towards(style::buildingEdge, 0.55 * std::sqrt(tallness));
    // Most of a city's buildings are houses, which arrive once they are a few pixels across.
    constexpr double largestHouseSquareM = 200;
    constexpr double housesFromPxPerM = 0.7;
    if (inCity && detail == Detail::Town && std::abs(ringArea(area.outline)) < largestHouseSquareM) {
        fill(sheetOf(sheets, ScenerySheet::LateBuildings), rings, colour, housesFromPxPerM);
    } else {
        fill(sheetOf(sheets, ScenerySheet::Buildings), rings, colour);
    }
    if (detail >= Detail::Street) {
        trace(sheetOf(sheets, ScenerySheet::Walls), rings, {style::buildingEdge, 0, 0.5, 0, wallsFromPxPerM});
    }
}

void dashed(Mesh& mesh, const Path& path, double dashM, double gapM, const Pen& pen)
{
    if (path.back().alongM > longestDashedM) {
        mesh.line(path, pen);
    } else {
        mesh.dashes(path, dashM, gapM, pen);
    }
}

void drawBridge(const Path& path, const Pen& deck, Sheets& sheets)
{
    sheetOf(sheets, ScenerySheet::BridgeEdges)
        .line(path, deck.outline(style::parapet.towards(style::ground, 0.6), 0.9), Ends::Flat);
    sheetOf(sheets, ScenerySheet::BridgeDecks).line(path, deck, Ends::Flat);
}

void drawRailway(const LineFeature& line, const Path& path, Detail detail, Sheets& sheets)
{
    constexpr double halfGaugeM = 0.75;
    if (line.level == LineLevel::Tunnel) {
        if (detail > Detail::Region) {
            dashed(sheetOf(sheets, ScenerySheet::Ballast), path, 8, 6, {style::rail.faded(0.3), 0, 0.6});
        }
        return;
    }
    const bool onBridge = line.level == LineLevel::Bridge && detail > Detail::Region;
    const Pen bed{style::ballast, line.widthM / 2 + 0.5, 0.8};
    if (onBridge) {
        drawBridge(path, bed, sheets);
    } else if (detail > Detail::Region) {
        sheetOf(sheets, ScenerySheet::Ballast).line(path, bed, Ends::Flat);
    }
    Mesh& track = sheetOf(sheets, onBridge ? ScenerySheet::OnBridges : ScenerySheet::Rails);
    if (detail == Detail::Kerb) {
        track.line(path, {style::rail.towards(style::ballast, 0.25), halfGaugeM, 0, 0.5}, Ends::Flat);
        track.line(path, {style::ballast, halfGaugeM, 0, -0.6}, Ends::Flat);
        dashed(track, path, 0.25, 1.75, {style::rail.faded(0.4), 1.2});
        return;
    }
    track.line(path, {style::rail.faded(0.85), 0, 0.55}, Ends::Flat);
}

void drawWalkway(const LineFeature& line, const Path& path, Detail detail, Sheets& sheets)
{
    const bool isStreet = line.kind == LineKind::PedestrianStreet;
    if (line.level == LineLevel::Tunnel) {
        // Over the buildings, since it shows the way through them.
        if (detail >= Detail::Street) {
            dashed(sheetOf(sheets, ScenerySheet::Barriers), path, 1, 2,
                   {style::footpath.faded(0.55), 0, 0.55});
        }
    } else if (line.level == LineLevel::Bridge && detail > Detail::Region) {
        drawBridge(path, {style::pedestrianStreet, line.widthM / 2, 0.5}, sheets);
    } else if (isStreet) {
        sheetOf(sheets, ScenerySheet::Streets).line(path, {style::pedestrianStreet, line.widthM / 2, 0.6});
    } else if (detail == Detail::Town) {
        sheetOf(sheets, ScenerySheet::Paths)
            .line(path, {style::footpath.faded(0.5), 0, 0.5, 0, pathsFromPxPerM}, Ends::Flat);
    } else if (detail == Detail::Street) {
        sheetOf(sheets, ScenerySheet::Paths).line(path, {style::footpath.faded(0.65), 0, 0.55}, Ends::Flat);
    } else if (detail == Detail::Kerb) {
        dashed(sheetOf(sheets, ScenerySheet::Paths), path, 1.4, 0.9, {style::footpath, 0.08, 0.55});
    }
}

void drawLine(const LineFeature& line, double toleranceM, Detail detail, Sheets& sheets)
{
    Path path = simplified(pathThrough(line.points), toleranceM);
    measure(path);
    if (line.kind == LineKind::Railway) {
        drawRailway(line, path, detail, sheets);
    } else if (line.kind == LineKind::Barrier) {
        if (detail >= Detail::Street) {
            sheetOf(sheets, ScenerySheet::Barriers)
                .line(path, {style::barrier.faded(0.8), line.widthM / 2, 0.5, 0, wallsFromPxPerM},
                      Ends::Flat);
        }
    } else if (line.kind != LineKind::Waterway) {
        drawWalkway(line, path, detail, sheets);
    } else if (line.level != LineLevel::Tunnel) {
        const Pen pen{style::water, line.widthM / 2};
        sheetOf(sheets, ScenerySheet::WaterEdges)
            .line(path, pen.outline(style::waterEdge, detail == Detail::Region ? 0.4 : 1));
        if (detail > Detail::Region || line.widthM > 2 * bandOf(Detail::Region).toleranceM) {
            sheetOf(sheets, ScenerySheet::Water).line(path, pen);
        }
    }
}

bool isCity(const Level& level)
{
    constexpr std::size_t mostInATown = 8000;
    return level.areas.size() + level.lines.size() > mostInATown;
}

/// What a map of a whole city shows.
bool isSeenFromAfar(const Area& area)
{
    constexpr double leastSquareM = 4000;
    return area.kind != AreaKind::Building && std::abs(ringArea(area.outline)) >= leastSquareM;
}

bool isSeenFromAfar(const LineFeature& line)
{
    constexpr double leastWidthM = 2.5;
    return line.widthM >= leastWidthM;
}

} // namespace

SceneryArtist::SceneryArtist(const TownPtr& town, const MapLook& look)
    : m_level(town->bake->scenery), m_look(look.scenery), m_isCity(isCity(*m_level))
{
}

std::vector<Box> SceneryArtist::features() const
{
    std::vector<Box> boxes;
    boxes.reserve(m_level->areas.size() + m_level->lines.size());
    for (const Area& area : m_level->areas) {
        boxes.push_back(m_look.shows(area.kind) ? ringBox(area.outline) : Box());
    }
    for (const LineFeature& line : m_level->lines) {
        boxes.push_back(m_look.shows(line.kind) ? boundsOf(pathThrough(line.points)).grown(line.widthM)
                                                : Box());
    }
    return boxes;
}

void SceneryArtist::draw(std::size_t feature, Detail detail, Sheets& sheets) const
{
    const bool fromAfar = m_isCity && detail == Detail::Region;
    const double toleranceM = fromAfar ? cityToleranceM : bandOf(detail).toleranceM;
    if (feature >= m_level->areas.size()) {
        const LineFeature& line = m_level->lines[feature - m_level->areas.size()];
        if (!fromAfar || isSeenFromAfar(line)) {
            drawLine(line, toleranceM, detail, sheets);
        }
    } else if (const Area& area = m_level->areas[feature]; !fromAfar || isSeenFromAfar(area)) {
        if (area.kind == AreaKind::Building) {
            drawBuilding(area, m_isCity, detail, sheets);
        } else {
            drawGround(area, toleranceM, detail, sheets);
        }
    }
}

} // namespace kerbside::editor
