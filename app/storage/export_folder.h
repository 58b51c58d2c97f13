// Puts an export on disk: all of its files or none.
#pragma once

#include "core/export/export.h"

#include <QString>

namespace kerbside {

/// Replaces the folder's files of these names, and removes any others that its last export wrote. After a
/// failure the folder is as it was, and InputError gives the path and the cause.
void writeExport(const QString& folder, const ExportFiles& files);

/// Reads the lists that the settings name, taking relative paths from `base`. Throws InputError.
ExportLists readExportLists(const ExportSettings& settings, const QString& base);

} // namespace kerbside
