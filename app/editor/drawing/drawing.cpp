#include "app/editor/drawing/drawing.h"

#include "app/editor/drawing/ink_node.h"

namespace kerbside::editor {

DrawingView::DrawingView(QQuickItem* parent) : QQuickItem(parent)
{
    setFlag(ItemHasContents);
    for (const auto signal :
         {&QQuickItem::widthChanged, &QQuickItem::heightChanged, &QQuickItem::visibleChanged}) {
        connect(this, signal, this, &DrawingView::updateIfSeen);
    }
    connect(this, &DrawingView::drawingChanged, this, [this] {
        if (m_drawing != nullptr) {
            connect(m_drawing, &Drawing::changed, this, &DrawingView::updateIfSeen, Qt::UniqueConnection);
        }
        updateIfSeen();
    });
}

void DrawingView::updateIfSeen()
{
    if (isVisible()) {
        update();
    }
}

QSGNode* DrawingView::updatePaintNode(QSGNode* node, UpdatePaintNodeData* /*data*/)
{
    const bool drawable = m_drawing != nullptr && width() > 0 && height() > 0;
    const View view = drawable ? m_drawing->view({width(), height()}) : View();
    Mesh mesh(view.centre);
    if (drawable) {
        m_drawing->draw(view, mesh);
    }
    if (mesh.indices().empty()) {
        delete node;
        return nullptr;
    }
    if (node == nullptr) {
        node = new QSGTransformNode;
        node->appendChildNode(new InkNode);
    }
    static_cast<QSGTransformNode*>(node)->setMatrix(screenMatrix(view, view.centre));
    static_cast<InkNode*>(node->firstChild())->setMesh(mesh);
    return node;
}

} // namespace kerbside::editor
