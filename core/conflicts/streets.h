// The parts of a bake from which conflicts are found.
#pragma once

#include "core/stops/stops.h"

namespace kerbside {

struct Streets {
    const Level& level;
    const Graph& graph;
    /// Null where no vehicle will pull in.
    const Stops* stops;
    const Settings& settings;
};

} // namespace kerbside
