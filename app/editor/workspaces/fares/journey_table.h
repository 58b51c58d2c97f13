// The journeys as rows that sort off the GUI thread, and the landmarks' as a matrix.
#pragma once

#include "app/editor/base/background_job.h"
#include "app/editor/document/town.h"
#include "app/editor/drawing/drawing.h"
#include "app/editor/models/row_list.h"
#include "core/fares/pricing.h"

namespace kerbside::editor {

using JourneyList = std::shared_ptr<const std::vector<Journey>>;

class JourneyTable : public kerbside::editor::SteadyList {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns it")
    /// From, to, length, time and fare, counted from 0.
    Q_PROPERTY(int sortColumn MEMBER m_column NOTIFY sorted)
    Q_PROPERTY(bool descending MEMBER m_descending NOTIFY sorted)

public:
    void show(const TownPtr& town, const JourneyList& journeys);
    /// Rows keep their places unless `settle` is set, since sorting a million is too slow for a slider.
    void price(const Pricing& pricing, bool settle);
    /// The same column again turns the order round.
    Q_INVOKABLE void sortBy(int column);
    bool busy() const { return m_sorting.running(); }
    const Journey& journeyAt(int row) const
    {
        return m_journeys->at(m_order.at(static_cast<std::size_t>(row)));
    }

    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

signals:
    void sorted();

private:
    enum Column { From, To, Length, Time, Fare };

    void reorder();

    TownPtr m_town;
    JourneyList m_journeys;
    Pricing m_pricing;
    Pricing m_sortedAt;
    std::vector<std::uint32_t> m_order;
    int m_column = From;
    bool m_descending = false;
    BackgroundJob m_sorting;
};

class FareMatrix : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns it")
    Q_PROPERTY(QStringList names MEMBER m_names NOTIFY changed)
    Q_PROPERTY(kerbside::editor::Drawing* cells READ cells CONSTANT)

public:
    FareMatrix();

    void show(const TownPtr& town);
    void price(const Pricing& pricing);
    /// Null on the diagonal and outside.
    const Journey* journeyAt(int row, int column) const;
    Q_INVOKABLE QString describe(int row, int column) const;
    Drawing* cells() { return &m_cells; }

signals:
    void changed();

private:
    void draw(const View& view, Mesh& mesh) const;

    TownPtr m_town;
    Pricing m_pricing;
    QStringList m_names;
    Drawing m_cells;
};

/// "The Crown to Guildhall: 0.42 km, 1:05, £9.80".
QString journeyText(const Level& level, const Journey& journey, const Pricing& pricing);

} // namespace kerbside::editor
