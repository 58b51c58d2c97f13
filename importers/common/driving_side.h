// Works out which side of the road a real map's traffic keeps to.
#pragma once

#include "core/level/level.h"

namespace kerbside {

/// `degrees` has the longitude as x. The open sea counts as driving on the right.
Side drivingSideAt(Vec2 degrees);

/// Sets `Level::inferredSide` from where the roads are and which way their roundabouts run, and adds a note
/// that says so. A level with no origin has only its roundabouts to go by.
void inferDrivingSide(Level& level);

} // namespace kerbside
