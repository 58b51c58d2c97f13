#include "app/editor/canvas/map_view.h"

#include "app/editor/layers/cab_layer.h"
#include "app/editor/layers/edit_artist.h"
#include "app/editor/layers/highlight_layer.h"
#include "app/editor/layers/label_layer.h"
#include "app/editor/layers/place_artist.h"
#include "app/editor/canvas/probe_layer.h"
#include "app/editor/layers/problem_artist.h"
#include "app/editor/layers/road_artist.h"
#include "app/editor/canvas/tiled_layer.h"
#include "app/editor/canvas/tool_layer.h"
#include "app/editor/workspaces/map/underlay_layer.h"
#include "app/editor/layers/verdict_artist.h"
#include "app/editor/base/wording.h"
#include "app/editor/fares/fare_layer.h"
#include "app/editor/workspaces/fleet/fleet_workspace.h"
#include "app/editor/panels/description.h"
#include "app/editor/workspaces/map/map_workspace.h"
#include "app/editor/workspaces/review/review_workspace.h"
#include "app/editor/workspaces/review/review_layer.h"
#include "app/editor/stress/stress_layer.h"

#include <QCursor>
#include <QDeadlineTimer>
#include <QSGNode>

namespace kerbside::editor {
namespace {

constexpr double zoomPerNotch = 1.4;
constexpr double arrowKeyPx = 110;
/// The first frame of a new bake is held this long at most for its tiles.
constexpr std::chrono::milliseconds quickTiles(20);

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
    m_layers.push_back(std::make_unique<LayerOf<RoadArtist>>());
    m_layers.push_back(std::make_unique<LayerOf<PlaceArtist>>());
    m_layers.push_back(std::make_unique<LayerOf<EditArtist>>());
    m_layers.push_back(std::make_unique<LayerOf<VerdictArtist>>());
    m_layers.push_back(std::make_unique<FareLayer>(*this));
    m_layers.push_back(std::make_unique<HighlightLayer>());
    m_layers.push_back(std::make_unique<LabelLayer>());
    m_layers.push_back(std::make_unique<LayerOf<ProblemArtist>>());
    m_layers.push_back(std::make_unique<CabLayer>());
    m_layers.push_back(std::make_unique<ToolLayer>());
    for (const auto& layer : m_layers) {
        if (const BackgroundJob* job = layer->job()) {
            connect(job, &BackgroundJob::ended, this, &MapView::redraw);
        }
    }
}

void MapView::setEditor(Editor* editor)
{
    if (m_editor != nullptr || editor == nullptr) {
        return;
    }
    m_editor = editor;
    MapWorkspace& panels = *editor->panels();
    // The image goes under everything, and the route just under the cabs and the tool.
    m_layers.insert(m_layers.begin(), std::make_unique<UnderlayLayer>(*panels.underlay(), *panels.layers()));
    m_layers.insert(m_layers.end() - 2, std::make_unique<ProbeLayer>(*panels.probe()));
    ReviewWorkspace* review = editor->review();
    m_layers.insert(m_layers.end() - 2, std::make_unique<ReviewLayer>(*review));
    connect(review, &ReviewWorkspace::momentChanged, this, &MapView::redraw);
    connect(review, &ReviewWorkspace::modeChanged, this, &MapView::redraw);
    connect(review->lists(), &ReviewLists::changed, this, &MapView::redraw);
    m_layers.insert(m_layers.end() - 1, std::make_unique<StressLayer>(*editor->fleetDesk()->stress()));
    connect(editor->fleetDesk()->stress(), &StressBench::mapChanged, this, &MapView::redraw);
    connect(&panels, &MapWorkspace::mapChanged, this, &MapView::redraw);
    connect(editor->document(), &Document::townChanged, this, &MapView::redraw);
    connect(editor->document(), &Document::townChanged, this,
            [this] { m_roadCursor.setBake(m_editor->document()->town()->bake); });
    connect(&m_roadCursor.job(), &BackgroundJob::ended, this, &MapView::pointerMoved);
    connect(editor->camera(), &Camera::moved, this, &MapView::redraw);
    connect(editor->camera(), &Camera::moved, this, &MapView::pointerMoved);
    connect(editor, &Editor::workspaceChanged, this, &MapView::redraw);
    connect(editor->fares()->overlay(), &FareOverlay::changed, this, &MapView::redraw);
    connect(editor->fleet(), &LiveFleet::frameChanged, this, &MapView::redraw);
    connect(&editor->selection(), &Selection::selectedChanged, this, &MapView::redraw);
    connect(&editor->selection(), &Selection::hoveredChanged, this, &MapView::redraw);
    connect(&editor->selection(), &Selection::hoveredChanged, this, &MapView::pointerMoved);
    connect(editor->tools(), &ToolBox::chosen, this, [this] { forceActiveFocus(); });
    connect(editor->tools(), &ToolBox::changed, this, [this] {
        redraw();
        pointAt(m_pointer);
    });
    editor->camera()->resize({width(), height()});
    emit editorChanged();
}

QString MapView::cursorText() const
{
    if (!m_pointer || !m_editor->document()->hasTown()) {
        return {};
    }
    return groundText(m_editor->review()->town()->level().frame,
                      m_editor->camera()->view().toWorld(vectorOf(*m_pointer)));
}

QString MapView::roadText() const
{
    return m_pointer ? m_roadCursor.textAt(m_editor->camera()->view(), vectorOf(*m_pointer)) : QString();
}

QString MapView::hoverText() const
{
    if (!m_pointer || !m_editor->document()->hasTown()) {
        return {};
    }
    if (m_editor->review()->showing()) {
        return m_editor->review()->nameAt(*m_pointer);
    }
    return titleOf(*m_editor->document()->town(), m_editor->fleet()->frame(),
                   m_editor->selection().hovered());
}

bool MapView::settled() const
{
    const auto working = [](const auto& layer) { return layer->job() && layer->job()->running(); };
    return !m_redrawDue && !m_roadCursor.job().running() && !m_editor->camera()->gliding() &&
           std::ranges::none_of(m_layers, working);
}

bool MapView::showsNewestBake() const
{
    return m_shownTown == m_editor->document()->town() && std::ranges::none_of(m_layers, &MapLayer::isBehind);
}

void MapView::redraw()
{
    m_redrawDue = true;
    polish();
}

void MapView::updatePolish()
{
    m_redrawDue = false;
    if (m_editor == nullptr || !m_editor->document()->hasTown()) {
        return;
    }
    Scene scene{m_editor->document()->town(),
                m_editor->camera()->view(),
                m_editor->review()->frame(),
                m_editor->selection().selected(),
                m_editor->selection().hovered(),
                Colour{m_accent.rgb() & RGB_MASK},
                &m_editor->selection(),
                &m_editor->tools()->tool(),
                m_editor->panels()->layers()->look()};
    dressForReview(scene, *m_editor->review());
    for (const auto& layer : m_layers) {
        layer->prepare(scene);
    }
    if (std::exchange(m_shownTown, scene.town) != scene.town) {
        // Any that delivers has the map prepared again, in this same frame.
        const QDeadlineTimer deadline(quickTiles);
        for (const auto& layer : m_layers) {
            if (BackgroundJob* job = layer->job()) {
                job->hurry(std::chrono::milliseconds(deadline.remainingTime()));
            }
        }
    }
    m_prepared = true;
    update();
}

QSGNode* MapView::updatePaintNode(QSGNode* node, UpdatePaintNodeData* /*data*/)
{
    if (!m_prepared) {
        return node;
    }
    QSGNode* root = node != nullptr ? node : new QSGNode;
    QSGNode* child = root->firstChild();
    for (const auto& layer : m_layers) {
        QSGNode* painted = layer->paint(child, *window());
        if (child == nullptr) {
            root->appendChildNode(painted);
        }
        child = painted->nextSibling();
    }
    return root;
}

void MapView::geometryChange(const QRectF& geometry, const QRectF& before)
{
    QQuickItem::geometryChange(geometry, before);
    if (m_editor != nullptr) {
        m_editor->camera()->resize({width(), height()});
    }
}

void MapView::pointAt(std::optional<QPointF> pointer)
{
    const bool dragging = m_button == Qt::MiddleButton || m_button == Qt::RightButton;
    const Qt::CursorShape shape = dragging ? Qt::ClosedHandCursor : m_editor->tools()->cursor();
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
        m_editor->tools()->move(vectorOf(event->position()), event->modifiers());
        pointAt(event->position());
    }
}

