// The rows of the timeline: its ruler, a chart, and one vehicle's strip of states. All show the playhead's
// view.
#pragma once

#include "app/editor/workspaces/review/review_workspace.h"

#include <QQuickPaintedItem>

namespace kerbside::editor {

class TimeTrack : public QQuickPaintedItem {
    Q_OBJECT
    QML_ANONYMOUS
    Q_PROPERTY(kerbside::editor::ReviewWorkspace* workspace READ workspace WRITE setWorkspace NOTIFY changed
                   REQUIRED)
    Q_PROPERTY(QColor accent MEMBER m_accent NOTIFY changed)

public:
    explicit TimeTrack(QQuickItem* parent = nullptr);

    ReviewWorkspace* workspace() const { return m_workspace; }
    /// Once only.
    void setWorkspace(ReviewWorkspace* workspace);
    void paint(QPainter* painter) final;

signals:
    void changed();

protected:
    /// Only where there is a run. The GUI thread waits meanwhile.
    virtual void draw(QPainter& painter, const RunReport& report) = 0;
    double xOf(double t) const;
    /// The ruler's ticks, which the charts carry on as a grid.
    double mostTicks() const;
    QColor accent() const { return m_accent; }

private:
    ReviewWorkspace* m_workspace = nullptr;
    QColor m_accent;
};

class RulerTrack : public kerbside::editor::TimeTrack {
    Q_OBJECT
    QML_ELEMENT

public:
    using TimeTrack::TimeTrack;

    /// The row of the listed incident whose marker is at a point, or -1.
    Q_INVOKABLE int incidentAt(QPointF point) const;
    Q_INVOKABLE QString describe(int row) const;

private:
    void draw(QPainter& painter, const RunReport& report) override;
};

class ChartTrack : public kerbside::editor::TimeTrack {
    Q_OBJECT
    QML_ELEMENT
    /// A `RunChart`.
    Q_PROPERTY(int chart MEMBER m_chart NOTIFY chartChanged)
    /// Each run's value at the playhead.
    Q_PROPERTY(QString reading READ reading NOTIFY readingChanged)
    Q_PROPERTY(QString secondReading READ secondReading NOTIFY readingChanged)

public:
    using TimeTrack::TimeTrack;

    QString reading() const;
    QString secondReading() const;

signals:
    void chartChanged();
    void readingChanged();

private:
    void componentComplete() override;
    void draw(QPainter& painter, const RunReport& report) override;
    QString readingOf(const RunSeries* series, double t) const;

    int m_chart = 0;
};

class StripTrack : public kerbside::editor::TimeTrack {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(int vehicle MEMBER m_vehicle NOTIFY vehicleChanged)

public:
    explicit StripTrack(QQuickItem* parent = nullptr);

signals:
    void vehicleChanged();

private:
    void draw(QPainter& painter, const RunReport& report) override;

    int m_vehicle = -1;
};

} // namespace kerbside::editor
