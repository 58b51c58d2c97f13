// The inspector's fields for the selected roads.
#pragma once

#include "app/editor/panels/edit_fields.h"

namespace kerbside::editor {

/// `chosen` must have a road, and must outlive the fields.
std::vector<EditField> roadFields(const Chosen& chosen);

} // namespace kerbside::editor
