#include "importers/godot/scene_files.h"

#include "importers/common/account.h"
#include "importers/common/bracketed.h"
#include "importers/common/limits.h"

#include <QDir>
#include <QFileInfo>

namespace kerbside::godot {
namespace {

bool isTextScene(std::string_view path)
{
    return path.ends_with(".tscn") || path.ends_with(".tres") || path.ends_with(".escn");
}

std::string canonical(const QString& path)
{
    const QFileInfo file(path);
    return file.isFile() ? file.canonicalFilePath().toStdString() : std::string();
}

QDir folderOf(const std::string& path)
{
    return QFileInfo(QString::fromStdString(path)).absoluteDir();
}

std::optional<QDir> projectOf(const std::string& path)
{
    QDir folder = folderOf(path);
    while (!folder.exists("project.godot")) {
        if (folder.isRoot() || !folder.cdUp()) {
            return std::nullopt;
        }
    }
    return folder;
}

/// The res:// root is the folder with project.godot or, with none, the nearest in which the path exists.
std::string locatePath(const std::string& from, std::string_view path)
{
    constexpr std::string_view scheme = "res://";
    QDir folder = folderOf(from);
    if (!path.starts_with(scheme)) {
        return canonical(folder.filePath(QString::fromStdString(std::string(path))));
    }
    const QString relative = "./" + QString::fromStdString(std::string(path.substr(scheme.size())));
    if (const std::optional<QDir> project = projectOf(from)) {
        return canonical(project->filePath(relative));
    }
    std::string found = canonical(folder.filePath(relative));
    while (found.empty() && !folder.isRoot() && folder.cdUp()) {
        found = canonical(folder.filePath(relative));
    }
    return found;
}

/// From the heading on a file's first line.
std::string uidOf(const QString& path)
{
    constexpr qint64 longestHeading = 1000;
    QFile file(path);
    const std::string line =
        file.open(QIODevice::ReadOnly) ? file.readLine(longestHeading).toStdString() : "";
    const std::size_t start = line.find("uid://");
    return start == std::string::npos ? std::string() : line.substr(start, line.find('"', start) - start);
}

/// Like Godot, this passes over hidden folders and those with a .gdignore file.
void listUids(const QDir& folder, std::size_t depthLeft, const Progress& progress,
              std::map<std::string, std::string>& pathOfUid)
{
    for (const QFileInfo& entry : folder.entryInfoList(QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot)) {
        progress.throwIfCancelled();
        if (entry.isFile() && isTextScene(entry.fileName().toStdString())) {
            pathOfUid.try_emplace(uidOf(entry.filePath()), canonical(entry.filePath()));
        } else if (const QDir inner(entry.filePath()); entry.isDir() && !entry.isSymLink() && depthLeft > 0 &&
                                                       !entry.fileName().startsWith('.') &&
                                                       !inner.exists(".gdignore")) {
            listUids(inner, depthLeft - 1, progress, pathOfUid);
        }
    }
}

} // namespace

SceneFiles::SceneFiles(const Source& source, const Progress& progress, Level& level)
    : m_progress(progress), m_level(level)
{
    auto& file = m_files[canonical(QString::fromStdString(source.path))];
    file = std::make_unique<SceneFile>(source, progress);
    m_main = file.get();
}

const SceneFile* SceneFiles::sceneOf(const Section& node)
{
    if (const Value placeholder = valueIn(node.header, "instance_placeholder")) {
        return load(*node.kind.file, externalAt(placeholder.string(), {}));
    }
    const Value instance = valueIn(node.header, "instance");
    return instance ? load(*node.kind.file, externalOf(instance)) : nullptr;
}

const Section* SceneFiles::resource(const Value& reference)
{
    const bool own = reference.text.starts_with("SubResource");
    if (!own && !reference.text.starts_with("ExtResource")) {
        return nullptr;
    }
    const SceneFile* file = own ? reference.file : load(*reference.file, externalOf(reference));
    if (file == nullptr) {
        return nullptr;
    }
    const auto found = file->resources.find(own ? unquoted(insideBrackets(reference.text)) : "");
    return found == file->resources.end() ? nullptr : &found->second;
}

std::vector<std::string> SceneFiles::paths() const
{
    std::vector<std::string> paths;
    paths.reserve(m_files.size());
    for (const auto& [path, file] : m_files) {
        paths.push_back(path);
    }
    return paths;
}

/// As in Godot, a uid that some file has wins over the path beside it.
std::string SceneFiles::locate(const std::string& from, const External& external)
{
    if (from.empty()) {
        return {};
    }
    std::string byPath = external.path.empty() ? std::string() : locatePath(from, external.path);
    if (external.uid.empty() ||
        (!byPath.empty() &&
         (!isTextScene(byPath) || uidOf(QString::fromStdString(byPath)) == external.uid))) {
        return byPath;
    }
    if (!m_pathOfUid) {
        // Outside a project there is no telling how much lies below, so only the scene's folder is searched.
        const std::optional<QDir> project = projectOf(m_main->source.path);
        listUids(project.value_or(folderOf(m_main->source.path)), project ? limits::nesting : 0, m_progress,
                 m_pathOfUid.emplace());
    }
    const auto byUid = m_pathOfUid->find(external.uid);
    return byUid == m_pathOfUid->end() ? byPath : byUid->second;
}

const SceneFile* SceneFiles::load(const SceneFile& from, const External& external)
{
    const auto [entry, isNew] = m_loaded.try_emplace({&from, external}, nullptr);
    if (!isNew) {
        return entry->second;
    }
    const std::string& named = external.path.empty() ? external.uid : external.path;
    if (named.empty()) {
        skip(m_level, "built-in scene", "it is not read, so save it as a .tscn file", from.source.name);
        return nullptr;
    }
    const std::string found = locate(from.source.path, external);
    if (const std::string& path = found.empty() ? external.path : found;
        !path.empty() && !isTextScene(path)) {
        const bool isGodots = path.ends_with(".scn") || path.ends_with(".res");
        skip(m_level, "included file",
             isGodots ? "a binary resource, which is not read, so save it as .tscn or .tres"
                      : "a model or a binary resource, which is not read",
             named);
        return nullptr;
    }
    if (found.empty()) {
        skip(m_level, "included file", "not found, so any roads and places in it are missing", named);
        return nullptr;
    }
    std::unique_ptr<SceneFile>& file = m_files[found];
    if (!file) {
        file = std::make_unique<SceneFile>(loadSource(found), m_progress);
    }
    entry->second = file.get();
    return entry->second;
}

} // namespace kerbside::godot
