// A run that comes from a run file or a game's log, which it follows while the game writes it.
#pragma once

#include "app/editor/document/town.h"
#include "app/editor/runs/log_watch.h"
#include "app/editor/runs/recorded_run.h"
#include "app/editor/runs/shown_job.h"
#include "app/editor/runs/shown_run.h"

namespace kerbside::editor {

class RunSlot : public kerbside::editor::RecordedRun {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The Review workspace owns it")
    Q_PROPERTY(kerbside::editor::ShownJob* job READ job CONSTANT)
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(QString differences READ differences NOTIFY changed)
    Q_PROPERTY(bool wantsLog READ wantsLog NOTIFY changed)
    Q_PROPERTY(bool grows READ grows NOTIFY changed)
    Q_PROPERTY(bool quiet READ quiet NOTIFY changed)
    Q_PROPERTY(QString alignment READ alignment NOTIFY changed)
    Q_PROPERTY(bool canAlign READ canAlign NOTIFY changed)

public:
    RunSlot();

    /// The run that is there stays until the new one has been read. A log waits for a town.
    void open(const QString& path);
    Q_INVOKABLE void close();
    /// Reads a log again, or reviews a run file again, if what that depends on has changed.
    void setTown(const TownPtr& town);

    TownPtr town() const override { return run() ? run()->town : nullptr; }
    ShownJob* job() { return &m_job; }
    bool busy() const { return m_job.running() || m_comparing.running() || unpacking(); }
    /// Empty where there is no run.
    QString title() const;
    const QString& path() const { return m_shownPath; }
    /// How the run's town and settings differ from the open ones.
    QString differences() const { return m_differences; }
    /// The file last asked for is a log, to which the `log.*` settings apply.
    bool wantsLog() const { return !m_wanted.isEmpty() && !m_wantsRunFile; }

    bool grows() const override { return m_watch.follows(); }
    /// The game has stopped writing, for now or for good.
    bool quiet() const { return m_watch.isQuiet(); }
    /// How the log was lined up with the roads, or could be.
    QString alignment() const;
    /// The log is off the roads, and `log.align=auto` would put it on them.
    bool canAlign() const;

signals:
    void changed();

private:
    void readFile();
    void readLog();
    void showGrown(const ShownRunPtr& grown, bool isNewRun);
    void refuseLog(const QString& message, bool isMisaligned);
    void review();
    void show(ShownRunPtr shown, bool different);
    void compareTowns();

    TownPtr m_town;
    QString m_wanted;
    bool m_wantsRunFile = false;
    QString m_shownPath;
    /// A run file as it was read, before the project's thresholds were put over its own.
    ShownRunPtr m_asRead;
    QString m_differences;
    /// The log was refused, and lining it up would help.
    bool m_isMisaligned = false;
    LogWatch m_watch;
    ShownJob m_job;
    BackgroundJob m_comparing;
};

} // namespace kerbside::editor
