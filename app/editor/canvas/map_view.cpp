#include "app/editor/canvas/map_view.h"

#include "app/editor/base/wording.h"
#include "app/editor/scene/titles.h"

#include <QCursor>
#include <QDeadlineTimer>
#include <QSGNode>

namespace kerbside::editor {
namespace {

constexpr double zoomPerNotch = 1.4;
constexpr double arrowKeyPx = 110;

Vec2 vectorOf(QPointF point)
{
    return {point.x(), point.y()};
}

/// Platforms differ on whether a modifier's own press and release count it.
Qt::KeyboardModifiers modifiersAfter(const QKeyEvent& event)
{
    Qt::KeyboardModifiers modifiers = event.modifiers();
    if (event.key() == Qt::Key_Shift) {
        modifiers.setFlag(Qt::ShiftModifier, event.type() == QEvent::KeyPress);
    }
    return modifiers;
}

} // namespace

MapView::MapView(QQuickItem* parent) : QQuickItem(parent)
{
    setFlag(ItemHasContents);
    setClip(true);
    setAcceptHoverEvents(true);
    setAcceptedMouseButtons(Qt::LeftButton | Qt::MiddleButton | Qt::RightButton);
    setActiveFocusOnTab(true);
    connect(&m_roadCursor.job(), &BackgroundJob::ended, this, &MapView::pointerMoved);
}

void MapView::setCanvas(MapCanvas* canvas)
{
    if (m_canvas != nullptr || canvas == nullptr) {
        return;
    }
    m_canvas = canvas;
    connect(canvas, &MapCanvas::changed, this, &MapView::redraw);
    connect(this, &QQuickItem::visibleChanged, this, &MapView::redraw);
    connect(&scene(), &Scene::townChanged, this, [this] { m_roadCursor.setBake(scene().town()->bake); });
    connect(scene().camera(), &Camera::moved, this, &MapView::pointerMoved);
    connect(&scene().selection(), &Selection::hoveredChanged, this, &MapView::pointerMoved);
    connect(&tools(), &ToolBox::chosen, this, [this] { forceActiveFocus(); });
    connect(&tools(), &ToolBox::changed, this, [this] { pointAt(m_pointer); });
    scene().camera()->resize({width(), height()});
    emit canvasChanged();
}

QString MapView::cursorText() const
{
    if (!m_pointer || !scene().town()) {
        return {};
    }
    return groundText(scene().town()->level().frame, scene().camera()->view().toWorld(vectorOf(*m_pointer)));
}

QString MapView::roadText() const
{
    return m_pointer ? m_roadCursor.textAt(scene().camera()->view(), vectorOf(*m_pointer)) : QString();
}

QString MapView::hoverText() const
{
    return m_pointer && scene().town()
               ? titleOf(*scene().town(), scene().frame(), scene().selection().hovered())
               : QString();
}

bool MapView::settled() const
{
    return !m_redrawDue && !m_roadCursor.job().running() && !scene().camera()->gliding() && !m_canvas->busy();
}

bool MapView::showsNewestBake() const
{
    return m_shownTown == scene().town() &&
           std::ranges::none_of(m_canvas->layers(), &MapLayer::isBehind, &MapCanvas::Entry::layer);
}

void MapView::redraw()
{
    if (!std::exchange(m_redrawDue, true)) {
        polish();
    }
}

void MapView::updatePolish()
{
    if (m_canvas != nullptr) {
        m_canvas->collectFinishedWork();
    }
    m_redrawDue = false;
    if (m_canvas == nullptr || !scene().town() || !isVisible()) {
        return;
    }
    const SceneSnapshot snapshot = m_canvas->snapshot({m_accent.rgb() & RGB_MASK});
    for (const MapCanvas::Entry& entry : m_canvas->layers()) {
        if (m_canvas->shows(entry)) {
            entry.layer->prepare(snapshot);
        }
    }
    m_shownTown = snapshot.town;
    update();
}

QSGNode* MapView::updatePaintNode(QSGNode* node, UpdatePaintNodeData* /*data*/)
{
    if (!m_shownTown) {
        return node;
    }
    // Each layer has a node that holds its place in the order, and is empty while the layer is hidden.
    QSGNode* root = node != nullptr ? node : new QSGNode;
    QSGNode* holder = root->firstChild();
    for (const MapCanvas::Entry& entry : m_canvas->layers()) {
        if (holder == nullptr) {
            holder = new QSGNode;
            root->appendChildNode(holder);
        }
        if (!m_canvas->shows(entry)) {
            delete holder->firstChild();
        } else if (QSGNode* painted = entry.layer->paint(holder->firstChild(), *window());
                   painted->parent() == nullptr) {
            holder->appendChildNode(painted);
        }
        holder = holder->nextSibling();
    }
    return root;
}

void MapView::geometryChange(const QRectF& geometry, const QRectF& before)
{
    QQuickItem::geometryChange(geometry, before);
    if (m_canvas != nullptr) {
        scene().camera()->resize({width(), height()});
    }
}

void MapView::pointAt(std::optional<QPointF> pointer)
{
    const Qt::CursorShape shape = tools().cursor();
    if (shape != cursor().shape()) {
        setCursor(shape);
    }
    if (pointer != m_pointer) {
        m_pointer = pointer;
        emit pointerMoved();
    }
}

void MapView::hoverMoveEvent(QHoverEvent* event)
{
    // Qt repeats the last position before every frame. Answering that when the map is still would ask for
    // another.
    if (m_button == Qt::NoButton && (m_redrawDue || event->position() != m_pointer)) {
        tools().move(vectorOf(event->position()), event->modifiers());
        pointAt(event->position());
    }
}

void MapView::hoverLeaveEvent(QHoverEvent* /*event*/)
{
    if (m_button == Qt::NoButton) {
        tools().leave();
        pointAt(std::nullopt);
    }
}

void MapView::mousePressEvent(QMouseEvent* event)
{
    if (m_button != Qt::NoButton) {
        return;
    }
    forceActiveFocus(Qt::MouseFocusReason);
    m_button = event->button();
    tools().press(m_button, vectorOf(event->position()), event->modifiers());
    pointAt(event->position());
}

void MapView::mouseMoveEvent(QMouseEvent* event)
{
    if (m_button != Qt::NoButton) {
        tools().move(vectorOf(event->position()), event->modifiers());
    }
    pointAt(event->position());
}

void MapView::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() != m_button) {
        return;
    }
    m_button = Qt::NoButton;
    tools().move(vectorOf(event->position()), event->modifiers());
    tools().release();
    pointAt(event->position());
}

