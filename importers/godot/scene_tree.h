// A Godot scene with the scenes that it instances put in place.
#pragma once

#include "importers/godot/scene_files.h"

#include <set>

namespace kerbside::godot {

using NodeId = Id<struct NodeTag>;

struct Node {
    std::string name;
    /// From the root, whose own is its name.
    std::string path;
    std::string type;
    NodeId parent;
    std::map<std::string, NodeId, std::less<>> children;
    std::vector<std::string> groups;
    /// The one that makes it, and then each that overrides its properties.
    std::vector<const Section*> sections;
    /// The root of the nearest instance that it is in, which may be itself, or else of the whole scene.
    NodeId instance;

    /// The last value that a section gives.
    Value operator[](std::string_view key) const;
};

class SceneTree {
public:
    /// Records in `level` the nodes that it cannot place.
    SceneTree(SceneFiles& files, const Progress& progress, Level& level);

    /// Parents come before their children.
    const Table<NodeId, Node>& nodes() const { return m_nodes; }
    /// Follows a NodePath. No node has an empty one.
    NodeId find(NodeId from, std::string_view path) const;

private:
    /// Counts nodes before any is made, and refuses a scene that includes itself or is past the limits.
    std::size_t measure(const SceneFile& file, std::size_t depth, bool inPlaceholder);
    NodeId withUniqueId(NodeId instance, const Value& id) const;
    NodeId parentOf(const Section& section, NodeId root) const;
    NodeId nodeFor(const Section& section, NodeId parent);
    void instantiate(const SceneFile& file, NodeId root);
    void apply(const Section& section, NodeId id);

    SceneFiles& m_files;
    const Progress& m_progress;
    Level& m_level;
    std::map<const SceneFile*, std::optional<std::size_t>> m_sizes;
    /// Instances that would bring back the scene of a placeholder that they are in, which a game may do.
    std::set<const Section*> m_endless;
    /// By the root of the scene that gave the id. Godot uses these to find a node that has been renamed.
    std::map<std::pair<NodeId, std::string_view>, NodeId> m_uniqueIds;
    std::size_t m_textBytes = 0;
    Table<NodeId, Node> m_nodes;
};

} // namespace kerbside::godot
