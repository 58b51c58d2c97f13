// What must hold of every bake, whatever the town.
#pragma once

#include "core/bake.h"

#include <string>

namespace kerbside::test {

/// The first broken rule about lanes, turns or stops, or nothing.
std::string brokenRule(const Bake& bake);

} // namespace kerbside::test
