// What a tariff makes of a set of journeys, as figures, a histogram and fare against distance.
#pragma once

#include "app/editor/drawing/drawing.h"
#include "app/editor/models/chart.h"
#include "app/editor/workspaces/fares/journey_table.h"
#include "core/fares/fare_counts.h"

namespace kerbside::editor {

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
    /// As `FareSplit` numbers them. While the charts are split, `groups` is their key and `stacks` their
    /// bars.
    Q_PROPERTY(int split READ split WRITE setSplit NOTIFY changed)
    Q_PROPERTY(kerbside::editor::RowList* groups READ groups CONSTANT)
    Q_PROPERTY(kerbside::editor::Drawing* stacks READ stacks CONSTANT)
    /// What the guards make of these journeys, or nothing.
    Q_PROPERTY(QString warning MEMBER m_warning NOTIFY changed)

public:
    FareCharts();

    /// The axes also cover what `steady` charges, so that they hold still while a slider moves from it.
    void show(const JourneyList& journeys, const Pricing& pricing, const Tariff& steady);
    MoneyRange rangeOfBar(int bar) const;

    int split() const { return static_cast<int>(m_split); }
    void setSplit(int split);
    RowList* groups() { return &m_groups; }
    Drawing* stacks() { return &m_stacks; }
    RowList* figures() { return &m_figures; }
    Chart* histogram() { return &m_histogram; }
    ChartMarkList* floor() { return &m_floor; }
    ChartMarkList* baseline() { return &m_baseline; }
    Chart* scatter() { return &m_scatter; }
    Drawing* dots() { return &m_dots; }

signals:
    void changed();

private:
    struct Counted {
        Pricing pricing;
        FareCounts counts;
    };

    void recount(std::optional<Counted>& counted, const std::optional<Tariff>& tariff) const;
    void refresh();
    void showHistogram(const Spread& spread, Money lowest, Money highest);
    void showGroups(const FareGroups& groups);
    void showScatter(Money highest);
    void drawStacks(const View& view, Mesh& mesh) const;

    JourneyList m_journeys;
    Pricing m_pricing;
    Tariff m_steadyTariff;
    FareSplit m_split = FareSplit::None;
    double m_longestM = 0;
    FareCounts m_now;
    std::optional<Counted> m_steady;
    std::optional<Counted> m_before;
    /// For each group, its journeys in each bin. `m_top` of them fill the histogram's height.
    std::vector<std::vector<double>> m_stacked;
    double m_top = 1;
    RowList m_groups;
    Drawing m_stacks;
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
