// A Plot, as QML reads it.
#pragma once

#include "app/editor/models/plot.h"
#include "app/editor/models/row_list.h"

namespace kerbside::editor {

class ChartMarkList : public kerbside::editor::SteadyList {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A chart owns it")

public:
    void show(const std::vector<ChartMark>& marks);
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

private:
    std::vector<ChartMark> m_marks;
};

class Chart : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns it")
    Q_PROPERTY(kerbside::editor::ChartMarkList* xTicks READ xTicks CONSTANT)
    Q_PROPERTY(kerbside::editor::ChartMarkList* yTicks READ yTicks CONSTANT)
    Q_PROPERTY(kerbside::editor::ChartMarkList* bars READ bars CONSTANT)
    Q_PROPERTY(kerbside::editor::ChartMarkList* markers READ markers CONSTANT)
    Q_PROPERTY(bool empty READ empty NOTIFY changed)

public:
    void show(const Plot& plot);
    /// `at` runs from 0 to 1 along the x axis. Empty where the chart has no values to give.
    Q_INVOKABLE QString readout(double at) const { return m_readout ? m_readout(at) : QString(); }

    ChartMarkList* xTicks() { return &m_xTicks; }
    ChartMarkList* yTicks() { return &m_yTicks; }
    ChartMarkList* bars() { return &m_bars; }
    ChartMarkList* markers() { return &m_markers; }
    const std::vector<std::vector<Vec2>>& lines() const { return m_lines; }
    bool empty() const { return m_bars.count() == 0 && m_lines.empty(); }

signals:
    void changed();

private:
    ChartMarkList m_xTicks;
    ChartMarkList m_yTicks;
    ChartMarkList m_bars;
    ChartMarkList m_markers;
    std::vector<std::vector<Vec2>> m_lines;
    std::function<QString(double)> m_readout;
};

} // namespace kerbside::editor
