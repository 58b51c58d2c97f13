// Refuses an output that would replace an input or another output. The command line and the window both ask
// it before they write anything.
#pragma once

#include "app/storage/project_file.h"

#include <string>
#include <vector>

namespace kerbside {

/// Files are compared by identity, so a link or another spelling does not get past it.
class OutputGuard {
public:
    /// Protects the project file, where there is one, and the work's levels, the scenes that they instance,
    /// its underlay, and the name lists that the work or `exports` names.
    OutputGuard(const QString& project, const Work& work, const ExportSettings& exports = {});

    /// `role` is what messages call the file: "the run being reviewed".
    void protect(const QString& path, const std::string& role);
    /// Empty for a file that is not protected.
    std::string roleOf(const QString& path);

    /// Throws InputError where the path leads to a protected file. Otherwise protects it from later outputs.
    /// A pipe or a device is always allowed.
    void claim(const QString& output);

private:
    struct ProtectedFile {
        QString path;
        std::string role;
    };

    std::vector<ProtectedFile> m_files;
    /// Finding the scenes that a level instances means reading it again, so it waits until an output exists.
    QStringList m_unsearchedLevels;
};

} // namespace kerbside
