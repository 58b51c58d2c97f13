// Turns a file's bytes into UTF-8 with line feeds. All text that Kerbside reads comes through here.
#pragma once

#include "core/base/progress.h"

#include <string>

namespace kerbside {

/// How some bytes were read.
struct Decoding {
    /// The bytes are not text, and were left as they are.
    bool binary = false;
    /// Such as "UTF-8" or "Windows-1252".
    std::string encoding;
    /// Nothing in the bytes showed their encoding, and none was given.
    bool guessed = false;
    /// Some bytes are no letter in the encoding, and became replacement characters.
    bool damaged = false;
    /// A line feed took more than one byte, as in UTF-16.
    bool wide = false;
};

/// Converts in place, and drops byte-order marks. `encoding` is the setting import.encoding. It takes the
/// place of a guess, so text that is plainly Unicode stays so. Throws InputError for an unknown encoding.
Decoding decodeText(std::string& bytes, const std::string& encoding = {}, const Progress& progress = {});

/// What to tell the user about letters that may be wrong, to follow the file's name. Empty where none may be.
std::string encodingDoubt(const Decoding& decoding);

} // namespace kerbside
