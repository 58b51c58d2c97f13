#include "app/storage/output_guard.h"

#include "app/storage/file_identity.h"
#include "core/base/input_error.h"
#include "importers/godot/included_files.h"

#include <QDir>
#include <QFileInfo>

#include <algorithm>
#include <utility>

namespace kerbside {

OutputGuard::OutputGuard(const QString& project, const Work& work, const ExportSettings& exports)
    : m_unsearchedLevels(work.levels)
{
    protect(project, "the project");
    for (const QString& level : work.levels) {
        protect(level, "the level file");
    }
    if (work.project.underlay) {
        protect(QString::fromStdString(work.project.underlay->path), "the underlay");
    }
    std::vector<std::string> lists{exports.destinationsFile, exports.variablesFile};
    for (const auto& [key, value] : work.project.settings) {
        if (key == "export.destinations" || key == "export.variables") {
            lists.push_back(value);
        }
    }
    const QDir base = QFileInfo(project.isEmpty() ? work.levels.value(0) : project).dir();
    for (const std::string& list : lists) {
        if (!list.empty()) {
            protect(base.filePath(QString::fromStdString(list)), "the name list");
        }
    }
}

void OutputGuard::protect(const QString& path, const std::string& role)
{
    m_files.push_back({path, role + " " + path.toStdString()});
}

std::string OutputGuard::roleOf(const QString& path)
{
    if (QFileInfo::exists(resolvedPath(path))) {
        for (const QString& level : std::exchange(m_unsearchedLevels, {})) {
            for (const std::string& included : godot::includedFiles(level.toStdString())) {
                protect(QString::fromStdString(included), "the included file");
            }
        }
    }
    const auto same = std::ranges::find_if(
        m_files, [&path](const ProtectedFile& file) { return isSameFile(file.path, path); });
    return same == m_files.end() ? std::string() : same->role;
}

void OutputGuard::claim(const QString& output)
{
    if (isStream(output)) {
        return;
    }
    if (const std::string role = roleOf(output); !role.empty()) {
        throw InputError(output.toStdString(), "",
                         "writing it would replace " + role +
                             ", so nothing was written. Choose another path");
    }
    protect(output, "the other output");
}

} // namespace kerbside
