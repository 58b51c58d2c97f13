// KerbsideFleet as scripts see it. Each file declares one subject's methods, with their help.
#pragma once

#include "packaging/godot/extension/class_binding.h"
#include "packaging/godot/extension/fleet_node.h"

namespace kerbside::godot {

void bindProperties(ClassBinding& binding);
void bindLook(ClassBinding& binding);
void bindFleet(ClassBinding& binding);
void bindTown(ClassBinding& binding);
void bindVehicles(ClassBinding& binding);
void bindRides(ClassBinding& binding);
void bindObstacles(ClassBinding& binding);
void bindSignals(ClassBinding& binding);

/// The argument of `ride_event`.
Dictionary describeEvent(const KbEvent& event);
/// The signal's name, and then its arguments.
std::vector<Variant> signalOfBookedRide(const KbEvent& event);

/// The global positions of a line. `write(points, capacity)` is one of the runtime's route functions.
template <class Write>
Points globalLine(const FleetNode& node, const Write& write)
{
    std::vector<KbVec3> line(write(nullptr, 0));
    write(line.data(), line.size());
    const Transform placement = node.placement();
    const Name append("append");
    Points points;
    for (const KbVec3& point : line) {
        points.call(append, placement * fromRuntime(point));
    }
    return points;
}

/// A global position in the town's own space.
inline KbVec3 inTown(const FleetNode& node, Vector3 position)
{
    return toRuntime(node.placement().inverse() * position);
}

} // namespace kerbside::godot
