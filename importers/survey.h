// What is in the files of an import, for a person to choose settings by. It is gathered as they are read, and
// so says how far an import got that then failed.
#pragma once

#include <map>
#include <string>
#include <vector>

namespace kerbside {

/// Patterns for `import.tags`, each with one of the tags that it matches.
using TagPatterns = std::map<std::string, std::string>;

struct Survey {
    struct File {
        /// "Godot scene".
        std::string format;
        /// Which of `import.frame`, `import.unitM` and `import.paths` bear on it.
        bool takesFrame = false;
        bool takesUnit = false;
        bool takesPaths = false;
    };

    struct Column {
        std::string heading;
        /// From the first row.
        std::string example;
    };

    /// By path.
    std::map<std::string, File> files;
    /// Of every table, whether or not its headings are understood.
    std::vector<Column> columns;
    /// The studio's own tags, which mean nothing unless a rule maps them.
    TagPatterns ownTags;
};

} // namespace kerbside
