#include "app/editor/document/level_watch.h"

#include <QDateTime>
#include <QFileInfo>

namespace kerbside::editor {

LevelWatch::LevelWatch()
{
    // Long enough for an engine to finish writing, in the usual case.
    constexpr int quietMs = 400;
    m_quiet.setSingleShot(true);
    m_quiet.setInterval(quietMs);
    connect(&m_quiet, &QTimer::timeout, this, &LevelWatch::compare);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, [this] { m_quiet.start(); });
    // A busy folder must not put the look off for ever.
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (!m_quiet.isActive()) {
            m_quiet.start();
        }
    });
}

void LevelWatch::watch(const QStringList& paths)
{
    m_paths = paths;
    m_stamps = stamps();
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty()) {
        m_watcher.removePaths(watched);
    }
    // The folder too, since a file that is replaced by renaming is no longer the one that was watched.
    for (const QString& path : paths) {
        for (const QString& watched : {path, QFileInfo(path).absolutePath()}) {
            if (!path.startsWith(':') && QFileInfo::exists(watched)) {
                m_watcher.addPath(watched);
            }
        }
    }
}

QStringList LevelWatch::stamps() const
{
    QStringList all;
    for (const QString& path : m_paths) {
        const QFileInfo file(path);
        all.append(QString::number(file.size()) + " " + file.lastModified().toString(Qt::ISODateWithMs) +
                   " " + file.metadataChangeTime().toString(Qt::ISODateWithMs));
    }
    return all;
}

void LevelWatch::compare()
{
    if (stamps() != m_stamps) {
        watch(QStringList(m_paths));
        emit changed();
    }
}

} // namespace kerbside::editor
