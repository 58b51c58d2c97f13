// The tools that select and edit, which every editable map has on its bar.
#pragma once

#include "app/editor/canvas/tool_box.h"
#include "app/editor/document/document.h"
#include "app/editor/panels/edit_form.h"

namespace kerbside::editor {

void addEditTools(ToolBox& tools, Document& document, Scene& scene, EditForm& form);

} // namespace kerbside::editor
