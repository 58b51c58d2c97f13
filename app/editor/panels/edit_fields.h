// The values that the inspector can change, shared by everything of a kind that is selected.
#pragma once

#include "app/editor/panels/chosen.h"

#include <QStringList>

#include <functional>

namespace kerbside::editor {

struct EditField {
    QString key;
    QString label;
    QString help;
    /// Absent where the selected things differ.
    std::optional<QString> value;
    /// Throws InputError for a value that cannot be used.
    std::function<void(Project&, const QString& value)> set;
    QString stepName;
    QString unit;
    /// With none, the value is typed.
    QStringList choices;
    /// The value is "true" or "false".
    bool isFlag = false;
    /// Over the first field of each group.
    QString heading;
};

/// The fields refer to `chosen`, which must outlive them.
std::vector<EditField> editFields(const Chosen& chosen);

} // namespace kerbside::editor
