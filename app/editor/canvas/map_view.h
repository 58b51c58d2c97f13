// The item that draws a canvas, and hands the mouse and keys to its tool box.
#pragma once

#include "app/editor/canvas/map_canvas.h"
#include "app/editor/canvas/road_cursor.h"

#include <QQuickItem>

namespace kerbside::editor {

class MapView : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(kerbside::editor::MapCanvas* canvas READ canvas WRITE setCanvas NOTIFY canvasChanged REQUIRED)
    Q_PROPERTY(QColor accent MEMBER m_accent NOTIFY accentChanged)
    Q_PROPERTY(QColor ground READ ground CONSTANT)
    Q_PROPERTY(QString cursorText READ cursorText NOTIFY pointerMoved)
    Q_PROPERTY(QString roadText READ roadText NOTIFY pointerMoved)
    Q_PROPERTY(QString hoverText READ hoverText NOTIFY pointerMoved)
    Q_PROPERTY(QPointF pointer READ pointer NOTIFY pointerMoved)

public:
    explicit MapView(QQuickItem* parent = nullptr);

    MapCanvas* canvas() const { return m_canvas; }
    /// Once only.
    void setCanvas(MapCanvas* canvas);
    static QColor ground() { return {style::ground.rgb}; }
    QString cursorText() const;
    QString roadText() const;
    QString hoverText() const;
    QPointF pointer() const { return m_pointer.value_or(QPointF()); }

    /// Nothing more will change on the map until something is done.
    bool settled() const;
    /// Every layer has caught up with the scene's town.
    bool showsNewestBake() const;

signals:
    void canvasChanged();
    void accentChanged();
    void pointerMoved();
    /// Backspace, which a Mac calls Delete, was pressed and no tool took it.
    void deletePressed();

protected:
    void updatePolish() override;
    QSGNode* updatePaintNode(QSGNode* node, UpdatePaintNodeData* data) override;
    void geometryChange(const QRectF& geometry, const QRectF& before) override;
    void hoverMoveEvent(QHoverEvent* event) override;
    void hoverLeaveEvent(QHoverEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseUngrabEvent() override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    bool event(QEvent* event) override;

private:
    Scene& scene() const { return m_canvas->scene(); }
    ToolBox& tools() const { return *m_canvas->tools(); }
    void redraw();
    void pointAt(std::optional<QPointF> pointer);

    MapCanvas* m_canvas = nullptr;
    QColor m_accent;
    TownPtr m_shownTown;
    std::optional<QPointF> m_pointer;
    RoadCursor m_roadCursor;
    Qt::MouseButton m_button = Qt::NoButton;
    bool m_redrawDue = false;
};

} // namespace kerbside::editor
