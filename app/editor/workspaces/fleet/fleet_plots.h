// The charts and figures of the Fleet workspace.
#pragma once

#include "app/editor/models/plot.h"
#include "app/editor/models/row.h"
#include "app/editor/runs/fleet_run.h"

namespace kerbside::editor {

/// A histogram of the waits from the request until the cab came.
Plot waitsPlot(const std::vector<double>& waitsS);
/// Two lines, in percent of the cabs: with a job, then with a passenger.
Plot utilisationPlot(const std::vector<FleetInterval>& intervals);
/// Two lines: the most decisions kept waiting in one tick, then the most made.
Plot decisionsPlot(const std::vector<FleetInterval>& intervals);
Plot advicePlot(const std::vector<FleetInterval>& intervals);
/// The height of the first few hundred metres of a path.
Plot heightAheadPlot(const std::vector<Vec3>& path);

/// Lane error and workload over the whole run.
Rows drivingRows(const FleetFigures& figures);

} // namespace kerbside::editor
