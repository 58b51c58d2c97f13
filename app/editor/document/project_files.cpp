#include "app/editor/document/project_files.h"

#include "app/editor/document/document.h"
#include "app/editor/document/own_files.h"
#include "app/storage/file_identity.h"
#include "core/base/input_error.h"
#include "core/base/text.h"

#include <QDir>
#include <QLocale>
#include <QSettings>

#include <algorithm>

namespace kerbside::editor {
namespace {

/// An edit is on disk, in the recovery copy, within this long.
constexpr int copyDelayMs = 1000;
constexpr int mostRecent = 10;
constexpr std::size_t mostConflictsNamed = 5;

QStringList absolute(const QStringList& paths)
{
    QStringList all;
    for (const QString& path : paths) {
        all.append(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    }
    return all;
}

QString fileNames(const QStringList& paths)
{
    QStringList names;
    for (const QString& path : paths) {
        names.append(QFileInfo(path).fileName());
    }
    return names.isEmpty() ? ProjectFiles::tr("a new town") : names.join(", ");
}

} // namespace

ProjectFiles::ProjectFiles(Document& document)
    : QObject(&document), m_document(document), m_recovery(ownFolder("recovery"))
{
    m_copyDue.setSingleShot(true);
    m_copyDue.setInterval(copyDelayMs);
    connect(&m_copyDue, &QTimer::timeout, this, &ProjectFiles::keepCopy);
    connect(&document, &Document::projectChanged, this, [this] {
        m_closing = false;
        if (!m_copyDue.isActive()) {
            m_copyDue.start();
        }
        emit changed();
    });
    connect(&document, &Document::errorChanged, this, &ProjectFiles::changed);
    connect(&document, &Document::opened, this, [this] {
        if (const std::optional<LostWork> lost = std::exchange(m_restoring, {})) {
            restore(*lost, ConflictWinner::Ours);
        }
    });
    connect(&m_watch, &LevelWatch::changed, this, [this] {
        // The reading of another town must not be called off for this one's sake.
        if (!m_attempt || !m_document.busy()) {
            m_document.reload();
        }
    });
}

QString ProjectFiles::pathOf(const QUrl& url)
{
    if (url.isLocalFile()) {
        return url.toLocalFile();
    }
    return url.scheme().isEmpty() ? url.path() : url.toString();
}

std::vector<std::string> ProjectFiles::commandInputs() const
{
    std::vector<std::string> inputs;
    for (const QString& input : path().isEmpty() ? m_document.work().levels : QStringList(path())) {
        // The sample town is compiled into the editor, and is installed beside it as a file of that name.
        inputs.push_back((input.startsWith(':') ? QFileInfo(input).fileName() : input).toStdString());
    }
    return inputs;
}

OutputGuard ProjectFiles::outputGuard() const
{
    const TownPtr& town = m_document.town();
    return {path(), m_document.work(), town ? town->bake->settings.exports : ExportSettings()};
}

bool ProjectFiles::modified() const
{
    const Work work = m_document.work();
    return m_document.hasTown() && (work != m_saved.work || std::ranges::any_of(work.levels, isPasted));
}

QUrl ProjectFiles::folder() const
{
    const QString file = path().isEmpty() ? m_document.work().levels.value(0) : path();
    return QUrl::fromLocalFile(file.isEmpty() || isOwnLevel(file) ? QDir::currentPath()
                                                                  : QFileInfo(file).absolutePath());
}

void ProjectFiles::guard(const std::function<void()>& action)
{
    m_waiting = action;
    if (modified()) {
        emit changed();
    } else {
        goOn();
    }
}

void ProjectFiles::goOn()
{
    const std::function<void()> action = std::exchange(m_waiting, {});
    emit changed();
    if (action) {
        action();
    }
}

void ProjectFiles::cancelQuestion()
{
    m_waiting = {};
    emit changed();
}

bool ProjectFiles::mayClose()
{
    if (m_closing || !modified()) {
        m_copyDue.stop();
        m_recovery.discard();
        return true;
    }
    guard([this] {
        m_closing = true;
        emit closeAllowed();
    });
    return false;
}

void ProjectFiles::opening(const SavedWork& saved, const Work& work)
{
    m_attempt.emplace(saved, work);
    m_restoring.reset();
}

void ProjectFiles::opened(const SavedWork& saved)
{
    m_attempt.reset();
    m_opened = saved;
    m_saved = saved;
    m_watch.watch(m_document.work().levels);
    keepCopy();
    const QStringList files = path().isEmpty() ? absolute(m_document.work().levels) : QStringList{path()};
    if (!files.isEmpty() && m_document.work().levels != Document::samplePaths()) {
        remember(files);
    }
    findOffer();
}

void ProjectFiles::rereading()
{
    m_attempt.reset();
    m_watch.watch(m_document.work().levels);
}

void ProjectFiles::save()
{
    if (path().isEmpty()) {
        emit nameNeeded();
    } else if (QFileInfo(path()).isFile() && contentsOf(path()) != m_saved.bytes) {
        m_document.setError(
            tr("%1 has been changed by something else since it was opened, so it is not overwritten. "
               "Use Save as to keep your version.")
                .arg(path()));
        cancelQuestion();
    } else {
        write(path());
    }
}

QString ProjectFiles::completed(const QString& typed) const
{
    const QString chosen =
        QDir(folder().toLocalFile()).absoluteFilePath(QDir::fromNativeSeparators(typed.trimmed()));
    return chosen.endsWith(".kerbside", Qt::CaseInsensitive) ? chosen : chosen + ".kerbside";
}

QString ProjectFiles::suggestedPath() const
{
    const QString level = m_document.work().levels.value(0);
    const QString name = level.isEmpty() || isPasted(level) ? tr("town") : QFileInfo(level).baseName();
    return QDir::toNativeSeparators(path().isEmpty() ? completed(name) : path());
}

bool ProjectFiles::wouldReplace(const QString& typed) const
{
    return QFileInfo::exists(completed(typed));
}

void ProjectFiles::write(const QString& path)
{
    try {
        Work work = m_document.work();
        for (QString& level : work.levels) {
            level = besideProject(level, path);
        }
        m_saved = saveWork(work, path, m_opened);
        m_document.moveLevels(work.levels);
    } catch (const InputError& error) {
        m_document.setError(
            tr("Not saved, and your edits are still here. %1").arg(QString::fromUtf8(error.what())));
        cancelQuestion();
        return;
    }
    m_document.dismissError();
    m_watch.watch(m_saved.work.levels);
    keepCopy();
    remember({m_saved.path});
    emit m_document.saved();
    goOn();
}

bool ProjectFiles::keepCopy()
{
    try {
        if (modified()) {
            m_recovery.keep(m_document.work(), m_saved);
        } else {
            m_recovery.discard();
        }
        return true;
    } catch (const InputError& error) {
        m_document.setError(
            tr("Unsaved edits would not survive a crash. %1").arg(QString::fromUtf8(error.what())));
        return false;
    }
}

QStringList ProjectFiles::recent() const
{
    QStringList labels;
    for (const QString& entry : QSettings().value("recent").toStringList()) {
        const QStringList paths = entry.split('\n');
        labels.append(fileNames(paths) + "  (" + QFileInfo(paths.front()).dir().dirName() + ")");
    }
    return labels;
}

void ProjectFiles::remember(const QStringList& paths)
{
    QStringList entries = QSettings().value("recent").toStringList();
    entries.removeAll(paths.join('\n'));
    entries.prepend(paths.join('\n'));
    QSettings().setValue("recent", entries.mid(0, mostRecent));
    emit recentChanged();
}

void ProjectFiles::openRecent(int index)
{
    const QString entry = QSettings().value("recent").toStringList().value(index);
    guard([this, entry] { m_document.open(entry.split('\n')); });
}

/// Work on what is open comes first. On the sample town, which is where the editor starts, any will do. A
/// damaged copy could be of any project, so it is reported whatever is open.
void ProjectFiles::findOffer()
{
    const QStringList levels = absolute(m_document.work().levels);
    const std::vector<LostWork> lost = m_recovery.lost();
    auto found = std::ranges::find_if(lost, [&](const LostWork& work) {
        return work.damage.empty() && (path().isEmpty() ? work.path.isEmpty() && work.work.levels == levels
                                                        : isSameFile(work.path, path()));
    });
    m_offerIsOwn = found != lost.end();
    if (found == lost.end() && levels == Document::samplePaths()) {
        found = std::ranges::find_if(lost, [](const LostWork& work) { return work.damage.empty(); });
    }
    if (found == lost.end()) {
        found = std::ranges::find_if(lost, [](const LostWork& work) { return !work.damage.empty(); });
    }
    m_offer = found == lost.end() ? std::nullopt : std::optional(*found);
    m_conflicts.clear();
    emit changed();
}

QString ProjectFiles::offer() const
{
    if (!m_offer) {
        return {};
    }
    const QString keptAt = QLocale().toString(m_offer->keptAt, QLocale::ShortFormat);
    if (!m_offer->damage.empty()) {
        return tr("Unsaved edits from %1 cannot be restored, because their recovery file cannot be read. %2")
            .arg(keptAt, QString::fromStdString(m_offer->damage));
    }
    if (!m_conflicts.empty()) {
        std::vector<std::string> named = m_conflicts;
        if (named.size() > mostConflictsNamed) {
            named.resize(mostConflictsNamed);
            named.push_back(tr("and %1 more").arg(m_conflicts.size() - mostConflictsNamed).toStdString());
        }
        return tr("These changes were not restored, because they would replace what the project has now: %1.")
            .arg(QString::fromStdString(joined(named, "; ")));
    }
    return tr("Kerbside ended with unsaved edits to %1, last changed %2.")
        .arg(fileNames(m_offer->path.isEmpty() ? m_offer->work.levels : QStringList{m_offer->path}), keptAt);
}

QString ProjectFiles::offerAction() const
{
    if (!m_offer || !m_offer->damage.empty()) {
        return {};
    }
    return m_conflicts.empty() ? tr("Restore them") : tr("Restore these too");
}

void ProjectFiles::restoreOffer()
{
    if (offerAction().isEmpty()) {
        return;
    }
    const LostWork lost = *m_offer;
    if (m_offerIsOwn) {
        restore(lost, m_conflicts.empty() ? ConflictWinner::Ours : ConflictWinner::Theirs);
    } else {
        guard([this, lost] { openToRestore(lost); });
    }
}

void ProjectFiles::openToRestore(LostWork lost)
{
    const SavedWork saved = openProjectOf(lost);
    m_document.open(saved, workToRestoreInto(saved.work, lost));
    m_restoring = std::move(lost);
}

void ProjectFiles::restore(const LostWork& lost, ConflictWinner winner)
{
    const RestoredWork restored = restoreLostWork(m_document.work(), lost, winner);
    m_document.apply(tr("Restore unsaved edits"),
                     [&restored](Project& project, const Bake&) { project = restored.work.project; });
    if (restored.work.levels != m_document.work().levels) {
        m_document.moveLevels(restored.work.levels);
        m_document.reload();
    }
    // The lost copy goes only once nothing in it is left to ask about, and this editor has a copy of its own.
    const bool asks = winner == ConflictWinner::Ours && !restored.conflicts.empty();
    if (keepCopy() && !asks) {
        QFile::remove(lost.copy);
    }
    findOffer();
    if (asks) {
        m_offer = lost;
        m_offerIsOwn = true;
        m_conflicts = restored.conflicts;
        emit changed();
    }
}

void ProjectFiles::discardOffer()
{
    if (m_offer) {
        QFile::remove(m_offer->copy);
    }
    findOffer();
}

QString ProjectFiles::missingLevel() const
{
    // A level that was named directly has no edits to keep, so there is nothing to locate it for.
    if (m_document.error().isEmpty() ||
        (m_attempt && m_attempt->first.path.isEmpty() && m_attempt->second == m_attempt->first.work)) {
        return {};
    }
    const QStringList& levels = m_attempt ? m_attempt->second.levels : m_document.work().levels;
    const auto missing =
        std::ranges::find_if(levels, [](const QString& level) { return !QFileInfo::exists(level); });
    return missing == levels.end() ? QString() : *missing;
}

void ProjectFiles::locateLevel(const QUrl& url)
{
    Work work = m_attempt ? m_attempt->second : m_document.work();
    std::ranges::replace(work.levels, missingLevel(), pathOf(url));
    if (m_attempt) {
        m_document.open(SavedWork(m_attempt->first), work);
    } else {
        m_document.moveLevels(work.levels);
        m_document.reload();
    }
}

} // namespace kerbside::editor
