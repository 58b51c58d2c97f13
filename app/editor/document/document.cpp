#include "app/editor/document/document.h"

#include "app/editor/base/wording.h"
#include "app/editor/document/own_files.h"
#include "app/editor/document/project_files.h"
#include "app/editor/document/undo_step.h"
#include "core/base/input_error.h"
#include "core/editing/bake_changes.h"
#include "importers/import.h"

#include <QFileInfo>

namespace kerbside::editor {
namespace {

/// Each step that is shown costs a frame, which without a graphics card is taken from the bake.
constexpr std::chrono::milliseconds stepsEvery(250);

} // namespace

Document::Document() : m_files(new ProjectFiles(*this))
{
    connect(this, &Document::townChanged, this, &Document::titleChanged);
    connect(this, &Document::saved, this, &Document::titleChanged);
    // Undo can always go back to what was saved.
    connect(this, &Document::saved, this, [this] { m_openSeries.clear(); });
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
            m_work = work;
            m_town = town;
            m_files->opened(saved);
            adopt(town, {});
            emit projectChanged();
            emit opened();
        };
    });
    showStep(tr("Reading"), 0);
}

void Document::startEmpty()
{
    m_files->guard([this] { open(SavedWork(), Work()); });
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
            if (town->project != m_work.project) {
                rebake();
            }
        };
    });
    showStep(tr("Reading"), 0);
}

void Document::moveLevels(const QStringList& paths)
{
    if (paths != m_work.levels) {
        m_work.levels = paths;
        emit projectChanged();
    }
}

void Document::cancel()
{
    m_reading.cancel();
    m_baking.cancel();
}

bool Document::apply(const QString& name, const std::function<void(Project&, const Bake&)>& change,
                     const QString& series)
{
    if (!m_town) {
        return false;
    }
    Project changed = m_work.project;
    try {
        change(changed, *m_town->bake);
    } catch (const InputError& error) {
        setError(QString::fromUtf8(error.what()));
        return false;
    }
    if (changed == m_work.project) {
        return false;
    }
    if (!changed.origin && (!changed.edits.empty() || !changed.buildings.empty() || !changed.bounds.empty() ||
                            changed.underlay)) {
        changed.origin = m_town->level().origin;
    }
    if (series != m_openSeries) {
        ++m_seriesNumber;
    }
    push(name, {m_work.levels, std::move(changed)}, series.isEmpty() ? -1 : m_seriesNumber);
    m_openSeries = series;
    return true;
}

void Document::applyWork(const QString& name, const Work& wanted)
{
    if (wanted != m_work) {
        push(name, wanted, -1);
    }
}

void Document::push(const QString& name, const Work& wanted, int series)
{
    m_history.push(
        new UndoStep(name, m_work, wanted, series, [this](Work work) { adoptWork(std::move(work)); }));
}

void Document::adoptWork(Work work)
{
    const Work before = std::exchange(m_work, std::move(work));
    m_openSeries.clear();
    emit projectChanged();
    setError({});
    // The town's own import settings differ where the last reading failed, or has not ended.
    const ImportSettings wanted = importSettingsFrom(m_work.project.settings);
    const bool readsTheSame = before.levels == m_work.levels &&
                              wanted == importSettingsFrom(before.project.settings) &&
                              wanted == importSettingsFrom(m_town->project.settings);
    if (readsTheSame) {
        rebake();
    } else {
        reload();
    }
}

void Document::rebake()
{
    m_baking.start([this, previous = m_town, project = m_work.project](const Progress& progress) {
        const TownPtr town = bakeTown(previous->bake->source, project, previous.get(), progress);
        return [this, town, changes = asText(describeChanges(*previous->bake, *town->bake))] {
            adopt(town, changes);
        };
    });
    // Not shown at once, or the status bar would flash for every quick edit.
    noteStep(tr("Baking"), 0);
}

void Document::adopt(const TownPtr& town, const QString& changes)
{
    m_changes = changes;
    m_town = town;
    emit townChanged();
}

QString Document::folder() const
{
    const QString first = m_files->path().isEmpty() ? m_work.levels.value(0) : m_files->path();
    return first.isEmpty() || isOwnLevel(first) ? QString() : QFileInfo(first).absolutePath();
}

QString Document::title() const
{
    if (!m_files->path().isEmpty()) {
        return QFileInfo(m_files->path()).fileName();
    }
    if (m_work.levels == samplePaths()) {
        return tr("Sample town");
    }
    QStringList names;
    for (const QString& path : m_work.levels) {
        names.append(QFileInfo(path).fileName());
    }
    return names.isEmpty() && m_town ? tr("New town") : names.join(", ");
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
    if (m_town->project != m_work.project) {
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
