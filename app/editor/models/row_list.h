// The model behind every list in the window.
#pragma once

#include "app/editor/models/row.h"

#include <QAbstractListModel>
#include <QtQml/qqmlregistration.h>

#include <map>

namespace kerbside::editor {

/// Changes its rows in place, so that a live list keeps its scroll position and its hover. Qt's QML
/// tools only find this base class, like the types of properties, by its full name.
class SteadyList : public QAbstractListModel {
    Q_OBJECT
    QML_ANONYMOUS
    Q_PROPERTY(int count READ count NOTIFY countChanged)

public:
    int count() const { return m_count; }
    int rowCount(const QModelIndex& parent) const final { return parent.isValid() ? 0 : m_count; }

signals:
    void countChanged();

protected:
    /// `replace` swaps in the new contents, which have `count` rows.
    void refill(std::size_t count, const std::function<void()>& replace);
    /// Tells the views of the rows that `refill` kept. By default, that all have changed.
    virtual void announceChanges();

private:
    int m_count = 0;
};

class RowList : public kerbside::editor::SteadyList {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns it")

public:
    void show(Rows rows);
    /// The rows of this subject are drawn as selected.
    void mark(const Subject& selected);
    Row row(int index) const { return m_rows.at(static_cast<std::size_t>(index)); }
    Q_INVOKABLE void choose(int index);

    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

signals:
    void chosen(int index);

private:
    void announceChanges() override;
    /// One value for each role.
    QVariantList valuesOf(int index) const;

    /// The rows that views have asked for, as they were told.
    mutable std::map<int, QVariantList> m_told;
    Rows m_rows;
    Subject m_selected;
};

} // namespace kerbside::editor
