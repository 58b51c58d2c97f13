// The inspector's fields for junction control, ranks and bus routes.
#pragma once

#include "app/editor/panels/edit_fields.h"

namespace kerbside::editor {

/// "Give way".
QString controlText(Control control);

/// For whichever of those are selected. The fields refer to `chosen`, which must outlive them.
std::vector<EditField> trafficFields(const Chosen& chosen);

} // namespace kerbside::editor
