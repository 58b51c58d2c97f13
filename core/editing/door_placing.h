// The street, number and height that a door takes when it is added or moved on the map.
#pragma once

#include "core/bake.h"

namespace kerbside {

/// The next house number on the nearest street, at that street's height. With no named street within a walk,
/// it is "Door" and a number. `project` may hold doors that `bake` has not yet seen.
AddedPlace newAddressAt(const Project& project, const Bake& bake, Vec2 spot);
/// "Landmark" and the next number.
AddedPlace newLandmarkAt(const Project& project, const Bake& bake, Vec2 spot);

/// A door keeps its height above its street.
Vec3 doorMovedTo(const Bake& bake, Vec3 door, Vec2 spot);

} // namespace kerbside
