// Reads level files of any supported format into one Level.
#pragma once

#include "core/base/progress.h"
#include "core/level/level.h"
#include "core/project/import_settings.h"
#include "importers/survey.h"

#include <string>
#include <vector>

namespace kerbside {

/// `paths` are UTF-8. Throws InputError for a file that is missing, empty, damaged or of no known format,
/// and Cancelled when `progress` asks.
Level importLevel(const std::vector<std::string>& paths, const Progress& progress = {},
                  const ImportSettings& settings = {});
/// The same, and fills in `survey` even where it throws.
Level importLevel(const std::vector<std::string>& paths, const Progress& progress,
                  const ImportSettings& settings, Survey& survey);

/// The same for a file's content, such as text from the clipboard. Messages call it `name`.
Level importText(std::string text, const std::string& name, const Progress& progress = {},
                 const ImportSettings& settings = {});

/// Picks the import settings out of a project's. Throws InputError for a bad key or value.
ImportSettings importSettingsFrom(const SettingValues& values);

} // namespace kerbside
