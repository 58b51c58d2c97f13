// Notices when a level file has changed on disk and has then been left alone for a moment.
#pragma once

#include <QFileSystemWatcher>
#include <QStringList>
#include <QTimer>

namespace kerbside::editor {

class LevelWatch : public QObject {
    Q_OBJECT

public:
    LevelWatch();

    /// Takes the files as they are now to have been read.
    void watch(const QStringList& paths);

signals:
    void changed();

private:
    QStringList stamps() const;
    void compare();

    QStringList m_paths;
    QStringList m_stamps;
    QFileSystemWatcher m_watcher;
    QTimer m_quiet;
};

} // namespace kerbside::editor
