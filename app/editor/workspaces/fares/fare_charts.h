// What a tariff makes of a set of journeys, as figures, a histogram and fare against distance.
#pragma once

#include "app/editor/drawing/drawing.h"
#include "app/editor/models/chart.h"
#include "app/editor/workspaces/fares/journey_table.h"
#include "core/fares/fare_counts.h"

namespace kerbside::editor {

/// From dark purple for the cheapest to yellow for the dearest, in steps that colour-blind eyes see as even.
Colour fareColour(Money fare, MoneyRange range);

class FareCharts : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns it")
    Q_PROPERTY(kerbside::editor::RowList* figures READ figures CONSTANT)
    Q_PROPERTY(kerbside::editor::Chart* histogram READ histogram CONSTANT)
    /// Both are drawn over the histogram: the journeys at the minimum, and the baseline's bars.
    Q_PROPERTY(kerbside::editor::ChartMarkList* floor READ floor CONSTANT)
    Q_PROPERTY(kerbside::editor::ChartMarkList* baseline READ baseline CONSTANT)
    Q_PROPERTY(kerbside::editor::Chart* scatter READ scatter CONSTANT)
    Q_PROPERTY(kerbside::editor::Drawing* dots READ dots CONSTANT)
    /// What the guards make of these journeys, or nothing.
    Q_PROPERTY(QString warning MEMBER m_warning NOTIFY changed)

public:
    FareCharts();

    /// The axes also cover what `steady` charges, so that they hold still while a slider moves from it.
    void show(const JourneyList& journeys, const FareSettings& settings, const Tariff& steady);
    MoneyRange rangeOfBar(int bar) const;

    RowList* figures() { return &m_figures; }
    Chart* histogram() { return &m_histogram; }
    ChartMarkList* floor() { return &m_floor; }
    ChartMarkList* baseline() { return &m_baseline; }
    Chart* scatter() { return &m_scatter; }
    Drawing* dots() { return &m_dots; }

signals:
    void changed();

private:
    /// Prices the journeys under each tariff that has changed.
    void count(const JourneyList& journeys, const FareSettings& settings, const Tariff& steady);
    void showScatter(const std::vector<Journey>& journeys, const FareSettings& settings, Money highest);

    JourneyList m_journeys;
    FareSettings m_settings;
    double m_longestM = 0;
    std::optional<FareCounts> m_now;
    std::optional<FareCounts> m_steady;
    std::optional<FareCounts> m_before;
    RowList m_figures;
    Chart m_histogram;
    ChartMarkList m_floor;
    ChartMarkList m_baseline;
    Chart m_scatter;
    Drawing m_dots;
    QString m_warning;
    FareHistogram m_bins;
};

} // namespace kerbside::editor