void MapView::hoverLeaveEvent(QHoverEvent* /*event*/)
{
    if (m_button == Qt::NoButton) {
        m_editor->tools()->leave();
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
    if (m_button == Qt::LeftButton) {
        m_editor->tools()->press(vectorOf(event->position()), event->modifiers());
    } else {
        m_editor->tools()->leave();
    }
    pointAt(event->position());
}

void MapView::mouseMoveEvent(QMouseEvent* event)
{
    if (m_button == Qt::LeftButton) {
        m_editor->tools()->move(vectorOf(event->position()), event->modifiers());
    } else if (m_button != Qt::NoButton) {
        m_editor->camera()->drag(vectorOf(event->position() - pointer()));
    }
    pointAt(event->position());
}

void MapView::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() != m_button) {
        return;
    }
    if (std::exchange(m_button, Qt::NoButton) == Qt::LeftButton) {
        m_editor->tools()->move(vectorOf(event->position()), event->modifiers());
        m_editor->tools()->release();
    }
    pointAt(event->position());
}

void MapView::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton) {
        m_editor->tools()->markDouble();
    }
}

void MapView::mouseUngrabEvent()
{
    if (std::exchange(m_button, Qt::NoButton) == Qt::LeftButton) {
        m_editor->tools()->letGo();
        m_editor->tools()->release();
    }
}

void MapView::wheelEvent(QWheelEvent* event)
{
    const double notches = event->angleDelta().y() / static_cast<double>(QWheelEvent::DefaultDeltasPerStep);
    if (notches != 0) {
        m_editor->camera()->zoomAt(vectorOf(event->position()), std::pow(zoomPerNotch, notches));
    }
}

void MapView::keyPressEvent(QKeyEvent* event)
{
    m_editor->tools()->setModifiers(modifiersAfter(*event));
    if (m_editor->tools()->key(event->key())) {
        return;
    }
    Camera& camera = *m_editor->camera();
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
        // The key that a Mac calls Delete.
        m_editor->form()->run("delete");
        break;
    case Qt::Key_Escape:
        m_editor->review()->showing() ? m_editor->review()->chooseNothing() : m_editor->tools()->escape();
        break;
    default:
        event->ignore();
    }
}

void MapView::keyReleaseEvent(QKeyEvent* event)
{
    m_editor->tools()->setModifiers(modifiersAfter(*event));
    event->ignore();
}

bool MapView::event(QEvent* event)
{
    if (event->type() == QEvent::NativeGesture) {
        const auto* pinch = static_cast<QNativeGestureEvent*>(event);
        if (pinch->gestureType() == Qt::ZoomNativeGesture && pinch->value() > -1) {
            m_editor->camera()->zoomAt(vectorOf(pinch->position()), 1 + pinch->value());
            return true;
        }
    }
    return QQuickItem::event(event);
}

} // namespace kerbside::editor
