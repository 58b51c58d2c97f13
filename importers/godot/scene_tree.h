// A Godot scene with the scenes that it instances put in place.
#pragma once

#include "core/level/level.h"
#include "importers/common/transform.h"
#include "importers/godot/scene_text.h"

#include <memory>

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
    /// Those of an instance override its scene's.
    Values properties;
    /// In Godot's 3D axes. A 2D node's x and y lie along x and z, as seen from above.
    Transform world;

    Value operator[](std::string_view key) const { return valueIn(properties, key); }
};

class SceneTree {
public:
    /// Records in `level` what it cannot load.
    SceneTree(const Source& source, Level& level);

    /// Parents come before their children.
    const Table<NodeId, Node>& nodes() const { return m_nodes; }
    /// Those read so far, by canonical path.
    const std::map<std::string, std::unique_ptr<SceneFile>>& files() const { return m_files; }
    /// Follows a NodePath. No node has an empty one.
    NodeId find(NodeId from, std::string_view path) const;
    /// The resource that a value names, in its own file or another. Null where there is none.
    const Section* resource(const Value& reference);

private:
    const SceneFile* load(const Value& reference);
    /// Counts nodes before any is made, and refuses a scene that includes itself or is past the limits.
    std::size_t measure(const SceneFile& file, std::size_t depth);
    NodeId addNode(NodeId parent, const Section& section);
    void instantiate(const SceneFile& file, NodeId root);
    void apply(const Section& section, NodeId id);

    Level& m_level;
    /// By canonical path.
    std::map<std::string, std::unique_ptr<SceneFile>> m_files;
    /// By the file that names a path, and that path. Null where it cannot be read.
    std::map<std::pair<const SceneFile*, std::string>, const SceneFile*> m_loaded;
    std::map<const SceneFile*, std::optional<std::size_t>> m_sizes;
    Table<NodeId, Node> m_nodes;
};

} // namespace kerbside::godot
