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

void loadResources(SceneTree& tree, const Node& node)
{
    for (const auto& [key, value] : node.properties) {
        try {
            if (value.text.starts_with("ExtResource")) {
                tree.resource(value);
            }
        } catch (const InputError&) {
            // An import cannot have used a resource that does not load.
            continue;
        }
    }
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
        SceneTree tree(source, unused);
        for (const Node& node : tree.nodes()) {
            loadResources(tree, node);
        }
        std::vector<std::string> paths;
        for (const auto& [included, file] : tree.files()) {
            paths.push_back(included);
        }
        return paths;
    } catch (const InputError&) {
        return {};
    }
}

} // namespace kerbside::godot
