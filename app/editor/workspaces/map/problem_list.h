// The town's problems, grouped by cause and filtered, and those that have been ignored.
#pragma once

#include "app/editor/document/town.h"
#include "app/editor/models/row_list.h"

namespace kerbside::editor {

class Document;
class Scene;

class ProblemList : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns it")
    /// All problems first, then each cause. Choosing a cause lists its problems and selects them.
    Q_PROPERTY(kerbside::editor::RowList* groups READ groups CONSTANT)
    Q_PROPERTY(kerbside::editor::RowList* rows READ rows CONSTANT)
    Q_PROPERTY(kerbside::editor::RowList* ignored READ ignored CONSTANT)
    /// A problem is listed where it has each of these words.
    Q_PROPERTY(QString filter MEMBER m_filter NOTIFY filtered)
    /// 0 for all, or else one more than a `Severity`.
    Q_PROPERTY(int severity MEMBER m_severity NOTIFY filtered)
    Q_PROPERTY(int groupRow MEMBER m_groupRow NOTIFY changed)
    /// That of the selected problem, or -1 unless just one is selected.
    Q_PROPERTY(int selectedRow MEMBER m_selectedRow NOTIFY changed)
    /// "2 errors, 1 warning", or "None found".
    Q_PROPERTY(QString counts READ counts NOTIFY changed)
    Q_PROPERTY(bool any READ any NOTIFY changed)

public:
    ProblemList(Document& document, Scene& scene);

    void show(const TownPtr& town, const std::vector<Subject>& selected);
    /// By row of `ignored`.
    Q_INVOKABLE void restore(int row);

    RowList* groups() { return &m_groups; }
    RowList* rows() { return &m_rows; }
    RowList* ignored() { return &m_ignored; }
    QString counts() const;
    bool any() const { return m_town && !m_town->bake->problems.empty(); }

signals:
    void filtered();
    void changed();

private:
    using Cause = std::pair<Severity, QString>;

    struct Group {
        Cause cause;
        std::vector<ProblemId> problems;
    };

    void arrange();
    void findSelectedRow();
    void chooseGroup(int row);

    Document& m_document;
    Scene& m_scene;
    TownPtr m_town;
    QString m_filter;
    int m_severity = 0;
    /// The one that is listed. With none, all are.
    std::optional<Cause> m_cause;
    std::vector<Group> m_listedGroups;
    std::vector<ProblemId> m_listed;
    ProblemId m_selected;
    int m_groupRow = 0;
    int m_selectedRow = -1;
    RowList m_groups;
    RowList m_rows;
    RowList m_ignored;
};

} // namespace kerbside::editor
