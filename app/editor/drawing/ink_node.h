// Puts a Mesh in the scene graph.
#pragma once

#include "app/editor/drawing/mesh.h"
#include "app/editor/scene/view.h"

#include <QSGNode>

#include <span>

namespace kerbside::editor {

/// Takes its zoom from the transforms above it. Empty one that has nothing to show, rather than removing it:
/// adding or removing a node can make Qt send the whole map to the graphics card again.
class InkNode : public QSGGeometryNode {
public:
    InkNode();
    void setMesh(const Mesh& mesh);
    /// They must share an origin.
    void setMeshes(std::span<const Mesh* const> meshes);
};

/// From metres about `origin` to the map's pixels.
QMatrix4x4 screenMatrix(const View& view, Vec2 origin);

} // namespace kerbside::editor
