#include "app/editor/document/document.h"

#include "app/editor/document/own_files.h"
#include "app/editor/document/project_files.h"
#include "app/editor/document/swap_edit.h"
#include "app/editor/base/wording.h"
#include "core/base/input_error.h"
#include "core/editing/bake_changes.h"
#include "importers/import.h"

#include <QFileInfo>

namespace kerbside::editor {
namespace {

/// The window holds its next frame for this long at most, so that it shows an edit and its result together.
constexpr std::chrono::milliseconds quickBake(30);
/// Each step that is shown costs a frame, which without a graphics card is taken from the bake.
constexpr std::chrono::milliseconds stepsEvery(250);

} // namespace

Document::Document() : m_files(new ProjectFiles(*this))
{
    connect(this, &Document::townChanged, this, &Document::titleChanged);
    connect(this, &Document::saved, this, &Document::titleChanged);
    for (const BackgroundJob* job : {&m_reading, &m_baking}) {
        connect(job, &BackgroundJob::ended, this, &Document::statusChanged);
        connect(job, &BackgroundJob::progressed, this, &Document::noteStep);
        connect(job, &BackgroundJob::failed, this, &Document::setError);
    }
    m_stepDue.setSingleShot(true);
    m_stepDue.setInterval(stepsEvery);
    connect(&m_stepDue, &QTimer::timeout, this, &Document::statusChanged);
    connect(&m_history, &QUndoStack::indexChanged, this, &Document::historyChanged);
}

Document::~Document()
{
    // The stack signals as it is destroyed.
    m_history.disconnect(this);
}

QStringList Document::samplePaths()
{
    return {QStringLiteral(":/samples/town.level.json")};
}

std::shared_ptr<const Level> Document::read(const QStringList& paths, const Progress& progress)
{
    return readLevels({paths}, progress);
}

void Document::open(const QStringList& paths)
{
    try {
        const SavedWork saved = openWork(paths);
        open(saved, saved.work);
    } catch (const InputError& error) {
        setError(QString::fromUtf8(error.what()));
    }
}

void Document::open(const SavedWork& saved, const Work& work, std::shared_ptr<const Level> level)
{
    setError({});
    m_files->opening(saved, work);
    m_reading.start([this, saved, work, level = std::move(level)](const Progress& progress) {
        const TownPtr town =
            bakeTown(level ? level : readLevels(work, progress), work.project, nullptr, progress);
        return [this, saved, work, town] {
            m_baking.cancel();
            m_history.clear();
            m_paths = work.levels;
            m_project = work.project;
            m_town = town;
            m_files->opened(saved);
            adopt(town, {});
            emit projectChanged();
            emit opened();
        };
    });
    showStep(tr("Reading"), 0);
}

void Document::openUrls(const QList<QUrl>& urls)
{
    QStringList paths;
    for (const QUrl& url : urls) {
        paths.append(ProjectFiles::pathOf(url));
    }
    if (!paths.isEmpty()) {
        m_files->guard([this, paths] { open(paths); });
    }
}

void Document::openSample()
{
    m_files->guard([this] { open(samplePaths()); });
}

void Document::reload()
{
    if (!m_town) {
        return;
    }
    setError({});
    m_files->rereading();
    m_reading.start([this, work = work(), previous = m_town](const Progress& progress) {
        const TownPtr town = bakeTown(readLevels(work, progress), work.project, nullptr, progress);
        return [this, town, changes = asText(describeChanges(*previous->bake, *town->bake))] {
            m_baking.cancel();
            adopt(town, changes);
            if (town->project != m_project) {
                rebake();
            }
        };
    });
    showStep(tr("Reading"), 0);
}

void Document::moveLevels(const QStringList& paths)
{
    if (paths != m_paths) {
        m_paths = paths;
        emit projectChanged();
    }
}

void Document::cancel()
{
    m_reading.cancel();
    m_baking.cancel();
}

bool Document::apply(const QString& name, const std::function<void(Project&, const Bake&)>& change)
{
    if (!m_town) {
        return false;
    }
    Project changed = m_project;
    try {
        change(changed, *m_town->bake);
    } catch (const InputError& error) {
        setError(QString::fromUtf8(error.what()));
        return false;
    }
    if (changed == m_project) {
        return false;
    }
    if (!changed.origin && (!changed.edits.empty() || changed.underlay)) {
        changed.origin = m_town->level().origin;
    }
    m_history.push(new SwapProject(*this, name, std::move(changed)));
    return true;
}

void Document::changeProject(const std::function<void(Project&)>& change)
{
    const ImportSettings before = importSettingsFrom(m_project.settings);
    change(m_project);
    emit projectChanged();
    setError({});
    // The town's own differ where the last reading failed, or has not ended.
    const ImportSettings after = importSettingsFrom(m_project.settings);
    if (after == before && after == importSettingsFrom(m_town->project.settings)) {
        rebake();
    } else {
        reload();
    }
}

void Document::rebake()
{
    m_baking.start([this, previous = m_town, project = m_project](const Progress& progress) {
        const TownPtr town = bakeTown(previous->bake->source, project, previous.get(), progress);
        return [this, town, changes = asText(describeChanges(*previous->bake, *town->bake))] {
            adopt(town, changes);
        };
    });
    showStep(tr("Baking"), 0);
    // Queued, since whoever made the edit may still be reading the old town.
    QMetaObject::invokeMethod(
        this, [this] { m_baking.hurry(quickBake); }, Qt::QueuedConnection);
}

void Document::adopt(const TownPtr& town, const QString& changes)
{
    m_changes = changes;
    m_town = town;
    emit townChanged();
}

QString Document::folder() const
{
    const QString first = m_files->path().isEmpty() ? m_paths.value(0) : m_files->path();
    return first.isEmpty() || isOwnLevel(first) ? QString() : QFileInfo(first).absolutePath();
}

QString Document::title() const
{
    if (!m_files->path().isEmpty()) {
        return QFileInfo(m_files->path()).fileName();
    }
    if (m_paths == samplePaths()) {
        return tr("Sample town");
    }
    QStringList names;
    for (const QString& path : m_paths) {
        names.append(QFileInfo(path).fileName());
    }
    return names.join(", ");
}

QString Document::credit() const
{
    return m_town ? asText(m_town->level().credit) : QString();
}

QString Document::status() const
{
    if (busy()) {
        return m_step + QStringLiteral("…");
    }
    if (!m_town) {
        return tr("No town is open");
    }
    if (m_town->project != m_project) {
        return tr("The map is out of date: press Bake");
    }
    return tr("%1 junctions  ·  %2 edges  ·  %3 of %4 addresses served  ·  baked in %5 ms")
        .arg(countText(m_town->graph().junctions.size()), countText(m_town->graph().edges.size()),
             countText(m_town->stops().served), countText(m_town->bake->addressCount()),
             numberText(m_town->bake->milliseconds(), 0));
}

void Document::noteStep(const QString& step, double fraction)
{
    m_step = capitalised(step);
    m_progress = fraction;
    if (!m_stepDue.isActive()) {
        m_stepDue.start();
    }
}

void Document::showStep(const QString& step, double fraction)
{
    noteStep(step, fraction);
    emit statusChanged();
}

void Document::setError(const QString& message)
{
    if (message != m_error) {
        m_error = message;
        emit errorChanged();
    }
}

} // namespace kerbside::editor
