// The lists that follow from a run: cabs, rides, lane error and incidents.
#pragma once

#include "app/editor/document/fleet_run.h"
#include "app/editor/document/town.h"
#include "app/editor/models/row.h"

namespace kerbside::editor {

Rows cabRows(const FleetFrame& frame, const FleetFigures& figures);
Rows rideRows(const Bake& bake, const FleetFigures& figures);
Rows laneErrorRows(const FleetFigures& figures);
Rows incidentRows(const FleetFigures& figures);

} // namespace kerbside::editor
