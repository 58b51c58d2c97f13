// The base of every list model in the window.
#pragma once

#include <QAbstractListModel>
#include <QtQml/qqmlregistration.h>

#include <functional>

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

} // namespace kerbside::editor
