// Watches an open log and, once it changes, follows it.
#pragma once

#include "app/editor/base/background_job.h"
#include "app/editor/document/town.h"
#include "app/editor/runs/shown_run.h"

#include <QDateTime>
#include <QElapsedTimer>
#include <QTimer>

namespace kerbside::editor {

class FollowedLog;

/// It looks ten times a second, since a file system need not announce writes to a file that stays open.
class LogWatch : public QObject {
    Q_OBJECT

public:
    LogWatch();

    /// Takes the file as it is now for one that is being read whole.
    void watch(const QString& path, const TownPtr& town);
    /// Reads a log that is being followed from its start, in another town or by other settings.
    void followAgain(const TownPtr& town);
    void stop();

    bool follows() const { return m_log != nullptr; }
    /// It is followed, and has not changed for a while.
    bool isQuiet() const { return m_isQuiet; }

signals:
    /// The file has changed for the first time, or has gone quiet, or has woken.
    void stateChanged();
    void grew(const kerbside::editor::ShownRunPtr& run, bool isNewRun);
    /// It goes on following, since the rest of the log may put things right.
    void failed(const QString& message, bool isMisaligned);

private:
    using Stamp = std::pair<qint64, QDateTime>;

    Stamp stamp() const;
    void look();
    void catchUp();

    QString m_path;
    TownPtr m_town;
    Stamp m_seen;
    bool m_isQuiet = false;
    /// The next run to come is the one on show, read again.
    bool m_repeats = false;
    QElapsedTimer m_sinceChange;
    QTimer m_timer;
    /// Only the worker thread looks inside it.
    std::shared_ptr<FollowedLog> m_log;
    BackgroundJob m_job;
};

} // namespace kerbside::editor
