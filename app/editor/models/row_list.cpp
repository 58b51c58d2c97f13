#include "app/editor/models/row_list.h"

#include <QColor>

namespace kerbside::editor {
namespace {

enum Role { Title = Qt::UserRole, Value, Detail, Symbol, Tint, Selected };

} // namespace

void SteadyList::refill(std::size_t count, const std::function<void()>& replace)
{
    const int before = m_count;
    const auto after = static_cast<int>(count);
    if (after < before) {
        beginRemoveRows({}, after, before - 1);
        m_count = after;
        endRemoveRows();
    }
    replace();
    if (m_count > 0) {
        emit dataChanged(index(0), index(m_count - 1));
    }
    if (after > before) {
        beginInsertRows({}, before, after - 1);
        m_count = after;
        endInsertRows();
    }
    if (after != before) {
        emit countChanged();
    }
}

void RowList::show(Rows rows)
{
    refill(rows.count, [&] { m_rows = std::move(rows); });
}

void RowList::mark(const Subject& selected)
{
    refill(m_rows.count, [&] { m_selected = selected; });
}

void RowList::choose(int index)
{
    if (index >= 0 && index < count()) {
        emit chosen(index);
    }
}

QVariant RowList::data(const QModelIndex& index, int role) const
{
    if (!index.isValid() || index.row() >= count()) {
        return {};
    }
    const Row shown = row(index.row());
    switch (role) {
    case Title:
        return shown.title;
    case Value:
        return shown.value;
    case Detail:
        return shown.detail;
    case Symbol:
        return shown.icon;
    case Tint:
        return QColor(shown.colour.value_or(style::note).rgb);
    case Selected:
        return shown.subject != Subject() && shown.subject == m_selected;
    default:
        return {};
    }
}

QHash<int, QByteArray> RowList::roleNames() const
{
    return {{Title, "title"},   {Value, "value"}, {Detail, "detail"},
            {Symbol, "symbol"}, {Tint, "tint"},   {Selected, "selected"}};
}

} // namespace kerbside::editor
