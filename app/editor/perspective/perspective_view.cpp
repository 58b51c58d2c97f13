#include "app/editor/perspective/perspective_view.h"

#include "app/editor/perspective/solid_node.h"

#include <QGuiApplication>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QStyleHints>

namespace kerbside::editor {
namespace {

/// On the render thread. Qt names the renderer only for OpenGL, which is the API of Mesa's software one.
bool drawsInSoftware()
{
    QOpenGLContext* context = QOpenGLContext::currentContext();
    const QByteArray name(context != nullptr
                              ? reinterpret_cast<const char*>(context->functions()->glGetString(GL_RENDERER))
                              : "");
    return name.contains("llvmpipe") || name.contains("softpipe");
}

} // namespace

PerspectiveView::PerspectiveView(QQuickItem* parent) : QQuickItem(parent)
{
    setFlag(ItemHasContents);
    setAcceptedMouseButtons(Qt::LeftButton | Qt::MiddleButton | Qt::RightButton);
    setActiveFocusOnTab(true);
    for (const auto change :
         {&QQuickItem::visibleChanged, &QQuickItem::widthChanged, &QQuickItem::heightChanged}) {
        connect(this, change, this, &PerspectiveView::redraw);
    }
}

void PerspectiveView::setPerspective(Perspective* perspective)
{
    if (m_perspective == nullptr && perspective != nullptr) {
        m_perspective = perspective;
        connect(perspective, &Perspective::changed, this, &PerspectiveView::redraw);
        emit perspectiveChanged();
    }
}

void PerspectiveView::redraw()
{
    if (isVisible()) {
        m_redrawDue = true;
        polish();
    }
}

void PerspectiveView::updatePolish()
{
    m_redrawDue = false;
    if (m_perspective != nullptr && isVisible() && !size().isEmpty()) {
        m_picture = m_perspective->compose({width(), height()});
        update();
    }
}

QSGNode* PerspectiveView::updatePaintNode(QSGNode* node, UpdatePaintNodeData* /*data*/)
{
    if (!m_picture) {
        return node;
    }
    if (node == nullptr) {
        node = new SolidNode;
        m_accelerated = !drawsInSoftware();
        QMetaObject::invokeMethod(this, &PerspectiveView::acceleratedChanged, Qt::QueuedConnection);
    }
    static_cast<SolidNode*>(node)->show(m_picture->solids, m_picture->eye);
    return node;
}

void PerspectiveView::mousePressEvent(QMouseEvent* event)
{
    forceActiveFocus(Qt::MouseFocusReason);
    m_pointer = event->position();
    m_hasDragged = false;
}

void PerspectiveView::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF moved = event->position() - m_pointer;
    m_hasDragged =
        m_hasDragged || moved.manhattanLength() >= QGuiApplication::styleHints()->startDragDistance();
    if (m_hasDragged) {
        m_pointer = event->position();
        const Vec2 byPx{moved.x(), moved.y()};
        event->buttons() == Qt::LeftButton ? m_perspective->drag(byPx) : m_perspective->pan(byPx);
    }
}

void PerspectiveView::mouseReleaseEvent(QMouseEvent* event)
{
    if (!m_hasDragged && event->button() == Qt::LeftButton) {
        m_perspective->selectAt({event->position().x(), event->position().y()});
    }
}

void PerspectiveView::mouseDoubleClickEvent(QMouseEvent* /*event*/)
{
    m_perspective->faceForwards();
}

void PerspectiveView::wheelEvent(QWheelEvent* event)
{
    m_perspective->zoom(
        std::pow(1.25, event->angleDelta().y() / static_cast<double>(QWheelEvent::DefaultDeltasPerStep)));
}

void PerspectiveView::keyPressEvent(QKeyEvent* event)
{
    constexpr double stepPx = 40;
    const std::map<int, Vec2> turns{{Qt::Key_Left, {stepPx, 0}},
                                    {Qt::Key_Right, {-stepPx, 0}},
                                    {Qt::Key_Up, {0, stepPx}},
                                    {Qt::Key_Down, {0, -stepPx}}};
    if (const auto turn = turns.find(event->key()); turn != turns.end()) {
        m_perspective->drag(turn->second);
    } else if (event->key() == Qt::Key_Plus || event->key() == Qt::Key_Equal ||
               event->key() == Qt::Key_Minus) {
        m_perspective->zoom(event->key() == Qt::Key_Minus ? 0.8 : 1.25);
    } else {
        event->ignore();
    }
}

} // namespace kerbside::editor
