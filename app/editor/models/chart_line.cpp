#include "app/editor/models/chart_line.h"

#include "app/editor/drawing/ink_node.h"

namespace kerbside::editor {

ChartLine::ChartLine(QQuickItem* parent) : QQuickItem(parent)
{
    setFlag(ItemHasContents);
    connect(this, &QQuickItem::widthChanged, this, &QQuickItem::update);
    connect(this, &QQuickItem::heightChanged, this, &QQuickItem::update);
    connect(this, &ChartLine::changed, this, [this] {
        if (m_chart != nullptr) {
            connect(m_chart, &Chart::changed, this, &QQuickItem::update, Qt::UniqueConnection);
        }
        update();
    });
}

QSGNode* ChartLine::updatePaintNode(QSGNode* node, UpdatePaintNodeData* /*data*/)
{
    Mesh mesh({});
    const auto series = static_cast<std::size_t>(m_series);
    if (m_chart != nullptr && series < m_chart->lines().size()) {
        Path path;
        for (const Vec2 point : m_chart->lines()[series]) {
            path.push_back({{point.x * width(), (1 - point.y) * height(), 0}});
        }
        mesh.line(path, {{m_colour.rgb() & RGB_MASK}, 0, 0.7});
    }
    if (mesh.indices().empty()) {
        delete node;
        return nullptr;
    }
    auto* ink = node != nullptr ? static_cast<InkNode*>(node) : new InkNode;
    ink->setMesh(mesh);
    return ink;
}

} // namespace kerbside::editor
