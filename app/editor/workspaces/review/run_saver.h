// Saves the run under review: as a run file, a report, a picture of its charts, or a table.
#pragma once

#include "app/editor/runs/shown_job.h"

namespace kerbside::editor {

class ProjectFiles;
class ReviewWorkspace;

class RunSaver : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The Review workspace owns it")
    Q_PROPERTY(kerbside::editor::ShownJob* job READ job CONSTANT)
    /// The name of the file that was saved last, for a few seconds.
    Q_PROPERTY(QString saved MEMBER m_saved NOTIFY savedChanged)

public:
    enum Kind { Run, Report, Charts, Incidents, Edges, Vehicles, Rides, Series, Samples };
    Q_ENUM(Kind)

    RunSaver(ReviewWorkspace& workspace, const ProjectFiles& files) : m_workspace(workspace), m_files(files)
    {
    }

    /// "kerbrun", "html", "png" or "csv".
    Q_INVOKABLE QString suffixOf(int kind) const;
    Q_INVOKABLE QString suggestedPath(int kind) const;
    /// A typed path starts from the folder of the last save, or else the project's, and may lack its suffix.
    Q_INVOKABLE bool wouldReplace(int kind, const QString& typed) const;
    /// Charts are of the vehicle and the time that the timeline shows. The rest are of the whole run.
    Q_INVOKABLE void save(int kind, const QString& typed);
    ShownJob* job() { return &m_job; }
    bool busy() const { return m_job.running(); }

signals:
    void savedChanged();

private:
    QString completed(int kind, const QString& typed) const;
    void showSaved(const QString& name);

    ReviewWorkspace& m_workspace;
    const ProjectFiles& m_files;
    QString m_folder;
    QString m_saved;
    ShownJob m_job;
};

} // namespace kerbside::editor
