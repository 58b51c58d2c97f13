#include "app/editor/workspaces/map/map_workspace.h"

#include "app/editor/editor.h"
#include "app/editor/workspaces/map/pointing_tools.h"

namespace kerbside::editor {

MapWorkspace::MapWorkspace(Editor& editor)
    : m_editor(editor), m_problems(*editor.document()), m_underlay(*editor.document())
{
    Document* document = editor.document();
    // A new bake moves the selection too, so this one signal covers both.
    connect(&editor.selection(), &Selection::selectedChanged, this, &MapWorkspace::followSelection);
    connect(document, &Document::opened, &m_probe, &RouteProbe::clear);
    connect(document, &Document::historyChanged, this, &MapWorkspace::listHistory);
    connect(&m_history, &RowList::chosen, this, [document](int row) { document->history().setIndex(row); });
    connect(&m_addresses, &AddressTable::chosen, this, &MapWorkspace::jumpTo);
    connect(&m_probe, &RouteProbe::framed, editor.camera(), &Camera::show);
    connect(m_problems.ignored(), &RowList::chosen, this, [this](int row) {
        if (const Box area = m_problems.ignored()->row(row).area; !area.empty()) {
            m_editor.camera()->show(area);
        }
    });
    connect(&m_layers, &Layers::lookChanged, this, &MapWorkspace::mapChanged);
    connect(&m_probe, &RouteProbe::changed, this, &MapWorkspace::mapChanged);
    connect(&m_underlay, &UnderlayImage::changed, this, &MapWorkspace::mapChanged);
    listHistory();
}

int MapWorkspace::step() const
{
    return m_editor.document()->history().index();
}

bool MapWorkspace::busy() const
{
    return m_addresses.busy() || m_layers.busy() || m_probe.busy() || m_underlay.busy();
}

void MapWorkspace::followSelection()
{
    const TownPtr& town = m_editor.document()->town();
    if (!town) {
        return;
    }
    if (std::exchange(m_town, town) != town) {
        m_addresses.show(town);
        m_probe.show(town);
    }
    const Subject& selected = m_editor.selection().selected();
    std::vector<PlaceId> places;
    for (const Subject& subject : m_editor.selection().all()) {
        if (const auto* place = std::get_if<PlaceId>(&subject)) {
            places.push_back(*place);
        }
    }
    m_addresses.mark(std::move(places));
    m_layers.show(town, selected, titleOf(*town, selected));
    m_problems.show(selected);
    const auto* problem = std::get_if<ProblemId>(&selected);
    m_problemRow = problem != nullptr ? static_cast<int>(problem->index()) : -1;
    emit problemRowChanged();
}

void MapWorkspace::listHistory()
{
    const QUndoStack& steps = m_editor.document()->history();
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
    Box area = Box::around(m_town->level().places[place].pos.xy(), 0);
    if (const std::optional<Stop>& stop = m_town->stops().verdicts[place].stop) {
        area.include(stop->pos.xy());
    }
    m_editor.select(Subject(place));
    m_editor.camera()->show(area);
}

void MapWorkspace::showRoute()
{
    m_editor.setWorkspace(Editor::Map);
    m_bottomTab = RouteTab;
    emit tabsChanged();
}

void MapWorkspace::startProbing()
{
    m_editor.tools()->choose<ProbeTool>();
}

void MapWorkspace::startReattaching()
{
    if (m_problems.orphan()) {
        m_editor.tools()->lend(std::make_unique<ReattachTool>(m_editor, m_problems.orphanedEdit()));
    }
}

void MapWorkspace::startPlacingUnderlay()
{
    if (m_underlay.shown()) {
        m_layers.setProperty("underlay", true);
        m_editor.tools()->lend(std::make_unique<UnderlayTool>(m_editor));
    }
}

} // namespace kerbside::editor
