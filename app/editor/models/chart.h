// A Plot, as QML reads it.
#pragma once

#include "app/editor/models/plot.h"
#include "app/editor/models/row_list.h"

namespace kerbside::editor {

class MarkList : public kerbside::editor::SteadyList {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A chart owns it")

public:
    void show(const std::vector<Mark>& marks);
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

private:
    std::vector<Mark> m_marks;
};

class Chart : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns it")
    Q_PROPERTY(kerbside::editor::MarkList* xTicks READ xTicks CONSTANT)
    Q_PROPERTY(kerbside::editor::MarkList* yTicks READ yTicks CONSTANT)
    Q_PROPERTY(kerbside::editor::MarkList* bars READ bars CONSTANT)
    Q_PROPERTY(kerbside::editor::MarkList* markers READ markers CONSTANT)
    Q_PROPERTY(bool empty READ empty NOTIFY changed)

public:
    void show(const Plot& plot);
    /// `at` runs from 0 to 1 along the x axis. Empty where the chart has no values to give.
    Q_INVOKABLE QString readout(double at) const { return m_readout ? m_readout(at) : QString(); }

    MarkList* xTicks() { return &m_xTicks; }
    MarkList* yTicks() { return &m_yTicks; }
    MarkList* bars() { return &m_bars; }
    MarkList* markers() { return &m_markers; }
    const std::vector<std::vector<Vec2>>& lines() const { return m_lines; }
    bool empty() const { return m_bars.count() == 0 && m_lines.empty(); }

signals:
    void changed();

private:
    MarkList m_xTicks;
    MarkList m_yTicks;
    MarkList m_bars;
    MarkList m_markers;
    std::vector<std::vector<Vec2>> m_lines;
    std::function<QString(double)> m_readout;
};

} // namespace kerbside::editor
