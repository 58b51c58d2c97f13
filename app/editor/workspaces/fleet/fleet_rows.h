// The lists that follow from a run: cabs and rides.
#pragma once

#include "app/editor/document/town.h"
#include "app/editor/models/row.h"
#include "app/editor/runs/fleet_run.h"

namespace kerbside::editor {

Rows cabRows(const FleetFrame& frame, const FleetFigures& figures);
Rows rideRows(const Bake& bake, const FleetFigures& figures);

} // namespace kerbside::editor
