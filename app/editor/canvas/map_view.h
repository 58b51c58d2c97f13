// The map: a stack of layers, and the mouse and keys that move it or go to the tool.
#pragma once

#include "app/editor/canvas/map_layer.h"
#include "app/editor/canvas/road_cursor.h"
#include "app/editor/editor.h"

#include <QQuickItem>

namespace kerbside::editor {

class MapView : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(kerbside::editor::Editor* editor READ editor WRITE setEditor NOTIFY editorChanged REQUIRED)
    Q_PROPERTY(QColor accent MEMBER m_accent NOTIFY accentChanged)
    Q_PROPERTY(QColor ground READ ground CONSTANT)
    Q_PROPERTY(QString cursorText READ cursorText NOTIFY pointerMoved)
    Q_PROPERTY(QString roadText READ roadText NOTIFY pointerMoved)
    Q_PROPERTY(QString hoverText READ hoverText NOTIFY pointerMoved)
    Q_PROPERTY(QPointF pointer READ pointer NOTIFY pointerMoved)

public:
    explicit MapView(QQuickItem* parent = nullptr);

    Editor* editor() const { return m_editor; }
    /// Once only.
    void setEditor(Editor* editor);
    static QColor ground() { return {style::ground.rgb}; }
    QString cursorText() const;
    QString roadText() const;
    QString hoverText() const;
    QPointF pointer() const { return m_pointer.value_or(QPointF()); }

    /// Nothing more will change on the map until something is done.
    bool settled() const;
    bool showsNewestBake() const;

signals:
    void editorChanged();
    void accentChanged();
    void pointerMoved();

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
    void redraw();
    void pointAt(std::optional<QPointF> pointer);

    Editor* m_editor = nullptr;
    QColor m_accent;
    /// From the bottom up.
    std::vector<std::unique_ptr<MapLayer>> m_layers;
    TownPtr m_shownTown;
    std::optional<QPointF> m_pointer;
    RoadCursor m_roadCursor;
    Qt::MouseButton m_button = Qt::NoButton;
    bool m_redrawDue = false;
    bool m_prepared = false;
};

} // namespace kerbside::editor
