// A level file in memory, unpacked and ready for a reader.
#pragma once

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
    /// The text was not Unicode, so its accents rest on a guess.
    bool guessedEncoding = false;
};

/// Throws InputError for a folder, and for a file that is missing, unreadable, empty or too large.
Source loadSource(const std::string& path);
Source sourceFromBytes(const std::string& name, std::string bytes);

} // namespace kerbside
