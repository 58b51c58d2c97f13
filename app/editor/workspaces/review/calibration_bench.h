// Fits the game's driver to the run under review, and takes the result into the project.
#pragma once

#include "app/editor/document/document.h"
#include "app/editor/models/row_list.h"
#include "app/editor/runs/shown_job.h"
#include "app/editor/runs/shown_run.h"

namespace kerbside::editor {

class CalibrationBench : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The Review workspace owns it")
    Q_PROPERTY(kerbside::editor::ShownJob* job READ job CONSTANT)
    /// The three numbers, and then the seven faults.
    Q_PROPERTY(kerbside::editor::RowList* findings READ findings CONSTANT)
    Q_PROPERTY(QString notes MEMBER m_notes NOTIFY changed)
    /// The project already has every setting that was found.
    Q_PROPERTY(bool adopted READ adopted NOTIFY changed)

public:
    explicit CalibrationBench(Document& document);

    /// What `calibrate` works on. The findings of another run are put away.
    void setRun(ShownRunPtr run, bool different);
    Q_INVOKABLE void calibrate();
    /// As one undo step.
    Q_INVOKABLE void adopt();

    ShownJob* job() { return &m_job; }
    RowList* findings() { return &m_findings; }
    bool busy() const { return m_job.running(); }
    bool adopted() const;

signals:
    void changed();

private:
    Document& m_document;
    ShownRunPtr m_run;
    SettingValues m_settings;
    QString m_notes;
    RowList m_findings;
    ShownJob m_job;
};

} // namespace kerbside::editor
