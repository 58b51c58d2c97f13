// Tells which file a path leads to, however the path is spelt.
#pragma once

#include <QString>

#include <filesystem>

namespace kerbside {

inline std::filesystem::path nativePath(const QString& path)
{
    return path.toStdU16String();
}

/// Absolute, with every link followed, even one whose target does not exist yet.
QString resolvedPath(const QString& path);

/// True for two hard links to one file, and for two paths at which the same new file would be made.
bool isSameFile(const QString& one, const QString& other);

/// A pipe, a terminal or another device. It is written to as it is, and never replaced.
bool isStream(const QString& path);

} // namespace kerbside
