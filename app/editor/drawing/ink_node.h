// Puts a Mesh in the scene graph.
#pragma once

#include "app/editor/drawing/mesh.h"
#include "app/editor/scene/view.h"

#include <QSGNode>

namespace kerbside::editor {

/// Takes its zoom from the transforms above it.
class InkNode : public QSGGeometryNode {
public:
    InkNode();
    void setMesh(const Mesh& mesh);
};

/// From metres about `origin` to the map's pixels.
QMatrix4x4 screenMatrix(const View& view, Vec2 origin);

} // namespace kerbside::editor
