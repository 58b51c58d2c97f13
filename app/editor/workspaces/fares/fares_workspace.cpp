#include "app/editor/workspaces/fares/fares_workspace.h"

#include "app/editor/base/wording.h"
#include "app/editor/canvas/spot_tool.h"
#include "core/base/text.h"

namespace kerbside::editor {
namespace {

JourneyList listOf(const std::shared_ptr<const Journeys>& journeys)
{
    return {journeys, &journeys->all};
}

} // namespace

FaresWorkspace::FaresWorkspace(Document& document, MapCanvas& canvas, LiveFleet& fleet)
    : Workspace(tr("Fares"), "fares", "FaresLayout.qml"), m_document(document), m_fleet(fleet),
      m_tools(*canvas.tools()), m_tariff(document), m_phone(fleet, *canvas.scene().playhead()),
      m_exporter(document)
{
    const auto draw = [this](const SceneSnapshot& scene, Mesh& mesh) {
        m_overlay.draw(scene.view, mesh);
        m_phone.drawRide(mesh);
    };
    canvas.add(LayerDepth::Overlays, draw, this);
    connect(&m_overlay, &FareOverlay::changed, &canvas, &MapCanvas::changed);
    connect(&m_tools, &ToolBox::chosen, this, [this] {
        m_asking = Nothing;
        emit askingChanged();
    });
    // The fleet's town, since that is the one that its rides refer to.
    connect(&fleet, &LiveFleet::townChanged, this, [this] { adoptTown(m_fleet.town()); });
    connect(&m_tariff, &TariffDraft::changed, this, &FaresWorkspace::price);
    connect(&m_routing, &BackgroundJob::failed, this, [this](const QString& why) { show(m_journeys, why); });
    connect(&fleet, &LiveFleet::figuresChanged, this, [this] {
        if (m_source == Rides && m_fleet.figures().journeys.size() != m_journeys->size()) {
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
    if (old && old->bake->stops == town->bake->stops && old->bake->level == town->bake->level) {
        return;
    }
    m_matrix.show(town);
    if (m_source == Rides) {
        // Those of the old run hold the old town's indices.
        show(std::make_shared<const std::vector<Journey>>(), tr("No rides yet: press Play"));
    } else {
        gatherJourneys();
    }
}

void FaresWorkspace::setSource(int source)
{
    if (m_town && source != m_source) {
        m_source = source;
        m_overlay.clearRoutes();
        gatherJourneys();
    }
}

void FaresWorkspace::gatherJourneys()
{
    m_routing.cancel();
    const std::shared_ptr<const Bake>& bake = m_town->bake;
    if (m_source == Landmarks) {
        show(listOf(bake->journeys), asText(bake->journeys->describe()));
    } else if (m_source == Rides) {
        showRides();
    } else {
        show(std::make_shared<const std::vector<Journey>>(), tr("Routing…"));
        m_routing.start([this, bake](const Progress& progress) {
            const auto all = std::make_shared<const Journeys>(routeJourneys(
                *bake->level, *bake->graph, *bake->routing, *bake->stops, Pairs::All, progress));
            return [this, all] { show(listOf(all), asText(all->describe())); };
        });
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
    const FareSettings& settings = m_tariff.settings();
    m_charts.show(m_journeys, settings, m_tariff.committed());
    m_table.price(settings, settings.tariff == m_tariff.committed());
    m_matrix.price(settings);
    m_overlay.price(settings);
}

void FaresWorkspace::pickBar(int bar)
{
    const MoneyRange range = m_charts.rangeOfBar(bar);
    std::vector<Journey> picked;
    for (const Journey& journey : *m_journeys) {
        const Money fare = fareFor(m_tariff.settings().tariff, journey.travel);
        if (fare >= range.lowest && fare <= range.highest) {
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

void FaresWorkspace::setAsking(Asking asking)
{
    if (asking == m_asking) {
        return;
    }
    if (asking == Nothing) {
        m_tools.choose(0);
        return;
    }
    m_tools.lend(std::make_unique<SpotTool>(tr("Click a spot on the map. Esc cancels"),
                                            [this](Vec2 spot) { answer(spot); }));
    m_asking = asking;
    emit askingChanged();
}

void FaresWorkspace::answer(Vec2 spot)
{
    if (m_asking == Player) {
        m_phone.stand(spot);
    } else {
        m_overlay.colourFrom(nearestStop(*m_town->bake, spot));
    }
    setAsking(Nothing);
}

} // namespace kerbside::editor
