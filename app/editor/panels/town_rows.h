// The lists that follow from a bake: places and the map's key.
#pragma once

#include "app/editor/document/town.h"
#include "app/editor/models/row.h"

namespace kerbside::editor {

Rows placeRows(const TownPtr& town, const QString& search);
/// The colours of roads by class. The rest of the map is in `keyRows`.
std::vector<Row> roadKey();
Rows keyRows();

} // namespace kerbside::editor
