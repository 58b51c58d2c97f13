#include "importers/godot/included_files.h"

#include "core/base/input_error.h"
#include "importers/godot/scene_tree.h"

#include <QFile>

namespace kerbside::godot {
namespace {

/// Spares reading the whole of a large map only to learn that it is no scene.
bool mayBeScene(const QString& path)
{
    constexpr qint64 headBytes = 4096;
    QFile file(path);
    return path.contains(".tscn", Qt::CaseInsensitive) ||
           (file.open(QIODevice::ReadOnly) && file.read(headBytes).contains("[gd_scene"));
}

} // namespace

std::vector<std::string> includedFiles(const std::string& path)
{
    if (!mayBeScene(QString::fromStdString(path))) {
        return {};
    }
    try {
        const Source source = loadSource(path);
        Level unused;
        const Progress progress;
        SceneFiles files(source, progress, unused);
        const SceneTree tree(files, progress, unused);
        for (const Node& node : tree.nodes()) {
            if (const Value curve = node["curve"]) {
                files.resource(curve);
            }
        }
        return files.paths();
    } catch (const InputError&) {
        return {};
    }
}

} // namespace kerbside::godot
