// The lists that follow from a bake: places, problems, the fare spread and the map's key.
#pragma once

#include "app/editor/document/town.h"
#include "app/editor/models/row.h"

namespace kerbside::editor {

Rows placeRows(const TownPtr& town, const QString& search);
Rows problemRows(const TownPtr& town);
/// "2 errors, 1 warning", or "None found".
QString problemCounts(const Bake& bake);
/// The colours of roads by class. The rest of the map is in `keyRows`.
std::vector<Row> roadKey();
Rows keyRows();

} // namespace kerbside::editor
