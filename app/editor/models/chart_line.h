// One line of a chart, drawn in the map's ink so that it is smooth without multisampling.
#pragma once

#include "app/editor/models/chart.h"

#include <QQuickItem>

namespace kerbside::editor {

class ChartLine : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(kerbside::editor::Chart* chart MEMBER m_chart NOTIFY changed REQUIRED)
    Q_PROPERTY(int series MEMBER m_series NOTIFY changed)
    Q_PROPERTY(QColor color MEMBER m_colour NOTIFY changed)

public:
    explicit ChartLine(QQuickItem* parent = nullptr);

signals:
    void changed();

protected:
    QSGNode* updatePaintNode(QSGNode* node, UpdatePaintNodeData* data) override;

private:
    Chart* m_chart = nullptr;
    int m_series = 0;
    QColor m_colour;
};

} // namespace kerbside::editor
