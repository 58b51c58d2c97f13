#include "app/editor/workspaces/map/map_workspace.h"

#include "app/editor/base/wording.h"
#include "app/editor/models/scene_link.h"
#include "app/editor/tools/bus_tool.h"
#include "app/editor/tools/control_tool.h"
#include "app/editor/workspaces/map/pointing_tools.h"
#include "app/editor/workspaces/map/underlay_layer.h"
#include "core/base/text.h"
#include "core/vehicles/services.h"

namespace kerbside::editor {

MapWorkspace::MapWorkspace(Document& document, MapCanvas& canvas, Layers& layers)
    : Workspace(tr("Map"), "map", "MapLayout.qml"), m_document(document), m_scene(canvas.scene()),
      m_tools(*canvas.tools()), m_layers(layers), m_problems(document, m_scene), m_fixer(document),
      m_underlay(document), m_phases(document, canvas, this), m_vehicles(document, canvas, this)
{
    addToMap(canvas);
    connect(&document, &Document::townChanged, this, [this] {
        m_addresses.show(m_document.town());
        m_probe.show(m_document.town());
        listBusRoutes();
    });
    linkToScene(m_busRoutes, m_scene);
    connect(&m_phases, &PhaseDiagram::wanted, this, [this] {
        // With another tool in hand, the map must keep still under the cursor.
        if (dynamic_cast<const ControlTool*>(&m_tools.tool()) != nullptr) {
            m_bottomTab = SignalsTab;
            emit tabsChanged();
        }
    });
    connect(&m_scene.selection(), &Selection::selectedChanged, this, &MapWorkspace::followSelection);
    connect(&document, &Document::opened, &m_probe, &RouteProbe::clear);
    connect(&document, &Document::historyChanged, this, &MapWorkspace::listHistory);
    connect(&m_history, &RowList::chosen, this, [this](int row) { m_document.history().setIndex(row); });
    selectInScene(m_addresses, m_scene);
    connect(&m_probe, &RouteProbe::framed, m_scene.camera(), &Camera::show);
    connect(&m_probe, &RouteProbe::wanted, this, &MapWorkspace::showRoute);
    listHistory();
}

/// The underlay and the probed route stay on the map in every workspace.
void MapWorkspace::addToMap(MapCanvas& canvas)
{
    canvas.add(LayerDepth::Underlay, std::make_unique<UnderlayLayer>(m_underlay, m_layers));
    canvas.add(LayerDepth::Routes,
               [this](const SceneSnapshot& scene, Mesh& mesh) { m_probe.draw(scene, mesh); });
    m_tools.add(std::make_unique<ProbeTool>(m_probe));
    connect(&m_probe, &RouteProbe::changed, &canvas, &MapCanvas::changed);
    connect(&m_underlay, &UnderlayImage::changed, &canvas, &MapCanvas::changed);
}

int MapWorkspace::step() const
{
    return m_document.history().index();
}

bool MapWorkspace::busy() const
{
    return m_addresses.busy() || m_probe.busy() || m_underlay.busy();
}

void MapWorkspace::followSelection()
{
    if (!m_scene.town() || m_scene.town() != m_document.town()) {
        return;
    }
    std::vector<PlaceId> places;
    for (const Subject& subject : m_scene.selection().all()) {
        if (const auto* place = std::get_if<PlaceId>(&subject)) {
            places.push_back(*place);
        }
    }
    m_addresses.mark(std::move(places));
    m_problems.show(m_scene.town(), m_scene.selection().all());
    m_fixer.show(m_scene.town(), m_scene.selection().all());
}

void MapWorkspace::listBusRoutes()
{
    std::vector<Row> rows;
    for (const BusLine& line : m_document.town()->busLines()) {
        Row row{.title = asText(line.name),
                .value = asText(counted(line.buses, "bus", "buses")),
                .detail = line.fault.empty() ? tr("%1, %2").arg(asText(counted(line.calls.size(), "stop")),
                                                                lengthText(line.travel().lengthM()))
                                             : tr("Does not run: %1").arg(asText(line.fault)),
                .icon = line.fault.empty() ? "bus" : "error",
                .colour = line.fault.empty() ? style::busRoute(rows.size()) : style::error,
                .subject = BusLineId(rows.size())};
        for (const BusCall& call : line.calls) {
            if (call.stop) {
                row.area.include(call.stop->kerb.xy());
            }
        }
        rows.push_back(row);
    }
    m_busRoutes.show(Rows::of(rows));
}

void MapWorkspace::listHistory()
{
    const QUndoStack& steps = m_document.history();
    std::vector<Row> rows{{.title = tr("As opened"), .icon = "open"}};
    for (int index = 0; index < steps.count(); ++index) {
        const bool undone = index >= steps.index();
        rows.push_back({.title = steps.text(index),
                        .value = undone ? tr("Undone") : QString(),
                        .icon = undone ? "ring" : "dot"});
    }
    m_history.show(Rows::of(rows));
    emit stepChanged();
}

void MapWorkspace::showRoute()
{
    bringToFront();
    m_bottomTab = RouteTab;
    emit tabsChanged();
}

void MapWorkspace::startProbing()
{
    m_tools.choose<ProbeTool>();
}

void MapWorkspace::startBusRoute()
{
    m_scene.selection().select({});
    m_tools.choose<BusTool>();
}

void MapWorkspace::startReattaching()
{
    if (m_fixer.orphan()) {
        m_tools.lend(std::make_unique<ReattachTool>(m_tools, m_fixer));
    }
}

void MapWorkspace::startPlacingUnderlay()
{
    if (m_underlay.shown()) {
        m_layers.showUnderlay();
        m_tools.lend(std::make_unique<UnderlayTool>(m_tools, m_underlay));
    }
}

} // namespace kerbside::editor
