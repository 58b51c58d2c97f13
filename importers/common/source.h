// A level file in memory, unpacked and ready for a reader.
#pragma once

#include "core/base/progress.h"

#include <string>

namespace kerbside {

struct Source {
    /// What messages call it.
    std::string name;
    /// Empty for pasted text.
    std::string path;
    /// UTF-8 with line feeds, unless the file is binary.
    std::string content;
    bool binary = false;
    /// Why its letters may be wrong, to follow its name. Empty where they are certain.
    std::string encodingDoubt;
};

/// `encoding` is the setting import.encoding. Throws InputError for a folder, and for a file that is missing,
/// unreadable, empty or too large.
Source loadSource(const std::string& path, const std::string& encoding = {}, const Progress& progress = {});
Source sourceFromBytes(const std::string& name, std::string bytes, const std::string& encoding = {},
                       const Progress& progress = {});

} // namespace kerbside
