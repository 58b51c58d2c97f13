// The parts of a bake from which conflicts are found.
#pragma once

#include "core/vehicles/services.h"

namespace kerbside {

struct Streets {
    const Level& level;
    const Graph& graph;
    /// Null where no vehicle will pull in.
    const Stops* stops;
    const Settings& settings;
    /// Null where only cabs will drive.
    const Services* services = nullptr;
};

} // namespace kerbside
