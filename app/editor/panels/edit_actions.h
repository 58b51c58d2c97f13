// What can be done to the selection by a menu entry, a key or a button in the inspector.
#pragma once

#include "app/editor/panels/chosen.h"

#include <functional>

namespace kerbside::editor {

struct EditAction {
    QString key;
    /// "edit", "stop" or "road".
    QString menu;
    QString name;
    /// For its button in the inspector, where it has one.
    QString shortName;
    QString icon;
    QString shortcut;
    std::function<bool(const Chosen&)> offered;
    /// These two are absent for an action that is no edit.
    std::function<QString(const Chosen&)> stepName;
    std::function<void(Project&, const Chosen&)> change;
    /// Where it is given, repeats on one selection merge into one step of undo.
    QString series;
    /// The right-click menu has these where something is selected, and the others where nothing is.
    bool needsSelection = true;
};

std::vector<EditAction> editActions();

} // namespace kerbside::editor
