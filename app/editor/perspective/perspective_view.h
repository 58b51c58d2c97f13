// The item that draws the perspective view, and hands it the mouse and keys.
#pragma once

#include "app/editor/perspective/perspective.h"

#include <QQuickItem>

namespace kerbside::editor {

/// It needs `layer.enabled`, which gives it a depth buffer.
class PerspectiveView : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(kerbside::editor::Perspective* perspective READ perspective WRITE setPerspective NOTIFY
                   perspectiveChanged REQUIRED)
    /// Drawing is done by a graphics card, for which smoothing the edges costs next to nothing.
    Q_PROPERTY(bool accelerated MEMBER m_accelerated NOTIFY acceleratedChanged)

public:
    explicit PerspectiveView(QQuickItem* parent = nullptr);

    Perspective* perspective() const { return m_perspective; }
    /// Once only.
    void setPerspective(Perspective* perspective);

    /// Nothing more will change in it until something is done.
    bool settled() const { return !isVisible() || (!m_redrawDue && !m_perspective->busy()); }
    /// In the last picture.
    std::size_t triangles() const { return m_picture ? m_picture->solids.indices().size() / 3 : 0; }

signals:
    void perspectiveChanged();
    void acceleratedChanged();

protected:
    void updatePolish() override;
    QSGNode* updatePaintNode(QSGNode* node, UpdatePaintNodeData* data) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void redraw();

    Perspective* m_perspective = nullptr;
    std::optional<Perspective::Picture> m_picture;
    QPointF m_pointer;
    bool m_hasDragged = false;
    bool m_redrawDue = false;
    bool m_accelerated = false;
};

} // namespace kerbside::editor
