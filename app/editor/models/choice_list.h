// A list whose rows can be chosen by mouse or keys: one at a time or, where it allows that, several.
#pragma once

#include "app/editor/models/row.h"
#include "app/editor/models/steady_list.h"

namespace kerbside::editor {

class ChoiceList : public kerbside::editor::SteadyList {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns it")
    Q_PROPERTY(bool takesSeveral READ takesSeveral CONSTANT)

public:
    virtual Row row(int index) const = 0;

    /// Before any view is shown.
    void allowSeveral() { m_takesSeveral = true; }
    bool takesSeveral() const { return m_takesSeveral; }

    Q_INVOKABLE void choose(int index);
    /// With Ctrl it adds or drops the row, and with Shift it takes the rows from the last one clicked.
    Q_INVOKABLE void click(int index, int modifiers);
    /// These two select without going anywhere.
    Q_INVOKABLE void select(int index);
    Q_INVOKABLE void selectAll();
    Q_INVOKABLE void copy(int index) const;

signals:
    void chosen(int index);
    void toggled(int index);
    /// These rows, and no others, are to be selected.
    void spanned(int first, int last);

private:
    bool has(int index) const { return index >= 0 && index < count(); }

    bool m_takesSeveral = false;
    int m_lastClicked = 0;
};

} // namespace kerbside::editor
