#include "app/editor/workspaces/fares/fare_overlay.h"

#include "app/editor/drawing/symbols.h"
#include "app/editor/base/wording.h"
#include "app/editor/workspaces/fares/fare_charts.h"
#include "core/routing/router.h"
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
    m_scale.draw = [](const View& view, Mesh& mesh) {
        constexpr Money steps = 40;
        for (Money step = 0; step <= steps; ++step) {
            const Pose at{{view.sizePx.x * static_cast<double>(step) / steps, view.centre.y}, {1, 0}};
            mesh.box(at, {}, {view.sizePx.x / steps, view.centre.y}, 0.1, {fareColour(step, {0, steps}), 1});
        }
    };
}

void FareOverlay::show(const TownPtr& town)
{
    const TownPtr old = std::exchange(m_town, town);
    if (old && old->bake->stops == town->bake->stops && old->bake->level == town->bake->level) {
        if (old->bake->settings.satnav != town->bake->settings.satnav && m_pickedCount == 1) {
            pick(std::vector(m_picked));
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
    m_pickedCount = 0;
    m_picked.clear();
    m_routes.clear();
    m_satnavRoute.clear();
    colourFrom(origin);
}

void FareOverlay::price(const FareSettings& settings)
{
    m_settings = settings;
    emit changed();
}

void FareOverlay::pick(const std::vector<Journey>& journeys)
{
    const Bake& bake = *m_town->bake;
    const auto stopOf = [&bake](PlaceId place) { return bake.stops->verdicts[place].stop.value(); };
    Router router(*bake.graph, *bake.routing);
    m_pickedCount = journeys.size();
    m_picked.clear();
    m_routes.clear();
    m_satnavRoute.clear();
    const std::size_t drawn = std::min(journeys.size(), mostRoutes);
    for (std::size_t i = 0; i < drawn; ++i) {
        const Journey& journey = m_picked.emplace_back(journeys[i * journeys.size() / drawn]);
        const Route route =
            router.route(stopOf(journey.from).lanePoint, stopOf(journey.to).lanePoint).value();
        m_routes.push_back(simplified(pathThrough(routePath(*bake.graph, route)), toleranceM));
    }
    if (drawn == 1 && bake.settings.satnav.enabled) {
        const Satnav satnav = buildSatnav(*bake.level, *bake.graph, bake.settings.satnav);
        if (const auto route =
                satnavRoute(satnav, stopOf(journeys[0].from).pos, stopOf(journeys[0].to).pos)) {
            m_satnavRoute = pathThrough(route->path);
        }
    }
    emit changed();
}

void FareOverlay::colourFrom(PlaceId place)
{
    m_origin = place;
    m_pieces.clear();
    if (place) {
        const Graph& graph = m_town->graph();
        std::vector<LanePoint> middles;
        for (const EdgeId id : graph.edges.ids()) {
            const Lane& lane = graph.edges[id].lane;
            const Path path = pathOf(lane);
            const int count =
                graph.edges[id].reach == Reach::Served ? static_cast<int>(lane.lengthM() / pieceM) + 1 : 0;
            for (int i = 0; i < count; ++i) {
                const double eachM = lane.lengthM() / count;
                middles.push_back({id, (i + 0.5) * eachM});
                m_pieces.push_back({simplified(partOf(path, i * eachM, (i + 1) * eachM), toleranceM)});
            }
        }
        const auto travels = Router(graph, *m_town->bake->routing)
                                 .travel(m_town->stops().verdicts[place].stop.value().lanePoint, middles);
        for (std::size_t i = 0; i < travels.size(); ++i) {
            m_pieces[i].travel = travels[i].value_or(Travel());
        }
        // From afar a street's two lanes overlap, and the cheaper should show.
        std::ranges::sort(m_pieces, [](const Piece& a, const Piece& b) { return a.travel > b.travel; });
    }
    emit changed();
}

MoneyRange FareOverlay::fareRange() const
{
    const Money least = fareFor(m_settings.tariff, {});
    MoneyRange range{least, least};
    for (const Piece& piece : m_pieces) {
        range.highest = std::max(range.highest, fareFor(m_settings.tariff, piece.travel));
    }
    return range;
}

void FareOverlay::draw(const View& view, Mesh& mesh) const
{
    const MoneyRange range = fareRange();
    const Box area = view.area().grown(pieceM);
    for (const Piece& piece : m_pieces) {
        if (area.overlaps(Box::around(piece.path.front().pos.xy(), 0))) {
            mesh.line(piece.path, {fareColour(fareFor(m_settings.tariff, piece.travel), range), 0.6, 1.3});
        }
    }
    const Pen pen{routeColour.faded(m_routes.size() > 1 ? 0.45 : 1), 0.4, m_routes.size() > 1 ? 1.3 : 2};
    for (const Path& route : m_routes) {
        mesh.line(route, pen);
    }
    if (!m_satnavRoute.empty()) {
        const double dashM = std::max(6 / view.pxPerM, 1.0);
        mesh.dashes(m_satnavRoute, dashM, dashM, {style::lastResort, 0, 1.3});
    }
    for (const Journey& journey : m_picked) {
        drawPin(mesh, m_town->stops().verdicts[journey.from].stop->pos.xy(), {style::white, 0, 3.5});
        drawPin(mesh, m_town->stops().verdicts[journey.to].stop->pos.xy(), {routeColour, 0, 3.5});
    }
    if (m_origin) {
        drawPin(mesh, m_town->stops().verdicts[m_origin].stop->pos.xy(), {style::white, 0, 6});
    }
}

QString FareOverlay::routesText() const
{
    if (m_pickedCount == 1) {
        return journeyText(m_town->level(), m_picked.front(), m_settings) +
               (m_satnavRoute.empty()
                    ? QString()
                    : tr(". Satnav, dashed: %1").arg(lengthText(m_satnavRoute.back().alongM)));
    }
    return m_pickedCount == 0
               ? QString()
               : tr("%1 of %2 routes").arg(countText(m_picked.size()), countText(m_pickedCount));
}

QString FareOverlay::originText() const
{
    return m_origin ? tr("From %1").arg(asText(placeLabel(m_town->level().places[m_origin]))) : QString();
}

QStringList FareOverlay::scaleEnds() const
{
    const MoneyRange range = fareRange();
    return {asText(formatMoney(range.lowest, m_settings.currency)),
            asText(formatMoney(range.highest, m_settings.currency))};
}

} // namespace kerbside::editor
