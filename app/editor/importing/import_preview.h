// Shows what level files would give before they are opened or added, and takes the choices of how to read
// them. The open town is untouched until the designer accepts.
#pragma once

#include "app/editor/document/document.h"
#include "app/editor/drawing/drawing.h"
#include "app/editor/importing/trial_import.h"
#include "app/editor/models/row_list.h"

namespace kerbside::editor {

class ImportPreview : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns it")
    Q_PROPERTY(bool shown READ shown NOTIFY changed)
    Q_PROPERTY(bool busy READ busy NOTIFY changed)
    Q_PROPERTY(bool acceptable READ acceptable NOTIFY changed)
    /// The files go together with the open town's, whose edits and settings are kept.
    Q_PROPERTY(bool joins READ joins WRITE setJoins NOTIFY changed)
    Q_PROPERTY(bool mayJoin READ mayJoin NOTIFY changed)
    Q_PROPERTY(QString error READ error NOTIFY changed)
    /// By key, the `value` and `help` of each setting, its `choices`, and whether it `applies`.
    Q_PROPERTY(QVariantMap settings READ settings NOTIFY changed)
    /// Each has a `name`, a `path` and a `format`.
    Q_PROPERTY(QVariantList files READ files NOTIFY changed)
    Q_PROPERTY(QString unitQuestion READ unitQuestion NOTIFY tried)
    Q_PROPERTY(QVariantList unitAnswers READ unitAnswers NOTIFY tried)
    Q_PROPERTY(QVariantList columns READ columns NOTIFY tried)
    Q_PROPERTY(QVariantList tags READ tags NOTIFY tried)
    Q_PROPERTY(kerbside::editor::RowList* counts READ counts CONSTANT)
    Q_PROPERTY(kerbside::editor::RowList* notes READ notes CONSTANT)
    Q_PROPERTY(kerbside::editor::Drawing* map READ map CONSTANT)

public:
    explicit ImportPreview(Document& document);

    /// Previews level files as a new town. A project opens at once.
    Q_INVOKABLE void openUrls(const QList<QUrl>& urls);
    /// Adds them to the preview or, where none is shown, previews them with the open town.
    Q_INVOKABLE void addUrls(const QList<QUrl>& urls);
    Q_INVOKABLE void paste();
    /// Previews the open town's own files.
    Q_INVOKABLE void review();
    void showIfOddlySized();

    Q_INVOKABLE void removeFile(const QString& path);
    Q_INVOKABLE void set(const QString& key, const QString& value);
    Q_INVOKABLE void mapColumn(const QString& heading, const QString& choice);
    Q_INVOKABLE void mapTag(const QString& pattern, const QString& choice);
    Q_INVOKABLE void accept();
    Q_INVOKABLE void cancel();

    bool shown() const { return m_shown; }
    bool busy() const { return m_job.running(); }
    bool acceptable() const { return !busy() && m_trial.bake != nullptr; }
    bool joins() const { return m_joins; }
    void setJoins(bool joins);
    bool mayJoin() const { return m_document.hasTown() && !m_brought.isEmpty(); }
    QString error() const { return m_refusal.isEmpty() ? m_trial.error : m_refusal; }
    QVariantMap settings() const;
    QVariantList files() const;
    QString unitQuestion() const { return m_trial.unitQuestion(); }
    QVariantList unitAnswers() const { return m_trial.unitAnswers(); }
    QVariantList columns() const;
    QVariantList tags() const;
    RowList* counts() { return &m_counts; }
    RowList* notes() { return &m_notes; }
    Drawing* map() { return &m_map; }

signals:
    void changed();
    void tried();

private:
    void bring(const QStringList& paths, bool joins);
    Work proposed() const;
    QString valueOf(const std::string& key) const;
    void retry();
    void show(TrialImport trial);
    void close();

    Document& m_document;
    bool m_shown = false;
    bool m_joins = false;
    /// New files, and those of the open town that are to go.
    QStringList m_brought;
    QStringList m_removed;
    /// The files made for this preview, which go if it is cancelled.
    QStringList m_pasted;
    SettingValues m_choices;
    /// Why the last choice was not taken.
    QString m_refusal;
    TrialImport m_trial;
    RowList m_counts;
    RowList m_notes;
    Drawing m_map;
    BackgroundJob m_job;
};

} // namespace kerbside::editor
