// What is selected and what is under the cursor. Both are always valid in `town()`.
#pragma once

#include "app/editor/document/subject.h"
#include "app/editor/document/town.h"

#include <QObject>

namespace kerbside::editor {

class Selection : public QObject {
    Q_OBJECT

public:
    /// Null until there is one.
    const TownPtr& town() const { return m_town; }
    /// In the order that they were picked, none twice.
    const std::vector<Subject>& all() const { return m_all; }
    /// The last to be picked.
    const Subject& selected() const;
    const Subject& hovered() const { return m_hovered; }
    bool holds(const Subject& subject) const;

    void select(const Subject& subject);
    /// Selects, and asks for the inspector even where the subject was selected already.
    void inspect(const Subject& subject);
    void selectAll(const std::vector<Subject>& subjects);
    void toggle(const Subject& subject);
    /// Selects the place, stand, building or road that an edit has just added, once it is baked.
    void selectOnArrival(const std::string& editId) { m_awaited = editId; }
    void hover(const Subject& subject);

    /// Keeps whatever is still there in `town`, whose indices may differ.
    void moveTo(const TownPtr& town);

signals:
    void selectedChanged();
    void hoveredChanged();
    /// Comes just before `selectedChanged`, unless that is only the same things in a new bake.
    void picked();
    /// The designer has picked something, and will want to read about it.
    void inspected();

private:
    void announcePick();

    TownPtr m_town;
    std::vector<Subject> m_all;
    Subject m_hovered;
    std::string m_awaited;
};

} // namespace kerbside::editor
