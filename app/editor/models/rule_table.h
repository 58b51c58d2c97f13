// A short table of the project's own, whose rows are added, typed into and removed. Each change is one undo
// step.
#pragma once

#include "app/editor/document/document.h"

namespace kerbside::editor {

class RuleTable : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A workspace owns it")
    /// Each has a `heading` and, where its cells are chosen and not typed, `choices`.
    Q_PROPERTY(QVariantList columns MEMBER m_columns NOTIFY columnsChanged)
    /// Each is a list of cells, which have a `text` and a `placeholder`.
    Q_PROPERTY(QVariantList rows MEMBER m_rows NOTIFY changed)
    /// Why the last change was not made.
    Q_PROPERTY(QString refusal MEMBER m_refusal NOTIFY changed)

public:
    /// `noun` names a row, for the steps of undo.
    RuleTable(Document& document, QString noun) : m_document(document), m_noun(std::move(noun)) {}

    Q_INVOKABLE void add();
    /// A chosen cell is given its choice's index.
    Q_INVOKABLE void set(int row, int column, const QString& text);
    Q_INVOKABLE void remove(int row);

    /// Reads the project again.
    void refresh();

signals:
    void columnsChanged();
    void changed();

protected:
    struct Column {
        QString heading;
        QStringList choices;
    };
    struct Cell {
        QString text;
        QString placeholder;
    };

    const Project& project() const { return m_document.project(); }

    virtual std::vector<Column> columns() const = 0;
    virtual std::vector<std::vector<Cell>> cells() const = 0;
    /// These three throw InputError with a clause that says what is wrong.
    virtual void addRow(Project& project) const = 0;
    virtual void setCell(Project& project, std::size_t row, std::size_t column,
                         const QString& text) const = 0;
    virtual void removeRow(Project& project, std::size_t row) const = 0;

private:
    void change(const QString& step, const std::function<void(Project&)>& make);

    Document& m_document;
    QString m_noun;
    QVariantList m_columns;
    QVariantList m_rows;
    QString m_refusal;
};

} // namespace kerbside::editor
