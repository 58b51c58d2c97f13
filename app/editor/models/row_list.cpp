#include "app/editor/models/row_list.h"

#include <QColor>

namespace kerbside::editor {
namespace {

enum Role { Title = Qt::UserRole, Value, Detail, Symbol, Tint, Selected };

} // namespace

// A view lays out again every row that it is told of, and most edits change none.
void RowList::announceChanges()
{
    constexpr std::size_t mostCompared = 200;
    if (m_told.size() > mostCompared) {
        m_told.clear();
        SteadyList::announceChanges();
        return;
    }
    std::vector<int> changed;
    for (auto& [row, told] : m_told) {
        if (QVariantList values = valuesOf(row); values != told) {
            told = std::move(values);
            changed.push_back(row);
        }
    }
    for (const int row : changed) {
        emit dataChanged(index(row), index(row));
    }
}

void RowList::show(Rows rows)
{
    refill(rows.count, [&] {
        m_rows = std::move(rows);
        m_told.erase(m_told.lower_bound(count()), m_told.end());
    });
}

void RowList::mark(const std::vector<Subject>& selected)
{
    refill(m_rows.count, [&] { m_selected = {selected.begin(), selected.end()}; });
}

QVariant RowList::data(const QModelIndex& index, int role) const
{
    if (!index.isValid() || index.row() >= count()) {
        return {};
    }
    const auto [told, isNew] = m_told.try_emplace(index.row());
    if (isNew) {
        told->second = valuesOf(index.row());
    }
    return told->second.value(role - Title);
}

QVariantList RowList::valuesOf(int index) const
{
    const Row shown = row(index);
    return {shown.title,
            shown.value,
            shown.detail,
            shown.icon,
            QColor(shown.colour.value_or(style::note).rgb),
            shown.subject != Subject() && m_selected.contains(shown.subject)};
}

QHash<int, QByteArray> RowList::roleNames() const
{
    return {{Title, "title"},   {Value, "value"}, {Detail, "detail"},
            {Symbol, "symbol"}, {Tint, "tint"},   {Selected, "selected"}};
}

} // namespace kerbside::editor
