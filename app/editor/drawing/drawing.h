// Something drawn in the map's ink outside the map, and the item that shows it.
#pragma once

#include "app/editor/scene/view.h"

#include <QQuickItem>

#include <functional>

namespace kerbside::editor {

class Mesh;

class Drawing : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A model owns it")

public:
    /// Both are called while the GUI thread waits. Unless it is replaced, the view is in pixels with y up.
    std::function<View(Vec2 sizePx)> view = [](Vec2 sizePx) { return View{sizePx * 0.5, 1, sizePx}; };
    std::function<void(const View&, Mesh&)> draw;

signals:
    void changed();
};

class DrawingView : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(kerbside::editor::Drawing* drawing MEMBER m_drawing NOTIFY drawingChanged REQUIRED)

public:
    explicit DrawingView(QQuickItem* parent = nullptr);

signals:
    void drawingChanged();

protected:
    QSGNode* updatePaintNode(QSGNode* node, UpdatePaintNodeData* data) override;

private:
    void updateIfSeen();

    Drawing* m_drawing = nullptr;
};

} // namespace kerbside::editor
