#include "app/editor/editor.h"

#include "app/editor/layers/town_layers.h"
#include "app/editor/tools/edit_tools.h"
#include "app/editor/tools/road_tool.h"
#include "app/editor/workspaces/fares/fares_workspace.h"
#include "app/editor/workspaces/fleet/fleet_workspace.h"
#include "app/editor/workspaces/map/map_workspace.h"
#include "app/editor/workspaces/review/review_workspace.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeySequence>
#include <QMetaEnum>
#include <QSettings>

#include <QJSEngine>
#include <algorithm>
#include <array>
#include <cmath>

namespace kerbside::editor {
namespace {

struct WorkspaceEntry {
    const char* name;
    std::unique_ptr<Workspace> (*make)(Editor&);
};

/// Makes a workspace from the parts of the editor that these accessors give.
template <class Kind, auto... parts>
std::unique_ptr<Workspace> make(Editor& editor)
{
    return std::make_unique<Kind>(*(editor.*parts)()...);
}

/// One line for each workspace, in the order of the tabs.
constexpr auto workspaceList = std::to_array<WorkspaceEntry>({
    {"map", make<MapWorkspace, &Editor::document, &Editor::canvas, &Editor::layers>},
    {"fares", make<FaresWorkspace, &Editor::document, &Editor::canvas, &Editor::fleet, &Editor::phone>},
    {"fleet", make<FleetWorkspace, &Editor::document, &Editor::canvas, &Editor::fleet, &Editor::phone>},
    {"review", make<ReviewWorkspace, &Editor::document, &Editor::canvas, &Editor::fleet>},
});

} // namespace

Editor::Editor()
{
    addTownLayers(m_canvas);
    addEditTools(*tools(), m_document, m_scene, m_form);
    for (const WorkspaceEntry& entry : workspaceList) {
        add(entry.make(*this));
    }

    connect(&m_document, &Document::townChanged, this, [this] { m_fleet.setTown(m_document.town()); });
    connect(&m_document, &Document::opened, this, &Editor::startAfresh);
    connect(&m_phone, &Phone::backSeatWanted, &m_perspective, &Perspective::rideBookedCab);
    connect(&m_form, &EditForm::aboutToAct, tools(), &ToolBox::letGo);
    connect(tools(), &ToolBox::barWanted, this, [this] { setFrontIndex(0); });
    connect(&m_layers, &Layers::lookChanged, this, [this] { m_canvas.setLook(m_layers.look()); });
    m_canvas.setLook(m_layers.look());
    showFrontContent();
    front().setInFront(true);
}

QStringList Editor::workspaceNames()
{
    QStringList names;
    for (const WorkspaceEntry& entry : workspaceList) {
        names.append(entry.name);
    }
    return names;
}

void Editor::add(std::unique_ptr<Workspace> workspace)
{
    const auto index = static_cast<int>(m_workspaces.size());
    connect(workspace.get(), &Workspace::frontWanted, this, [this, index] { setFrontIndex(index); });
    connect(workspace.get(), &Workspace::mapContentChanged, this, [this, added = workspace.get()] {
        if (added->inFront()) {
            showFrontContent();
        }
    });
    QJSEngine::setObjectOwnership(workspace.get(), QJSEngine::CppOwnership);
    m_workspaces.push_back(std::move(workspace));
}

QVariantList Editor::workspaces() const
{
    QVariantList all;
    for (const std::unique_ptr<Workspace>& workspace : m_workspaces) {
        all.append(QVariant::fromValue(workspace.get()));
    }
    return all;
}

void Editor::setFrontIndex(int index)
{
    if (index == m_frontIndex || index < 0 || index >= std::ssize(m_workspaces)) {
        return;
    }
    m_phone.setPlacing(false);
    front().setInFront(false);
    m_frontIndex = index;
    showFrontContent();
    front().setInFront(true);
    emit frontChanged();
}

void Editor::showFrontContent()
{
    const MapContent content = front().mapContent();
    tools()->setOnlyTool(content.onlyTool);
    m_scene.setEditable(content.onlyTool == nullptr);
    m_canvas.setFrontOwner(&front(), content.roadShades);
    m_scene.playhead()->setSource(content.run != nullptr ? *content.run : m_fleet);
    if (content.run == nullptr) {
        m_scene.playhead()->toEnd();
    }
}

void Editor::startAfresh()
{
    m_document.hasRoads() ? tools()->choose(0) : tools()->choose<RoadTool>();
    m_scene.selection().select({});
    m_scene.playhead()->play(0);
    m_scene.camera()->fitAtOnce();
}

bool Editor::busy() const
{
    return m_document.busy() || m_fleet.busy() || m_layers.busy() || m_importing.busy() ||
           std::ranges::any_of(m_workspaces, &Workspace::busy);
}

QString Editor::unfinishedWriting() const
{
    QStringList sentences;
    for (const std::unique_ptr<Workspace>& workspace : m_workspaces) {
        sentences.append(workspace->unfinishedWriting());
    }
    sentences.removeAll(QString());
    return sentences.join(' ');
}

void Editor::openUrls(const QList<QUrl>& urls)
{
    QList<QUrl> rest = urls;
    for (const std::unique_ptr<Workspace>& workspace : m_workspaces) {
        rest = workspace->takeFiles(rest);
    }
    m_importing.openUrls(rest);
}

void Editor::copy(const QString& text) const
{
    QGuiApplication::clipboard()->setText(text);
}

QStringList Editor::platformKeys(const QString& name) const
{
    const int key = QMetaEnum::fromType<QKeySequence::StandardKey>().keyToValue(qPrintable(name));
    QStringList shortcuts;
    for (const QKeySequence& keys : QKeySequence::keyBindings(static_cast<QKeySequence::StandardKey>(key))) {
        shortcuts.append(keys.toString());
    }
    return shortcuts;
}

double Editor::keptSize(const QString& name, double otherwise) const
{
    const double kept = QSettings().value("sizes/" + name).toDouble();
    return kept > 0 && std::isfinite(kept) ? kept : otherwise;
}

void Editor::keepSize(const QString& name, double size) const
{
    QSettings().setValue("sizes/" + name, size);
}

} // namespace kerbside::editor
