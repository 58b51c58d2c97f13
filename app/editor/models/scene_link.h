// Ties a list to the scene, for rows that stand for things on the map.
#pragma once

#include "app/editor/models/row_list.h"
#include "app/editor/scene/scene.h"

namespace kerbside::editor {

/// Choosing a row jumps to its subject, and several rows can be selected together.
void selectInScene(ChoiceList& list, Scene& scene);
/// The same, and the selected subjects' rows are marked.
void linkToScene(RowList& list, Scene& scene);

} // namespace kerbside::editor
