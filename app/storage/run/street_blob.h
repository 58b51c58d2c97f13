// The last part of a run's town: its lanes, junction controls, signals and ranks, and where large vehicles
// drove.
#pragma once

#include "app/storage/run/archive.h"
#include "core/bake.h"

namespace kerbside {

void packStreets(ArchiveWriter& archive, const Bake& bake);

/// Into a graph and stops that have the rest. Throws Damaged.
std::shared_ptr<const Services> unpackStreets(ArchiveReader& archive, const Level& level,
                                              const Settings& settings, Graph& graph, Stops& stops);

} // namespace kerbside
