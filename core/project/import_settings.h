// The choices that decide how level files are read. Changing one means importing again.
#pragma once

#include <string>

namespace kerbside {

/// After `Auto` and `Degrees` come the engines' frames, in the order of `Frame`.
enum class ImportFrame { Auto, Degrees, Metres, Unreal, Godot, Unity };

enum class ImportPaths { Centrelines, Lanes };

struct ImportSettings {
    ImportFrame frame = ImportFrame::Auto;
    /// Zero means the frame's own unit.
    double unitM = 0;
    ImportPaths paths = ImportPaths::Centrelines;
    /// Rules that read "from=to", with semicolons between them.
    std::string tags;
    std::string columns;
    /// The name of the text files' character encoding, or empty for the usual one.
    std::string encoding;

    bool operator==(const ImportSettings&) const = default;
};

} // namespace kerbside
