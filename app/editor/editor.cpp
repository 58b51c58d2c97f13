#include "app/editor/editor.h"

#include "app/editor/workspaces/fleet/fleet_workspace.h"
#include "app/editor/importing/import_preview.h"
#include "app/editor/workspaces/map/map_workspace.h"
#include "app/editor/workspaces/review/review_workspace.h"

#include <QKeySequence>
#include <QMetaEnum>
#include <QSettings>

namespace kerbside::editor {

Editor::Editor()
    : m_panels(std::make_unique<MapWorkspace>(*this)), m_fleetDesk(std::make_unique<FleetWorkspace>(*this)),
      m_importing(std::make_unique<ImportPreview>(m_document))
{
    connect(&m_document, &Document::townChanged, this, &Editor::adoptTown);
    connect(&m_document, &Document::opened, this, [this] {
        m_selection.select({});
        m_fleet.setPlaying(false);
        m_camera.fitAtOnce();
    });
    connect(&m_selection, &Selection::selectedChanged, this, &Editor::showSelection);
    connect(&m_selection, &Selection::picked, this, [this] {
        if (!m_selection.all().empty()) {
            emit inspected();
        }
    });
    connect(&m_fleet, &LiveFleet::figuresChanged, this, &Editor::showRun);
    connect(&m_fleet, &LiveFleet::frameChanged, this, &Editor::follow);
    connect(&m_camera, &Camera::steered, this, [this] { setFollowing(false); });
    for (const RowList* list : {m_town.places(), m_town.problems(), m_run.cabs()}) {
        connect(list, &RowList::chosen, this, [this, list](int index) { jumpTo(list->row(index)); });
    }
    // Last, so that it hears of a new town after the fleet and the camera have.
    m_review = std::make_unique<ReviewWorkspace>(*this);
}

Editor::~Editor() = default;

void Editor::setWorkspace(Workspace workspace)
{
    if (workspace != m_workspace) {
        m_workspace = workspace;
        emit workspaceChanged();
    }
}

void Editor::setFollowing(bool following)
{
    if (following != m_following) {
        m_following = following;
        follow();
        emit followingChanged();
    }
}

void Editor::select(const Subject& subject)
{
    m_selection.select(subject);
    if (subject != Subject()) {
        emit inspected();
    }
}

void Editor::playOrPause()
{
    if (m_review->replaying()) {
        m_review->playhead()->play(m_review->playhead()->direction() == 0 ? 1 : 0);
    } else if (m_fleet.error().isEmpty()) {
        m_fleet.setPlaying(!m_fleet.playing());
    } else {
        setWorkspace(Fleet);
    }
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

void Editor::adoptTown()
{
    // The old run and selection hold indices into the old town, so both go before anything reads them.
    const TownPtr& town = m_document.town();
    m_fleet.setBake(town->bake, town->project);
    m_selection.moveTo(town);
    m_camera.setTownBounds(town->bounds);
    m_tools.adoptTown();
}

void Editor::showSelection()
{
    setFollowing(false);
    m_fleet.watch(selectedCab());
    for (RowList* list : {m_town.places(), m_town.problems(), m_run.cabs()}) {
        list->mark(m_selection.selected());
    }
    inspect();
}

void Editor::showRun()
{
    m_run.show(m_document.town(), m_fleet.frame(), m_fleet.figures());
    if (selectedCab()) {
        inspect();
    }
}

void Editor::inspect()
{
    if (const TownPtr& town = m_document.town()) {
        const Subject& subject = m_selection.selected();
        if (m_selection.all().size() > 1) {
            m_inspector.show(subject, titleOf(*town, m_selection.all()), describe(m_selection.all()));
            return;
        }
        m_inspector.show(subject,
                         subject == Subject() ? m_document.title() : titleOf(*town, m_fleet.frame(), subject),
                         describe(*town, m_fleet.frame(), m_fleet.figures(), subject));
    }
}

void Editor::follow()
{
    if (m_following && m_fleet.frame().cabs.contains(selectedCab())) {
        m_camera.track(m_fleet.frame().cabs[selectedCab()].pos.xy());
    }
}

void Editor::jumpTo(const Row& row)
{
    select(row.subject);
    if (!row.area.empty()) {
        m_camera.show(row.area);
    }
    setFollowing(static_cast<bool>(selectedCab()));
}

VehicleId Editor::selectedCab() const
{
    const auto* cab = std::get_if<VehicleId>(&m_selection.selected());
    return cab != nullptr ? *cab : VehicleId();
}

} // namespace kerbside::editor
