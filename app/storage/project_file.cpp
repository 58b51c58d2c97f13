#include "app/storage/project_file.h"

#include "app/storage/output_guard.h"
#include "app/storage/project_text.h"
#include "app/storage/safe_file.h"
#include "app/storage/stored_text.h"
#include "core/base/input_error.h"
#include "importers/import.h"

#include <QDir>
#include <QFileInfo>

#include <algorithm>

namespace kerbside {
namespace {

QString absolute(const QString& path)
{
    return QDir::cleanPath(QFileInfo(path).absoluteFilePath());
}

} // namespace

bool isProjectFile(const QString& path)
{
    constexpr qint64 headBytes = 200;
    QFile file(path);
    return path.endsWith(".kerbside", Qt::CaseInsensitive) ||
           (QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) &&
            file.read(headBytes).contains("\"kerbside-project\""));
}

SavedWork openWork(const QStringList& paths)
{
    const auto project = std::ranges::find_if(paths, isProjectFile);
    if (project == paths.end()) {
        return {.work = {paths}};
    }
    if (paths.size() > 1) {
        throw InputError(project->toStdString(), "",
                         "a project names its own level files, so it must be opened alone");
    }
    const QByteArray bytes = stored::bytesOf(*project);
    return {absolute(*project), bytes, workFromBytes(bytes, *project)};
}

std::shared_ptr<const Level> readLevels(const Work& work, const Progress& progress)
{
    if (work.levels.isEmpty()) {
        return std::make_shared<const Level>(
            Level{.source = "a town drawn in Kerbside", .startedEmpty = true});
    }
    std::vector<std::string> paths;
    for (const QString& path : work.levels) {
        paths.push_back(path.toStdString());
    }
    return std::make_shared<const Level>(
        importLevel(paths, progress, importSettingsFrom(work.project.settings)));
}

QByteArray projectBytes(const Work& work, const QString& path)
{
    const QDir folder = QFileInfo(absolute(path)).dir();
    const auto stored = [&](const QString& file) {
        return (path.isEmpty() ? absolute(file) : folder.relativeFilePath(absolute(file))).toStdString();
    };
    ProjectText content{.project = work.project};
    for (const QString& level : work.levels) {
        content.levels.push_back(stored(level));
    }
    if (std::optional<Underlay>& underlay = content.project.underlay) {
        underlay->path = stored(QString::fromStdString(underlay->path));
    }
    return QByteArray::fromStdString(writeProjectText(content));
}

Work workFromBytes(const QByteArray& bytes, const QString& path)
{
    const QDir folder = QFileInfo(absolute(path)).dir();
    const auto found = [&folder](const std::string& file) {
        return QDir::cleanPath(folder.absoluteFilePath(QString::fromStdString(file).replace('\\', '/')));
    };
    ProjectText content = readProjectText(stored::asUtf8(bytes), path.toStdString());
    Work work{.project = std::move(content.project)};
    for (const std::string& level : content.levels) {
        work.levels.append(found(level));
    }
    if (std::optional<Underlay>& underlay = work.project.underlay) {
        underlay->path = found(underlay->path).toStdString();
    }
    return work;
}

SavedWork saveWork(const Work& work, const QString& path, const SavedWork& opened)
{
    if (QFileInfo(path).isFile() &&
        projectVersionOf(stored::asUtf8(stored::bytesOf(path))).value_or(0) > projectVersion) {
        throw InputError(path.toStdString(), "",
                         "this project is from a newer Kerbside, so it is not overwritten");
    }
    OutputGuard({}, work).claim(path);
    const bool asOpened = absolute(path) == opened.path && work == opened.work;
    const QByteArray bytes = asOpened ? opened.bytes : projectBytes(work, path);
    SafeFile file(path);
    file.write({bytes.constData(), static_cast<std::size_t>(bytes.size())});
    file.commit();
    return {absolute(path), bytes, work};
}

} // namespace kerbside
