// Everything that a game needs from one bake, as the bytes of its files.
#pragma once

#include "core/export/game_data.h"

#include <string_view>

namespace kerbside {

/// Lists the other files. It is the last of them.
constexpr std::string_view manifestName = "kerbside-export.json";

/// The contents of the files that `export.destinations` and `export.variables` name.
struct ExportLists {
    std::optional<NameList> destinations;
    std::optional<NameList> variables;
};

struct Export {
    std::string graphHash;
    ExportFiles files;
    std::vector<std::string> warnings;
};

/// For the bake's `export.*` settings. The same bake always gives the same bytes. Throws InputError for a
/// destination that cannot be matched or a variable that clashes.
Export makeExport(const Bake& bake, const ExportLists& lists = {}, const Progress& progress = {});

} // namespace kerbside
