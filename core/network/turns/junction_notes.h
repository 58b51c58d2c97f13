// Writes a planned junction down in a form that outlasts its ids, and reads it back.
#pragma once

#include "core/network/turns/junction_plan.h"

namespace kerbside {

/// Of all that decides the plan of a junction that has no turns yet.
Key keyToPlan(const Layout& layout, const Table<JointId, Key>& jointKeys, const Setbacks& setbacks,
              const PlannedJunction& junction);

JunctionNotes notesOn(const Layout& layout, const Setbacks& setbacks, const PlannedJunction& junction);

/// Gives the junction its turns, and moves its own ends of its arms back.
void planFromNotes(const Layout& layout, const JunctionNotes& notes, Setbacks& setbacks,
                   PlannedJunction& junction);

} // namespace kerbside
