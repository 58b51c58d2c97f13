// Finds what is under the cursor, or inside a box.
#pragma once

#include "app/editor/document/subject.h"
#include "app/editor/document/town.h"
#include "app/editor/runs/fleet_frame.h"
#include "app/editor/scene/view.h"

namespace kerbside::editor {

/// From the top down: cabs, markers, a junction, roads, then drawn buildings. Only what the map shows at this
/// zoom counts.
std::vector<Subject> pickStack(const Town& town, const FleetFrame& fleet, const View& view, Vec2 screen);
/// The top of the stack.
Subject pick(const Town& town, const FleetFrame& fleet, const View& view, Vec2 screen);

/// The spot whose kerb is nearest. Only between kerbs that are about as near does the height `z` decide.
std::optional<Stop> pickKerb(const Town& town, Vec2 spot, double reachM, std::optional<double> z);

/// The doors, ranks and starts in an area, and the stretches and drawn buildings that lie wholly inside it.
std::vector<Subject> pickWithin(const Town& town, const View& view, const Box& area);

} // namespace kerbside::editor
