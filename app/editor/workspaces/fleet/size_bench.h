// Sizes the fleet in the background, and charts each size as it is tried.
#pragma once

#include "app/editor/drawing/drawing.h"
#include "app/editor/drawing/mesh.h"
#include "app/editor/models/chart.h"
#include "app/editor/workspaces/fleet/study_bench.h"
#include "core/sizing/fleet_size.h"

namespace kerbside::editor {

/// One or two measures against the number of cabs.
class SweepChart : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A bench owns it")
    Q_PROPERTY(kerbside::editor::Chart* chart READ chart CONSTANT)
    /// Each point with its spread over the seeds, the limit and the answer.
    Q_PROPERTY(kerbside::editor::Drawing* marks READ marks CONSTANT)

public:
    struct Measure {
        /// As it reads within a line of text.
        QString name;
        SeedSpread SizeResult::*spread;
    };
    struct Axis {
        /// A value is divided by this to stand on the axis.
        double unit = 1;
        double leastStep = 1;
        std::function<QString(double)> valueText;
        /// What the last measure must stay under.
        std::optional<double> limit;
        /// Values above it run off the chart, so that they do not flatten the rest.
        double most = std::numeric_limits<double>::max();
    };

    SweepChart();
    void show(const FleetSize& size, const std::vector<Measure>& measures, const Axis& axis);

    Chart* chart() { return &m_chart; }
    Drawing* marks() { return &m_marks; }

private:
    /// In a unit square.
    struct Stroke {
        Vec2 from;
        Vec2 to;
        Pen pen;
    };

    std::vector<Stroke> m_strokes;
    Chart m_chart;
    Drawing m_marks;
};

class SizeBench : public kerbside::editor::StudyBench {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A workspace owns it")
    /// For the mean wait, in seconds.
    Q_PROPERTY(int target MEMBER m_targetS NOTIFY targetChanged)
    /// The answer, or zero.
    Q_PROPERTY(int cabs READ cabs NOTIFY changed)
    Q_PROPERTY(kerbside::editor::SweepChart* waits READ waits CONSTANT)
    Q_PROPERTY(kerbside::editor::SweepChart* givenUp READ givenUp CONSTANT)
    Q_PROPERTY(kerbside::editor::SweepChart* utilisation READ utilisation CONSTANT)
    Q_PROPERTY(kerbside::editor::SweepChart* takings READ takings CONSTANT)

public:
    explicit SizeBench(Document& document);

    int cabs() const { return static_cast<int>(m_size.cabs.value_or(0)); }
    SweepChart* waits() { return &m_waits; }
    SweepChart* givenUp() { return &m_givenUp; }
    SweepChart* utilisation() { return &m_utilisation; }
    SweepChart* takings() { return &m_takings; }

signals:
    void targetChanged();

private:
    BackgroundJob::Work work() override;
    void catchUp() override;
    void clear() override { show({}); }
    bool stillHolds(const Bake& before, const Bake& after) const override;
    void show(const FleetSize& size);

    int m_targetS = 60;
    /// That of the sweep that is shown.
    double m_sweptForS = 0;
    FleetSize m_size;
    std::shared_ptr<Mailbox<std::vector<SizeResult>>> m_soFar;
    SweepChart m_waits;
    SweepChart m_givenUp;
    SweepChart m_utilisation;
    SweepChart m_takings;
};

} // namespace kerbside::editor
