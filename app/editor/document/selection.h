// What is selected and what is under the cursor. Both are always valid in the document's town.
#pragma once

#include "app/editor/document/subject.h"
#include "app/editor/document/town.h"

#include <QObject>

namespace kerbside::editor {

class Selection : public QObject {
    Q_OBJECT

public:
    const Subject& selected() const { return m_selected; }
    const Subject& hovered() const { return m_hovered; }
    void select(const Subject& subject);
    void hover(const Subject& subject);

    /// Keeps the selection if it is still there in `town`, whose indices may differ.
    void moveTo(const TownPtr& town);

signals:
    void selectedChanged();
    void hoveredChanged();

private:
    Subject survivorIn(const Town& town) const;

    TownPtr m_town;
    Subject m_selected;
    Subject m_hovered;
};

} // namespace kerbside::editor
