// A recording that is made up in a line.
#pragma once

#include "app/storage/run/recording.h"
#include "tests/support/town.h"

#include <algorithm>

namespace kerbside::test {

/// Each vehicle drives east at 10 m/s, and is sampled at the times given for it.
inline Recording eastbound(const std::vector<std::vector<double>>& times)
{
    Recording recording{.bake = gridTown(2).baked()};
    std::vector<Sample> samples;
    for (const std::vector<double>& own : times) {
        const VehicleId vehicle = recording.facts.names.add("car");
        for (const double t : own) {
            samples.push_back({.t = t, .vehicle = vehicle, .pos = {10 * t, 0, 0}, .edge = EdgeId(0)});
        }
    }
    std::ranges::stable_sort(samples, {}, &Sample::t);
    ChunkPacker packer;
    recording.chunks = packer.add(samples);
    recording.chunks.push_back(*packer.rest());
    return recording;
}

} // namespace kerbside::test
