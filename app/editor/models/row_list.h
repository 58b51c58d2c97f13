// The model behind every list of plain rows in the window.
#pragma once

#include "app/editor/models/choice_list.h"

#include <map>
#include <set>

namespace kerbside::editor {

class RowList : public kerbside::editor::ChoiceList {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns it")

public:
    void show(Rows rows);
    /// The rows of these subjects are drawn as selected.
    void mark(const std::vector<Subject>& selected);
    Row row(int index) const override { return m_rows.at(static_cast<std::size_t>(index)); }

    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

private:
    void announceChanges() override;
    /// One value for each role.
    QVariantList valuesOf(int index) const;

    /// The rows that views have asked for, as they were told.
    mutable std::map<int, QVariantList> m_told;
    Rows m_rows;
    std::set<Subject> m_selected;
};

} // namespace kerbside::editor
