// What can be done about the selected problem, and the problems that have been ignored.
#pragma once

#include "app/editor/document/town.h"
#include "app/editor/models/row_list.h"

#include <QStringList>

namespace kerbside::editor {

class Document;

class ProblemList : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns it")
    Q_PROPERTY(kerbside::editor::RowList* ignored READ ignored CONSTANT)
    Q_PROPERTY(bool hasProblem READ hasProblem NOTIFY changed)
    Q_PROPERTY(bool orphan READ orphan NOTIFY changed)
    Q_PROPERTY(QString advice READ advice NOTIFY changed)
    Q_PROPERTY(QStringList fixes MEMBER m_fixes NOTIFY changed)

public:
    explicit ProblemList(Document& document) : m_document(document) {}

    void show(const Subject& selected);

    /// These act on the selected problem, each as one step of undo.
    Q_INVOKABLE void fix(const QString& label);
    Q_INVOKABLE bool ignore(const QString& reason);
    Q_INVOKABLE void deleteOrphan();
    /// By row of `ignored`.
    Q_INVOKABLE void restore(int row);
    bool reattach(const std::string& edit, Vec2 point);

    RowList* ignored() { return &m_ignored; }
    bool hasProblem() const { return m_problem.has_value(); }
    bool orphan() const { return m_problem && m_problem->code == "orphaned-edit"; }
    /// The id of the selected orphan's edit.
    std::string orphanedEdit() const { return orphan() ? m_problem->edit : ""; }
    /// That edit in a few words, or nothing where it has gone.
    QString describe(const std::string& edit) const;
    QString advice() const;

signals:
    void changed();

private:
    Document& m_document;
    TownPtr m_town;
    std::optional<Problem> m_problem;
    QStringList m_fixes;
    RowList m_ignored;
};

} // namespace kerbside::editor
