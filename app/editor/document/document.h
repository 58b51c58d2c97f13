// The open town: its level, the designer's project and its undo history, and their latest bake.
#pragma once

#include "app/editor/base/background_job.h"
#include "app/editor/document/town.h"
#include "app/storage/project_file.h"

#include <QStringList>
#include <QTimer>
#include <QUndoStack>
#include <QUrl>
#include <QtQml/qqmlregistration.h>

Q_MOC_INCLUDE("app/editor/document/project_files.h")

namespace kerbside::editor {

class ProjectFiles;

class Document : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns it")
    Q_PROPERTY(kerbside::editor::ProjectFiles* files READ files CONSTANT)
    Q_PROPERTY(QString title READ title NOTIFY titleChanged)
    Q_PROPERTY(QString changes READ changes NOTIFY townChanged)
    Q_PROPERTY(QString credit READ credit NOTIFY townChanged)
    Q_PROPERTY(bool hasTown READ hasTown NOTIFY townChanged)
    Q_PROPERTY(bool hasRoads READ hasRoads NOTIFY townChanged)
    Q_PROPERTY(bool hasLevelFiles READ hasLevelFiles NOTIFY projectChanged)
    Q_PROPERTY(bool busy READ busy NOTIFY statusChanged)
    Q_PROPERTY(double progress READ progress NOTIFY statusChanged)
    Q_PROPERTY(QString status READ status NOTIFY statusChanged)
    Q_PROPERTY(QString error READ error NOTIFY errorChanged)
    Q_PROPERTY(QString undoText READ undoText NOTIFY historyChanged)
    Q_PROPERTY(QString redoText READ redoText NOTIFY historyChanged)

public:
    Document();
    ~Document() override;

    /// The sample town, which is compiled into the program.
    static QStringList samplePaths();
    /// Throws as `importLevel` does.
    static std::shared_ptr<const Level> read(const QStringList& paths, const Progress& progress = {});

    /// A project or level files. The open town stays until the new one has baked.
    void open(const QStringList& paths);
    /// `work` differs from what is `saved` where it has unsaved changes. `level` is its own, if already read.
    void open(const SavedWork& saved, const Work& work, std::shared_ptr<const Level> level = {});
    /// These three first ask about unsaved changes.
    Q_INVOKABLE void startEmpty();
    Q_INVOKABLE void openUrls(const QList<QUrl>& urls);
    Q_INVOKABLE void openSample();
    /// Reads the files again and bakes them, keeping the project and its history.
    Q_INVOKABLE void reload();
    /// The same level files are now at these paths.
    void moveLevels(const QStringList& paths);
    void setError(const QString& message);
    Q_INVOKABLE void cancel();
    Q_INVOKABLE void dismissError() { setError({}); }
    Q_INVOKABLE void undo() { m_history.undo(); }
    Q_INVOKABLE void redo() { m_history.redo(); }

    /// Null until the first bake ends. It may lag behind `project()`.
    const TownPtr& town() const { return m_town; }
    const Project& project() const { return m_work.project; }
    Work work() const { return m_work; }
    ProjectFiles* files() const { return m_files; }
    QUndoStack& history() { return m_history; }
    /// Makes one undoable step of whatever `change` does to the project, given the bake that is on the map.
    /// Where it throws InputError, shows that and changes nothing. Says whether the project changed.
    /// Changes in a row that name the same `series`, such as nudges of one stop, merge into one step.
    bool apply(const QString& name, const std::function<void(Project&, const Bake&)>& change,
               const QString& series = {});
    /// One undoable step, which may change the level files too.
    void applyWork(const QString& name, const Work& wanted);

    /// Where relative paths in the settings start from.
    QString folder() const;
    QString title() const;
    /// What the last bake changed: "3 stops moved, mean fare +£0.12".
    QString changes() const { return m_changes; }
    QString credit() const;
    bool hasTown() const { return m_town != nullptr; }
    bool hasRoads() const { return m_town && !m_town->level().roads.empty(); }
    bool hasLevelFiles() const { return !m_work.levels.isEmpty(); }
    bool busy() const { return m_reading.running() || m_baking.running(); }
    double progress() const { return m_progress; }
    QString status() const;
    QString error() const { return m_error; }
    QString undoText() const { return m_history.undoText(); }
    QString redoText() const { return m_history.redoText(); }

signals:
    void townChanged();
    /// Follows `townChanged` when the town is a different one, not the same one baked again.
    void opened();
    void saved();
    void titleChanged();
    void projectChanged();
    void statusChanged();
    void errorChanged();
    void historyChanged();

private:
    void push(const QString& name, const Work& wanted, int series);
    void adoptWork(Work work);
    void rebake();
    void adopt(const TownPtr& town, const QString& changes);
    void noteStep(const QString& step, double fraction);
    void showStep(const QString& step, double fraction);

    Work m_work;
    TownPtr m_town;
    QUndoStack m_history;
    /// The series that the next change may carry on, and a number that no earlier series has had.
    QString m_openSeries;
    int m_seriesNumber = 0;
    QString m_changes;
    QString m_step;
    double m_progress = 0;
    QTimer m_stepDue;
    QString m_error;
    /// Apart, so that an edit does not call off the reading of a file.
    BackgroundJob m_reading;
    BackgroundJob m_baking;
    /// A child object.
    ProjectFiles* m_files;
};

} // namespace kerbside::editor
