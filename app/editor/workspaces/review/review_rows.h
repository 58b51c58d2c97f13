// The rows of the Review workspace's lists. A run may be null, and then has none.
#pragma once

#include "app/editor/models/row.h"
#include "app/editor/runs/recorded_run.h"
#include "app/editor/workspaces/review/reviewed.h"

#include <QVariantList>

namespace kerbside::editor {

/// `listed` points into `run`.
Rows listedIncidentRows(const ShownRunPtr& run, const std::vector<const Incident*>& listed);
Rows worstEdgeRows(const ShownRunPtr& run);
Rows worstVehicleRows(const ShownRunPtr& run);
/// Every vehicle, in order of id.
Rows stripRows(const ShownRunPtr& run);

Rows incidentFactRows(const RunReport& report, const Incident& incident);
/// `now` is absent where the vehicle is not there.
Rows vehicleFactRows(const RunReport& report, VehicleId vehicle, const std::optional<Whereabouts>& now);
QVariantList figureList(const Reviewed& reviewed);

Rows heatKeyRows();
Rows stateKeyRows();
Rows joltKeyRows();
Colour joltColour(JoltKind kind);
/// As on the map, but dim for idle, which would otherwise outshine the rides.
Colour stripColour(RideState state);

} // namespace kerbside::editor
