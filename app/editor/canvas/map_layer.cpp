#include "app/editor/canvas/map_layer.h"

#include "app/editor/drawing/ink_node.h"

namespace kerbside::editor {

void LiveLayer::prepare(const SceneSnapshot& scene)
{
    m_view = scene.view;
    m_mesh = std::make_shared<Mesh>(m_view.centre);
    draw(scene, *m_mesh);
}

QSGNode* LiveLayer::paint(QSGNode* node, QQuickWindow& /*window*/)
{
    auto* root = node != nullptr ? static_cast<QSGTransformNode*>(node) : new QSGTransformNode;
    root->setMatrix(screenMatrix(m_view, m_view.centre));
    if (root->childCount() == 0) {
        root->appendChildNode(new InkNode);
    }
    static_cast<InkNode*>(root->firstChild())->setMesh(*m_mesh);
    return root;
}

} // namespace kerbside::editor
