// Finds what is under the cursor.
#pragma once

#include "app/editor/canvas/view.h"
#include "app/editor/document/fleet_run.h"
#include "app/editor/document/subject.h"
#include "app/editor/document/town.h"

namespace kerbside::editor {

/// Only what the map shows at this zoom can be picked: a cab first, then a marker, a junction and a road.
Subject pick(const Town& town, const FleetFrame& fleet, const View& view, Vec2 screen);

} // namespace kerbside::editor
