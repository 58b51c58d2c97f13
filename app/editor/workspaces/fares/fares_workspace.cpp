#include "app/editor/workspaces/fares/fares_workspace.h"

#include "app/editor/base/wording.h"
#include "app/editor/canvas/spot_tool.h"
#include "app/editor/drawing/colour_scale.h"
#include "app/editor/tools/outline_tools.h"
#include "core/base/text.h"
#include "core/level/rings.h"

#include <QColor>

namespace kerbside::editor {
namespace {

JourneyList listOf(const std::shared_ptr<const Journeys>& journeys)
{
    return {journeys, &journeys->all};
}

} // namespace

FaresWorkspace::FaresWorkspace(Document& document, MapCanvas& canvas, LiveFleet& fleet, const Phone& phone)
    : Workspace(tr("Fares"), "fares", "FaresLayout.qml"), m_document(document), m_fleet(fleet),
      m_tools(*canvas.tools()), m_camera(*canvas.scene().camera()), m_tariff(document),
      m_bands(document, m_tariff), m_classes(document, m_tariff), m_zones(document, m_tariff),
      m_fixedFares(document, m_tariff), m_ruleSettings(document, {"fare.roundTo", "fare.surge", "clock."}),
      m_moneySettings(document, {"fare.currency", "fare.symbolPlace", "fare.decimals", "fare.separators",
                                 "fare.distanceUnit"}),
      m_exporter(document)
{
    const auto draw = [this, &phone](const SceneSnapshot& scene, Mesh& mesh) {
        m_overlay.draw(scene.view, mesh);
        phone.drawRide(mesh);
    };
    canvas.add(LayerDepth::Overlays, draw, this);
    connect(&m_overlay, &FareOverlay::changed, &canvas, &MapCanvas::changed);
    connect(&m_tools, &ToolBox::chosen, this, [this] {
        m_asking = false;
        emit askingChanged();
        if (&m_tools.tool() == &m_tools.find<ZoneTool>()) {
            bringToFront();
            emit zonesWanted();
        }
    });
    connect(&m_camera, &Camera::moved, this, &FaresWorkspace::zonesMoved);
    // The fleet's town, since that is the one that its rides refer to.
    connect(&fleet, &LiveFleet::townChanged, this, [this] { adoptTown(m_fleet.town()); });
    connect(&m_tariff, &TariffDraft::changed, this, &FaresWorkspace::price);
    connect(&fleet, &LiveFleet::figuresChanged, this, [this] {
        if (m_showsRides && m_fleet.figures().journeys.size() != m_journeys->size()) {
            showRides();
        }
    });
}

QString FaresWorkspace::unfinishedWriting() const
{
    return m_exporter.busy()
               ? tr("Kerbside last quit during an export of %1. Export it again.").arg(m_document.title())
               : QString();
}

void FaresWorkspace::adoptTown(const TownPtr& town)
{
    const TownPtr old = std::exchange(m_town, town);
    m_overlay.show(town);
    emit zonesMoved();
    const bool samePlaces =
        old && old->bake->stops == town->bake->stops && old->bake->level == town->bake->level;
    if (!samePlaces) {
        m_matrix.show(town);
    }
    if (m_showsRides && !samePlaces) {
        // Those of the old run hold the old town's indices.
        show(std::make_shared<const std::vector<Journey>>(), tr("No rides yet: press Play"));
    } else if (!m_showsRides && (!samePlaces || old->bake->judged != town->bake->judged)) {
        gatherJourneys();
    }
}

int FaresWorkspace::source() const
{
    const bool ofAll = m_town && m_town->bake->settings.fare.pairs == Pairs::All;
    const Source judged = ofAll ? AllAddresses : Landmarks;
    return m_showsRides ? Rides : judged;
}

void FaresWorkspace::setSource(int source)
{
    if (!m_town) {
        return;
    }
    m_showsRides = source == Rides;
    m_overlay.clearRoutes();
    gatherJourneys();
    if (!m_showsRides) {
        m_tariff.setPairs(source == AllAddresses ? Pairs::All : Pairs::Landmarks);
    }
}

void FaresWorkspace::gatherJourneys()
{
    if (m_showsRides) {
        showRides();
    } else {
        show(listOf(m_town->bake->judged), asText(m_town->bake->judged->describe()));
    }
}

void FaresWorkspace::showRides()
{
    const std::vector<Journey>& rides = m_fleet.figures().journeys;
    if (m_town && m_town->level().places.empty()) {
        show(std::make_shared<const std::vector<Journey>>(), tr("The level has no addresses"));
        return;
    }
    show(std::make_shared<const std::vector<Journey>>(rides),
         rides.empty() ? tr("No rides yet: press Play")
                       : tr("%1 requested in this run").arg(asText(counted(rides.size(), "ride"))));
}

void FaresWorkspace::show(JourneyList journeys, const QString& description)
{
    m_journeys = std::move(journeys);
    m_journeysText = description;
    m_table.show(m_town, m_journeys);
    price();
    emit journeysChanged();
}

void FaresWorkspace::price()
{
    const Pricing pricing = m_tariff.pricing();
    m_charts.show(m_journeys, pricing, m_tariff.committed());
    m_table.price(pricing, pricing.settings().tariff == m_tariff.committed());
    m_matrix.price(pricing);
    m_overlay.price(pricing);
}

void FaresWorkspace::pickBar(int bar)
{
    const MoneyRange range = m_charts.rangeOfBar(bar);
    const Pricing pricing = m_tariff.pricing();
    std::vector<Journey> picked;
    for (const Journey& journey : *m_journeys) {
        if (std::ranges::any_of(pricing.cases(), [&](const Pricing::Case& one) {
                const Money fare = pricing.fare(journey, one);
                return fare >= range.lowest && fare <= range.highest;
            })) {
            picked.push_back(journey);
        }
    }
    m_overlay.pick(picked);
}

void FaresWorkspace::pickCell(int row, int column)
{
    if (const Journey* journey = m_matrix.journeyAt(row, column)) {
        m_overlay.pick({*journey});
    }
}

void FaresWorkspace::setAsking(bool asking)
{
    if (asking == m_asking) {
        return;
    }
    if (!asking) {
        m_tools.choose(0);
        return;
    }
    m_tools.lend(std::make_unique<SpotTool>(tr("Click a spot on the map. Esc cancels"), [this](Vec2 spot) {
        m_overlay.colourFrom(nearestStop(*m_town->bake, spot));
        setAsking(false);
    }));
    m_asking = true;
    emit askingChanged();
}

void FaresWorkspace::solve()
{
    // The guard must find what the solver found, and it never sees a run.
    if (m_showsRides && m_town) {
        m_showsRides = false;
        gatherJourneys();
    }
    m_tariff.solve(m_journeys);
}

void FaresWorkspace::drawZone()
{
    m_tools.choose<ZoneTool>();
}

QVariantList FaresWorkspace::zoneLabels() const
{
    QVariantList labels;
    for (std::size_t group = 1;
         const DrawnZone& zone : m_town ? m_town->project.zones : std::vector<DrawnZone>()) {
        const Box box = ringBox(zone.outline);
        const Vec2 top = m_camera.view().toScreen({box.centre().x, box.high.y});
        const QString surcharge =
            zone.surcharge > 0 ? " +" + moneyText(*m_town->bake, zone.surcharge) : QString();
        labels.append(QVariantMap{{"text", QString(asText(zone.name) + surcharge)},
                                  {"colour", QColor(groupColour(group++).rgb)},
                                  {"x", top.x},
                                  {"y", top.y}});
    }
    return labels;
}

} // namespace kerbside::editor
