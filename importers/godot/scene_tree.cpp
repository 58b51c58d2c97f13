#include "importers/godot/scene_tree.h"

#include "core/base/text.h"
#include "importers/common/account.h"
#include "importers/common/bracketed.h"
#include "importers/common/encoding.h"
#include "importers/common/limits.h"
#include "importers/common/words.h"

#include <QDir>
#include <QFileInfo>
#include <fmt/core.h>

#include <algorithm>

namespace kerbside::godot {
namespace {

std::string canonical(const QString& path)
{
    const QFileInfo file(path);
    return file.isFile() ? file.canonicalFilePath().toStdString() : std::string();
}

/// The res:// root is the folder with project.godot or, with none, the nearest in which the path exists.
std::string locate(const std::string& from, std::string_view path)
{
    constexpr std::string_view scheme = "res://";
    if (from.empty()) {
        return {};
    }
    QDir folder = QFileInfo(QString::fromStdString(from)).absoluteDir();
    if (!path.starts_with(scheme)) {
        return canonical(folder.filePath(QString::fromStdString(std::string(path))));
    }
    const QString relative = "./" + QString::fromStdString(std::string(path.substr(scheme.size())));
    std::string nearest;
    do {
        std::string here = canonical(folder.filePath(relative));
        if (folder.exists("project.godot")) {
            return here;
        }
        nearest = nearest.empty() ? here : nearest;
    } while (!folder.isRoot() && folder.cdUp());
    return nearest;
}

std::vector<double> exactly(const Value& value, std::size_t count)
{
    std::vector<double> numbers = value.numbers();
    if (numbers.size() != count) {
        value.fail(fmt::format("expected {} numbers, found {}", count, numbers.size()));
    }
    return numbers;
}

Transform localTransform(const Node& node)
{
    if (const Value transform = node["transform"]) {
        if (transform.text.starts_with("Transform2D")) {
            const auto n = exactly(transform, 6);
            return {{n[0], 0, n[1]}, {0, 1, 0}, {n[2], 0, n[3]}, {n[4], 0, n[5]}};
        }
        // The basis is written row by row.
        const auto n = exactly(transform, 12);
        return {{n[0], n[3], n[6]}, {n[1], n[4], n[7]}, {n[2], n[5], n[8]}, {n[9], n[10], n[11]}};
    }
    const auto pair = [&node](std::string_view key, Vec2 absent) {
        const auto n =
            node[key].text.starts_with("Vector2") ? exactly(node[key], 2) : std::vector{absent.x, absent.y};
        return Vec2{n[0], n[1]};
    };
    const double rotation = node["rotation"].text.starts_with("Vector") ? 0 : node["rotation"].number(0);
    const Vec2 scale = pair("scale", {1, 1});
    const Vec2 x = direction(rotation) * scale.x;
    const Vec2 y = direction(rotation + node["skew"].number(0)).left() * scale.y;
    const Vec2 origin = pair("position", {});
    Transform local{{x.x, 0, x.y}, {0, 1, 0}, {y.x, 0, y.y}, {origin.x, 0, origin.y}};
    // The editor always saves a 3D node's whole transform, but scripts that write scenes may give just this.
    for (const Value position : {node["position"], node["translation"]}) {
        if (position.text.starts_with("Vector3")) {
            const auto n = exactly(position, 3);
            local.origin = {n[0], n[1], n[2]};
        }
    }
    return local;
}

} // namespace

SceneTree::SceneTree(const Source& source, Level& level) : m_level(level)
{
    auto& file = m_files[canonical(QString::fromStdString(source.path))];
    file = std::make_unique<SceneFile>(source);
    if (measure(*file, 0) > 0) {
        instantiate(*file, addNode({}, file->nodes.front()));
    }
    for (Node& node : m_nodes) {
        // A plain Node has no transform, and passes none on.
        if (!isOneOf(node.type, {"Node", "CanvasLayer"})) {
            const bool follows = node.parent && node["top_level"].text != "true";
            node.world = follows ? m_nodes[node.parent].world * localTransform(node) : localTransform(node);
        }
    }
}

NodeId SceneTree::find(NodeId from, std::string_view path) const
{
    NodeId at = path.empty() ? NodeId() : from;
    for (const std::string_view step : splitList(path, '/')) {
        if (at && step == "..") {
            at = m_nodes[at].parent;
        } else if (at && step != ".") {
            const auto child = m_nodes[at].children.find(step);
            at = child == m_nodes[at].children.end() ? NodeId() : child->second;
        }
    }
    return at;
}

const Section* SceneTree::resource(const Value& reference)
{
    const bool own = reference.text.starts_with("SubResource");
    const SceneFile* file = own ? reference.file : load(reference);
    if (file == nullptr) {
        return nullptr;
    }
    const auto found = file->resources.find(own ? unquoted(insideBrackets(reference.text)) : "");
    return found == file->resources.end() ? nullptr : &found->second;
}

const SceneFile* SceneTree::load(const Value& reference)
{
    const std::string path = externalPath(reference);
    const auto [entry, isNew] = m_loaded.try_emplace({reference.file, path}, nullptr);
    if (!isNew || path.empty()) {
        return entry->second;
    }
    if (!path.ends_with(".tscn") && !path.ends_with(".tres") && !path.ends_with(".escn")) {
        skip(m_level, "included file", "a model or a binary resource, which is not read", path);
        return nullptr;
    }
    const std::string found = locate(reference.file->source.path, path);
    if (found.empty()) {
        skip(m_level, "included file", "not found, so any roads and places in it are missing", path);
        return nullptr;
    }
    std::unique_ptr<SceneFile>& file = m_files[found];
    if (!file) {
        file = std::make_unique<SceneFile>(loadSource(found));
    }
    entry->second = file.get();
    return entry->second;
}

NodeId SceneTree::addNode(NodeId parent, const Section& section)
{
    Node node;
    node.name = valueIn(section.header, "name").string();
    node.parent = parent;
    node.path = parent && m_nodes[parent].parent ? m_nodes[parent].path + "/" + node.name : node.name;
    if (!parent) {
        return m_nodes.add(std::move(node));
    }
    // A section that names an existing node overrides part of an instance.
    const auto [child, isNew] = m_nodes[parent].children.try_emplace(node.name, m_nodes.size());
    return isNew ? m_nodes.add(std::move(node)) : child->second;
}

std::size_t SceneTree::measure(const SceneFile& file, std::size_t depth)
{
    // A scene's size is absent for as long as it is being measured.
    std::optional<std::size_t>& known = m_sizes[&file];
    if (known) {
        return *known;
    }
    std::size_t size = 0;
    for (const Section& section : file.nodes) {
        const Value instance = valueIn(section.header, "instance");
        const SceneFile* inner = load(instance);
        if (inner && m_sizes.contains(inner) && !m_sizes[inner]) {
            instance.fail(fmt::format("the scene {} includes itself", excerpt(externalPath(instance))));
        }
        size += 1 + (inner && depth < limits::nesting ? measure(*inner, depth + 1) : 0);
        if (size > limits::sceneObjects || depth >= limits::nesting) {
            section.kind.fail(fmt::format("the scene is over the limit of {} nodes, or of instances {} deep",
                                          limits::sceneObjects, limits::nesting));
        }
    }
    known = size;
    return size;
}

void SceneTree::instantiate(const SceneFile& file, NodeId root)
{
    for (const Section& section : file.nodes) {
        if (&section == &file.nodes.front()) {
            apply(section, root);
        } else if (const NodeId parent = find(root, valueIn(section.header, "parent").string())) {
            apply(section, addNode(parent, section));
        } else if (valueIn(section.header, "type")) {
            skip(m_level, "node", "its parent is in a file that is not read",
                 valueIn(section.header, "name").string());
        }
    }
}

void SceneTree::apply(const Section& section, NodeId id)
{
    if (const SceneFile* inner = load(valueIn(section.header, "instance"))) {
        instantiate(*inner, id);
    }
    Node& node = m_nodes[id];
    if (const Value type = valueIn(section.header, "type")) {
        node.type = type.string();
    }
    for (const Value& group : valueIn(section.header, "groups").items()) {
        node.groups.push_back(group.string());
    }
    for (const auto& [key, value] : section.properties) {
        node.properties[key] = value;
    }
}

} // namespace kerbside::godot
