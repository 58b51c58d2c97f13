#include "app/editor/workspaces/map/map_workspace.h"

#include "app/editor/workspaces/map/pointing_tools.h"
#include "app/editor/workspaces/map/underlay_layer.h"

namespace kerbside::editor {

MapWorkspace::MapWorkspace(Document& document, MapCanvas& canvas, Layers& layers)
    : Workspace(tr("Map"), "map", "MapLayout.qml"), m_document(document), m_scene(canvas.scene()),
      m_tools(*canvas.tools()), m_layers(layers), m_problems(document), m_underlay(document)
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
    connect(&m_addresses, &AddressTable::chosen, this, &MapWorkspace::jumpTo);
    connect(&m_probe, &RouteProbe::framed, m_scene.camera(), &Camera::show);
    connect(&m_probe, &RouteProbe::wanted, this, &MapWorkspace::showRoute);
    connect(m_problems.ignored(), &RowList::chosen, this, [this](int row) {
        if (const Box area = m_problems.ignored()->row(row).area; !area.empty()) {
            m_scene.camera()->show(area);
        }
    });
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
    const Subject& selected = m_scene.selection().selected();
    std::vector<PlaceId> places;
    for (const Subject& subject : m_scene.selection().all()) {
        if (const auto* place = std::get_if<PlaceId>(&subject)) {
            places.push_back(*place);
        }
    }
    m_addresses.mark(std::move(places));
    m_problems.show(selected);
    const auto* problem = std::get_if<ProblemId>(&selected);
    m_problemRow = problem != nullptr ? static_cast<int>(problem->index()) : -1;
    emit problemRowChanged();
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

void MapWorkspace::jumpTo(PlaceId place)
{
    Box area = Box::around(m_scene.town()->level().places[place].pos.xy(), 0);
    if (const std::optional<Stop>& stop = m_scene.town()->stops().verdicts[place].stop) {
        area.include(stop->pos.xy());
    }
    m_scene.jumpTo(place, area);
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
    if (m_problems.orphan()) {
        m_tools.lend(std::make_unique<ReattachTool>(m_tools, m_problems));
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
