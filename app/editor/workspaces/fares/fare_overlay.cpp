#include "app/editor/workspaces/fares/fare_overlay.h"

#include "app/editor/base/wording.h"
#include "app/editor/drawing/colour_scale.h"
#include "app/editor/drawing/symbols.h"
#include "app/editor/workspaces/fares/journey_table.h"
#include "core/fares/zoning.h"
#include "core/runtime/routing/router.h"
#include "core/satnav/satnav.h"

namespace kerbside::editor {
namespace {

/// Enough to show where a bar's journeys go, and few enough to route at a click in a city.
constexpr std::size_t mostRoutes = 200;
/// The length of lane that gets one colour.
constexpr double pieceM = 40;
constexpr double toleranceM = 0.3;
constexpr Colour routeColour{0x5aa9ff};

} // namespace

FareOverlay::FareOverlay()
{
    m_scale.draw = drawColourScale;
}

void FareOverlay::show(const TownPtr& town)
{
    const TownPtr old = std::exchange(m_town, town);
    if (old && old->bake->stops == town->bake->stops && old->bake->level == town->bake->level) {
        if (old->bake->settings.satnav != town->bake->settings.satnav && m_routes.pickedCount == 1) {
            pick(std::vector(m_routes.journeys));
        }
        if (old->bake->zoning != town->bake->zoning) {
            colourFrom(m_origin);
        }
        return;
    }
    PlaceId origin;
    for (const PlaceId id : town->level().places.ids()) {
        if (m_origin && town->level().places[id].id == old->level().places[m_origin].id &&
            town->stops().verdicts[id].stop) {
            origin = id;
        }
    }
    m_origin = origin;
    clearRoutes();
    colourFrom(origin);
}

void FareOverlay::price(const Pricing& pricing)
{
    m_pricing = pricing;
    emit changed();
}

FareOverlay::Routes FareOverlay::routesOf(const Bake& bake, const std::vector<Journey>& journeys,
                                          const Progress& progress)
{
    const auto stopOf = [&bake](PlaceId place) { return bake.stops->verdicts[place].stop.value(); };
    Router router(*bake.graph, *bake.routing);
    Routes routes{journeys.size()};
    const std::size_t drawn = std::min(journeys.size(), mostRoutes);
    for (std::size_t i = 0; i < drawn; ++i) {
        progress.throwIfCancelled();
        const Journey& journey = routes.journeys.emplace_back(journeys[i * journeys.size() / drawn]);
        const Route route =
            router.route(stopOf(journey.from).lanePoint, stopOf(journey.to).lanePoint).value();
        routes.paths.push_back(simplified(pathThrough(routePath(*bake.graph, route)), toleranceM));
    }
    if (drawn == 1 && bake.settings.satnav.enabled) {
        const Satnav satnav = buildSatnav(*bake.level, *bake.graph, bake.settings.satnav);
        if (const auto route =
                satnavRoute(satnav, stopOf(journeys[0].from).pos, stopOf(journeys[0].to).pos)) {
            routes.satnav = pathThrough(route->path);
        }
    }
    return routes;
}

void FareOverlay::pick(const std::vector<Journey>& journeys)
{
    if (journeys.empty()) {
        m_routing.cancel();
        m_routes = {};
        emit changed();
        return;
    }
    m_routing.start([this, bake = m_town->bake, journeys](const Progress& progress) {
        return [this, routes = routesOf(*bake, journeys, progress)] {
            m_routes = routes;
            emit changed();
        };
    });
}

std::vector<FareOverlay::Piece> FareOverlay::piecesFrom(const Town& town, PlaceId origin,
                                                        const Progress& progress)
{
    const Bake& bake = *town.bake;
    const Graph& graph = *bake.graph;
    std::vector<Piece> pieces;
    std::vector<LanePoint> middles;
    for (const EdgeId id : graph.edges.ids()) {
        progress.throwIfCancelled();
        const Lane& lane = graph.edges[id].lane;
        const Path path = pathOf(lane);
        const int count =
            graph.edges[id].reach == Reach::Served ? static_cast<int>(lane.lengthM() / pieceM) + 1 : 0;
        for (int i = 0; i < count; ++i) {
            const double eachM = lane.lengthM() / count;
            middles.push_back({id, (i + 0.5) * eachM});
            pieces.push_back({simplified(partOf(path, i * eachM, (i + 1) * eachM), toleranceM)});
        }
    }
    const auto travels =
        Router(graph, *bake.routing).travel(bake.stops->verdicts[origin].stop.value().lanePoint, middles);
    Level spots;
    for (const LanePoint middle : middles) {
        spots.places.add({.pos = graph.edges[middle.edge].lane.at(middle.alongM).pos});
    }
    const Zoning ofSpots = zonePlaces(spots, town.project.zones, {});
    const Table<PlaceId, ZoneId>& ofDoors = bake.zoning->places;
    for (std::size_t i = 0; i < travels.size(); ++i) {
        pieces[i].travel = travels[i].value_or(Travel());
        if (const ZoneId zone = ofSpots.zoneOf(PlaceId(i))) {
            pieces[i].zonedLike =
                PlaceId(static_cast<std::size_t>(std::ranges::find(ofDoors, zone) - ofDoors.begin()));
        }
    }
    // From afar a street's two lanes overlap, and the cheaper should show.
    std::ranges::sort(pieces, std::greater(), &Piece::travel);
    return pieces;
}

void FareOverlay::colourFrom(PlaceId place)
{
    m_origin = place;
    if (place) {
        m_colouring.start([this, town = m_town, place](const Progress& progress) {
            return [this, pieces = piecesFrom(*town, place, progress)] {
                m_pieces = pieces;
                emit changed();
            };
        });
    } else {
        m_colouring.cancel();
        m_pieces.clear();
    }
    emit changed();
}

MoneyRange FareOverlay::fareRange() const
{
    const Money first = m_pieces.empty() ? 0 : fareTo(m_pieces.front());
    MoneyRange range{first, first};
    for (const Piece& piece : m_pieces) {
        range = {std::min(range.lowest, fareTo(piece)), std::max(range.highest, fareTo(piece))};
    }
    return range;
}

void FareOverlay::draw(const View& view, Mesh& mesh) const
{
    for (std::size_t group = 1;
         const DrawnZone& zone : m_town ? m_town->project.zones : std::vector<DrawnZone>()) {
        mesh.ring(zone.outline, {groupColour(group++), 0, 1.1});
    }
    const MoneyRange range = fareRange();
    const Box area = view.area().grown(pieceM);
    for (const Piece& piece : m_pieces) {
        if (area.overlaps(Box::around(piece.path.front().pos.xy(), 0))) {
            const Colour colour =
                scaleColour(static_cast<double>(fareTo(piece)), static_cast<double>(range.lowest),
                            static_cast<double>(range.highest));
            mesh.line(piece.path, {colour, 0.6, 1.3});
        }
    }
    const Pen pen{routeColour.faded(m_routes.paths.size() > 1 ? 0.45 : 1), 0.4,
                  m_routes.paths.size() > 1 ? 1.3 : 2};
    for (const Path& route : m_routes.paths) {
        mesh.line(route, pen);
    }
    if (!m_routes.satnav.empty()) {
        const double dashM = std::max(6 / view.pxPerM, 1.0);
        mesh.dashes(m_routes.satnav, dashM, dashM, {style::lastResort, 0, 1.3});
    }
    for (const Journey& journey : m_routes.journeys) {
        drawPin(mesh, m_town->stops().verdicts[journey.from].stop->pos.xy(), {style::white, 0, 3.5});
        drawPin(mesh, m_town->stops().verdicts[journey.to].stop->pos.xy(), {routeColour, 0, 3.5});
    }
    if (m_origin) {
        drawPin(mesh, m_town->stops().verdicts[m_origin].stop->pos.xy(), {style::white, 0, 6});
    }
}

QString FareOverlay::routesText() const
{
    if (m_routes.pickedCount == 1) {
        return journeyText(m_town->level(), m_routes.journeys.front(), m_pricing) +
               (m_routes.satnav.empty()
                    ? QString()
                    : tr(". Satnav, dashed: %1").arg(lengthText(m_routes.satnav.back().alongM)));
    }
    return m_routes.pickedCount == 0
               ? QString()
               : tr("%1 of %2 routes")
                     .arg(countText(m_routes.journeys.size()), countText(m_routes.pickedCount));
}

QString FareOverlay::originText() const
{
    return m_origin ? tr("From %1").arg(asText(placeLabel(m_town->level().places[m_origin]))) : QString();
}

QStringList FareOverlay::scaleEnds() const
{
    const MoneyRange range = fareRange();
    return {asText(m_pricing.settings().show(range.lowest)),
            asText(m_pricing.settings().show(range.highest))};
}

} // namespace kerbside::editor