void MapView::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton) {
        tools().markDouble();
    }
}

void MapView::mouseUngrabEvent()
{
    if (std::exchange(m_button, Qt::NoButton) != Qt::NoButton) {
        tools().letGo();
        tools().release();
    }
}

void MapView::wheelEvent(QWheelEvent* event)
{
    const double notches = event->angleDelta().y() / static_cast<double>(QWheelEvent::DefaultDeltasPerStep);
    if (notches != 0) {
        scene().camera()->zoomAt(vectorOf(event->position()), std::pow(zoomPerNotch, notches));
    }
}

void MapView::keyPressEvent(QKeyEvent* event)
{
    tools().setModifiers(modifiersAfter(*event));
    if (tools().key(event->key())) {
        return;
    }
    Camera& camera = *scene().camera();
    switch (event->key()) {
    case Qt::Key_Left:
        camera.glideBy({-arrowKeyPx, 0});
        break;
    case Qt::Key_Right:
        camera.glideBy({arrowKeyPx, 0});
        break;
    case Qt::Key_Up:
        camera.glideBy({0, -arrowKeyPx});
        break;
    case Qt::Key_Down:
        camera.glideBy({0, arrowKeyPx});
        break;
    case Qt::Key_Plus:
    case Qt::Key_Equal:
        camera.zoomIn();
        break;
    case Qt::Key_Minus:
        camera.zoomOut();
        break;
    case Qt::Key_Backspace:
        emit deletePressed();
        break;
    case Qt::Key_Menu:
        tools().openMenu();
        break;
    case Qt::Key_Escape:
        tools().escape();
        break;
    default:
        event->ignore();
    }
}

void MapView::keyReleaseEvent(QKeyEvent* event)
{
    tools().setModifiers(modifiersAfter(*event));
    event->ignore();
}

bool MapView::event(QEvent* event)
{
    if (event->type() == QEvent::NativeGesture) {
        const auto* pinch = static_cast<QNativeGestureEvent*>(event);
        if (pinch->gestureType() == Qt::ZoomNativeGesture && pinch->value() > -1) {
            scene().camera()->zoomAt(vectorOf(pinch->position()), 1 + pinch->value());
            return true;
        }
    }
    return QQuickItem::event(event);
}

} // namespace kerbside::editor
