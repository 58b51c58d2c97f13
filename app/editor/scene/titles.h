// What each thing on the map is called.
#pragma once

#include "app/editor/document/subject.h"
#include "app/editor/document/town.h"
#include "app/editor/runs/fleet_frame.h"

#include <QString>

namespace kerbside::editor {

QString roadName(const Town& town, RoadId road);
QString edgeName(const Town& town, EdgeId edge);

/// Empty for no subject.
QString titleOf(const Town& town, const Subject& subject);
/// The same, where it may be a vehicle.
QString titleOf(const Town& town, const FleetFrame& frame, const Subject& subject);
/// The name that they all share, or else how many they are.
QString titleOf(const Town& town, const std::vector<Subject>& subjects);

} // namespace kerbside::editor
