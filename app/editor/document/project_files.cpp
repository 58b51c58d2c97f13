#include "app/editor/document/project_files.h"

#include "app/editor/document/document.h"
#include "app/editor/document/own_files.h"
#include "core/base/input_error.h"

#include <QDir>
#include <QLocale>
#include <QSettings>

#include <algorithm>

namespace kerbside::editor {
namespace {

/// An edit is on disk, in the recovery copy, within this long.
constexpr int copyDelayMs = 1000;
constexpr int mostRecent = 10;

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
    return names.join(", ");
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
}

void ProjectFiles::opened(const SavedWork& saved)
{
    m_attempt.reset();
    m_opened = saved;
    m_saved = saved;
    m_watch.watch(m_document.work().levels);
    keepCopy();
    if (m_document.work().levels != Document::samplePaths()) {
        remember(path().isEmpty() ? absolute(m_document.work().levels) : QStringList{path()});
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
    const QString name = isPasted(level) ? tr("town") : QFileInfo(level).baseName();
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

void ProjectFiles::keepCopy()
{
    try {
        if (modified()) {
            m_recovery.keep(m_document.work(), path());
        } else {
            m_recovery.discard();
        }
        if (m_restoring && m_restoring->work == m_document.work()) {
            QFile::remove(m_restoring->copy);
            m_restoring.reset();
        }
    } catch (const InputError& error) {
        m_document.setError(
            tr("Unsaved edits would not survive a crash. %1").arg(QString::fromUtf8(error.what())));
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

/// Work on what is open comes first. On the sample town, which is where the editor starts, any will do.
void ProjectFiles::findOffer()
{
    const QStringList levels = absolute(m_document.work().levels);
    const std::vector<LostWork> lost = m_recovery.lost();
    const auto own = std::ranges::find_if(lost, [&](const LostWork& work) {
        return work.path == path() && (!path().isEmpty() || work.work.levels == levels);
    });
    m_offer.reset();
    if (own != lost.end()) {
        m_offer = *own;
    } else if (!lost.empty() && m_document.work().levels == Document::samplePaths()) {
        m_offer = lost.front();
    }
    emit changed();
}

QString ProjectFiles::offer() const
{
    if (!m_offer) {
        return {};
    }
    return tr("Kerbside ended with unsaved edits to %1, last changed %2.")
        .arg(fileNames(m_offer->path.isEmpty() ? m_offer->work.levels : QStringList{m_offer->path}),
             QLocale().toString(m_offer->keptAt, QLocale::ShortFormat));
}

void ProjectFiles::restoreOffer()
{
    if (!m_offer) {
        return;
    }
    guard([this, lost = *m_offer] {
        SavedWork saved{.work = {lost.work.levels}};
        try {
            saved = lost.path.isEmpty() ? saved : openWork({lost.path});
        } catch (const InputError&) {
            // The project has gone or is damaged, so the edits come back without a name.
            saved.path.clear();
        }
        m_document.open(saved, lost.work);
        m_restoring = lost;
    });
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
