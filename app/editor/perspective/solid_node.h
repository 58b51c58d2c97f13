// Puts Solids in the scene graph.
#pragma once

#include "app/editor/perspective/eye.h"

#include <QSGGeometryNode>

namespace kerbside::editor {

/// It writes its own depth, so it must be alone in an item that has a layer, and so a depth buffer, of its
/// own.
class SolidNode : public QSGGeometryNode {
public:
    SolidNode();

    /// The solids' origin is the eye.
    void show(const Solids& solids, const Eye& eye);
};

} // namespace kerbside::editor
