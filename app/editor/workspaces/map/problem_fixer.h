// What can be done about the selected problems.
#pragma once

#include "app/editor/document/subject.h"
#include "app/editor/document/town.h"
#include "core/editing/fixes.h"

#include <QStringList>
#include <QtQml/qqmlregistration.h>

#include <QObject>

namespace kerbside::editor {

class Document;

class ProblemFixer : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns it")
    Q_PROPERTY(int count READ count NOTIFY changed)
    Q_PROPERTY(bool orphan READ orphan NOTIFY changed)
    /// Empty where the problems' advice differs.
    Q_PROPERTY(QString advice READ advice NOTIFY changed)
    /// Words that find the setting which the advice names, if it names one.
    Q_PROPERTY(QString setting READ setting NOTIFY changed)
    Q_PROPERTY(QStringList fixes READ fixes NOTIFY changed)

public:
    explicit ProblemFixer(Document& document) : m_document(document) {}

    void show(const TownPtr& town, const std::vector<Subject>& selected);

    /// These act on all of the selected problems, as one step of undo.
    Q_INVOKABLE void fix(const QString& label);
    Q_INVOKABLE bool ignore(const QString& reason);
    bool reattach(const std::string& edit, Vec2 point);

    int count() const { return static_cast<int>(m_problems.size()); }
    /// One problem is selected, and it is an edit that has lost its object.
    bool orphan() const { return count() == 1 && m_problems.front()->code == "orphaned-edit"; }
    /// The id of that edit.
    std::string orphanedEdit() const { return orphan() ? m_problems.front()->edit : ""; }
    /// An edit in a few words, or nothing where it has gone.
    QString describe(const std::string& edit) const;
    QString advice() const;
    QString setting() const;
    QStringList fixes() const;

signals:
    void changed();

private:
    std::string sharedAdvice() const;

    Document& m_document;
    /// The problems and the fixes refer to its bake.
    TownPtr m_town;
    std::vector<const Problem*> m_problems;
    std::vector<Fix> m_fixes;
};

} // namespace kerbside::editor
