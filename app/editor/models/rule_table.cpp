#include "app/editor/models/rule_table.h"

#include "app/editor/base/setting_names.h"
#include "core/base/input_error.h"

namespace kerbside::editor {

void RuleTable::add()
{
    change(tr("Add a %1").arg(m_noun), [this](Project& project) { addRow(project); });
}

void RuleTable::set(int row, int column, const QString& text)
{
    if (row < m_rows.size()) {
        change(tr("Change a %1").arg(m_noun), [&](Project& project) {
            setCell(project, static_cast<std::size_t>(row), static_cast<std::size_t>(column), text.trimmed());
        });
    }
}

void RuleTable::remove(int row)
{
    change(tr("Remove a %1").arg(m_noun),
           [this, row](Project& project) { removeRow(project, static_cast<std::size_t>(row)); });
}

void RuleTable::change(const QString& step, const std::function<void(Project&)>& make)
{
    if (!m_document.hasTown()) {
        return;
    }
    Project wanted = project();
    m_refusal.clear();
    try {
        make(wanted);
        m_document.apply(step, [&wanted](Project& project, const Bake& /*bake*/) { project = wanted; });
    } catch (const InputError& error) {
        m_refusal = sentence(error.what());
    }
    emit changed();
}

void RuleTable::refresh()
{
    QVariantList headings;
    for (const Column& column : columns()) {
        headings.append(QVariantMap{{"heading", column.heading}, {"choices", column.choices}});
    }
    QVariantList rows;
    for (const std::vector<Cell>& row : cells()) {
        QVariantList own;
        for (const Cell& cell : row) {
            own.append(QVariantMap{{"text", cell.text}, {"placeholder", cell.placeholder}});
        }
        rows.append(QVariant(own));
    }
    if (std::exchange(m_columns, headings) != headings) {
        emit columnsChanged();
    }
    if (std::exchange(m_rows, rows) != rows) {
        m_refusal.clear();
        emit changed();
    }
}

} // namespace kerbside::editor
