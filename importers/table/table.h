// Reads the three kinds of table: doors, road points, and road widths.
#pragma once

#include "importers/common/context.h"
#include "importers/table/sheet.h"

namespace kerbside::table {

/// A table of widths has no positions, and changes the roads that other files hold.
bool holdsWidths(const Sheet& sheet);
bool holdsRoads(const Sheet& sheet);

/// Of doors or road points.
Level readLevel(const Sheet& sheet, const Context& context);

/// A row that names a road wins over one that names its surface. Returns the account of unused rows.
Level applyWidths(const Sheet& sheet, const ImportSettings& settings, std::vector<Level>& parts,
                  const Progress& progress);

/// The setting's frame, or else that of the town, or else the one that the table's own style suggests.
Frame frameFor(const Sheet& sheet, const Context& context);

} // namespace kerbside::table
