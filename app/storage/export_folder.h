// Puts an export on disk: all of its files or none.
#pragma once

#include "app/storage/output_guard.h"
#include "core/export/export.h"

#include <QString>

namespace kerbside {

/// Replaces the folder's files of these names, and removes any others that its last export wrote. It never
/// replaces a file that no export wrote, and never touches one that `guard` protects. After a failure the
/// folder is as it was, and InputError gives the path and the cause. If the program is killed, each file is
/// either old or new, and the next export finishes the job.
void writeExport(const QString& folder, const ExportFiles& files, OutputGuard guard,
                 const Progress& progress = {});

/// Reads the lists that the settings name, taking relative paths from `base`. Throws InputError.
ExportLists readExportLists(const Settings& settings, const QString& base);

} // namespace kerbside
