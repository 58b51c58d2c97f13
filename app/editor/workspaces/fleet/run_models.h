// The lists and charts that follow the live run.
#pragma once

#include "app/editor/document/town.h"
#include "app/editor/models/chart.h"
#include "app/editor/runs/fleet_run.h"
#include "app/editor/workspaces/fleet/fleet_rows.h"

namespace kerbside::editor {

class RunModels : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns it")
    Q_PROPERTY(kerbside::editor::RowList* cabs READ cabs CONSTANT)
    Q_PROPERTY(kerbside::editor::RowList* rides READ rides CONSTANT)
    Q_PROPERTY(kerbside::editor::Chart* charges READ charges CONSTANT)
    Q_PROPERTY(kerbside::editor::Chart* laneError READ laneError CONSTANT)

public:
    void show(const TownPtr& town, const FleetFrame& frame, const FleetFigures& figures)
    {
        m_cabs.show(cabRows(frame, figures));
        m_rides.show(rideRows(*town->bake, figures));
        m_charges.show(fareHistogramPlot(*town->bake, figures.charges, "ride"));
        m_laneError.show(laneErrorPlot(figures.laneErrorOverTime));
    }

    RowList* cabs() { return &m_cabs; }
    RowList* rides() { return &m_rides; }
    Chart* charges() { return &m_charges; }
    Chart* laneError() { return &m_laneError; }

private:
    RowList m_cabs;
    RowList m_rides;
    Chart m_charges;
    Chart m_laneError;
};

} // namespace kerbside::editor
