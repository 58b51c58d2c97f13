#include "app/editor/workspaces/map/map_workspace.h"

#include "app/editor/models/scene_link.h"
#include "app/editor/workspaces/map/pointing_tools.h"
#include "app/editor/workspaces/map/underlay_layer.h"

namespace kerbside::editor {

MapWorkspace::MapWorkspace(Document& document, MapCanvas& canvas, Layers& layers)
    : Workspace(tr("Map"), "map", "MapLayout.qml"), m_document(document), m_scene(canvas.scene()),
      m_tools(*canvas.tools()), m_layers(layers), m_problems(document, m_scene), m_fixer(document),
      m_underlay(document)
{
    addToMap(canvas);
    connect(&document, &Document::townChanged, this, [this] {
        m_addresses.show(m_document.town());
        m_probe.show(m_document.town());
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
