#include "importers/godot/scene_tree.h"

#include "core/base/text.h"
#include "importers/common/account.h"
#include "importers/common/encoding.h"
#include "importers/common/limits.h"

#include <fmt/core.h>

#include <algorithm>

namespace kerbside::godot {
namespace {

/// Any other section changes a node that an instance has made.
bool makesNode(const Section& section)
{
    return valueIn(section.header, "type") || valueIn(section.header, "instance") ||
           valueIn(section.header, "instance_placeholder");
}

/// How much of a section's text is read again for each instance. Bulk data, such as tiles, never is.
std::size_t textReadFrom(const Section& section)
{
    std::size_t bytes = valueIn(section.header, "groups").text.size();
    for (const auto& [key, value] : section.properties) {
        const bool isRead = key.starts_with("metadata/") || key.starts_with("edge_") || key == "__meta__" ||
                            key == "traffic_dir";
        bytes += key.size() + (isRead ? value.text.size() : 0);
    }
    return bytes;
}

} // namespace

Value Node::operator[](std::string_view key) const
{
    for (auto section = sections.rbegin(); section != sections.rend(); ++section) {
        if (const Value value = valueIn((*section)->properties, key)) {
            return value;
        }
    }
    return {};
}

SceneTree::SceneTree(SceneFiles& files, const Progress& progress, Level& level)
    : m_files(files), m_progress(progress), m_level(level)
{
    if (measure(files.main(), 0, false) > 0) {
        Node root;
        root.name = valueIn(files.main().nodes.front().header, "name").string();
        root.path = root.name;
        instantiate(files.main(), m_nodes.add(std::move(root)));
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

std::size_t SceneTree::measure(const SceneFile& file, std::size_t depth, bool inPlaceholder)
{
    // A scene's size is absent for as long as it is being measured.
    std::optional<std::size_t>& known = m_sizes[&file];
    if (known) {
        return *known;
    }
    std::size_t size = 0;
    for (const Section& section : file.nodes) {
        const SceneFile* inner = m_files.sceneOf(section);
        const bool deferred = inPlaceholder || valueIn(section.header, "instance_placeholder");
        if (inner && m_sizes.contains(inner) && !m_sizes[inner]) {
            if (!deferred) {
                const Value instance = valueIn(section.header, "instance");
                instance.fail(
                    fmt::format("the scene {} includes itself", excerpt(externalOf(instance).path)));
            }
            skip(m_level, "instance", "through a placeholder, it would bring back a scene that it is in",
                 valueIn(section.header, "name").string());
            m_endless.insert(&section);
            inner = nullptr;
        }
        size += 1 + (inner && depth < limits::nesting ? measure(*inner, depth + 1, deferred) : 0);
        if (size > limits::sceneObjects || depth >= limits::nesting) {
            section.kind.fail(fmt::format("the scene is over the limit of {} nodes, or of instances {} deep",
                                          limits::sceneObjects, limits::nesting));
        }
    }
    known = size;
    return size;
}

NodeId SceneTree::withUniqueId(NodeId instance, const Value& id) const
{
    const auto found = m_uniqueIds.find({instance, id.text});
    return found == m_uniqueIds.end() ? NodeId() : found->second;
}

NodeId SceneTree::parentOf(const Section& section, NodeId root) const
{
    if (const NodeId named = find(root, valueIn(section.header, "parent").string())) {
        return named;
    }
    const std::vector<Value> ids = valueIn(section.header, "parent_id_path").items();
    NodeId at = ids.empty() ? NodeId() : root;
    for (const Value& id : ids) {
        at = withUniqueId(at, id);
    }
    return at;
}

NodeId SceneTree::nodeFor(const Section& section, NodeId parent)
{
    Node node;
    node.name = valueIn(section.header, "name").string();
    node.path = m_nodes[parent].parent ? m_nodes[parent].path + "/" + node.name : node.name;
    node.parent = parent;
    node.instance = m_nodes[parent].instance;
    m_textBytes += node.path.size();
    if (const auto child = m_nodes[parent].children.find(node.name);
        child != m_nodes[parent].children.end()) {
        if (makesNode(section) && m_nodes[child->second].sections.back()->kind.file == section.kind.file) {
            skip(m_level, "node", "a later one with the same name and parent replaces it", node.path);
            m_nodes[child->second].sections.clear();
            m_nodes[child->second].groups.clear();
        }
        return child->second;
    }
    if (!makesNode(section)) {
        if (const NodeId renamed = withUniqueId(node.instance, valueIn(section.header, "unique_id"))) {
            return renamed;
        }
        // What a model or a missing file holds is unknown, so a node in one is taken on trust.
        const Section& owner = *m_nodes[node.instance].sections.front();
        if (valueIn(owner.header, "type") && m_nodes[node.instance].sections.size() > 1) {
            skip(m_level, "node", "it overrides one that its instance no longer has", node.path);
            return {};
        }
    }
    m_nodes[parent].children.emplace(node.name, m_nodes.size());
    return m_nodes.add(std::move(node));
}

void SceneTree::instantiate(const SceneFile& file, NodeId root)
{
    m_nodes[root].instance = root;
    for (const Section& section : file.nodes) {
        m_progress.throwIfCancelled();
        const bool isRoot = &section == &file.nodes.front();
        const NodeId parent = isRoot ? NodeId() : parentOf(section, root);
        NodeId id = isRoot ? root : NodeId();
        if (parent) {
            id = nodeFor(section, parent);
        }
        if (id) {
            if (const Value uniqueId = valueIn(section.header, "unique_id"); uniqueId && makesNode(section)) {
                m_uniqueIds.try_emplace({root, uniqueId.text}, id);
            }
            apply(section, id);
        } else if (!parent && makesNode(section)) {
            skip(m_level, "node", "its parent is missing, or is in a file that is not read",
                 valueIn(section.header, "name").string());
        }
    }
}

void SceneTree::apply(const Section& section, NodeId id)
{
    if (const SceneFile* inner = m_files.sceneOf(section); inner && !m_endless.contains(&section)) {
        instantiate(*inner, id);
    } else if (makesNode(section) && !valueIn(section.header, "type")) {
        m_nodes[id].instance = id;
    }
    // A few small files that instance each other can describe more text than memory holds.
    m_textBytes += textReadFrom(section);
    if (m_textBytes > limits::fileBytes) {
        section.kind.fail(fmt::format("with its instances in place, the scene is over the limit of {} MB",
                                      limits::fileBytes / limits::megabyte));
    }
    Node& node = m_nodes[id];
    if (const Value type = valueIn(section.header, "type")) {
        node.type = type.string();
    }
    for (const Value& group : valueIn(section.header, "groups").items()) {
        node.groups.push_back(group.string());
    }
    node.sections.push_back(&section);
}

} // namespace kerbside::godot
