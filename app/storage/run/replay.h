// Finds where a recording's vehicles were at any moment.
#pragma once

#include "app/storage/run/recording.h"

#include <list>

namespace kerbside {

/// Keeps the last few chunks that it unpacked. For one thread at a time. Throws as `samplesOf` does.
class Replay {
public:
    /// The vehicles that are there at `t`, by rising id, each between its samples on either side.
    std::vector<Sample> at(const Recording& recording, double t);
    /// One vehicle's samples within a few seconds.
    std::vector<Sample> track(const Recording& recording, VehicleId vehicle, TimeSpan span);

private:
    struct Unpacked {
        std::shared_ptr<const std::string> bytes;
        std::vector<Sample> samples;
    };

    const std::vector<Sample>& samplesOf(const Recording& recording, const Chunk& chunk);

    /// The most recently used first.
    std::list<Unpacked> m_unpacked;
};

/// A vehicle at `t`, between two of its samples. One that jumped stays where it was until it is seen again.
Sample sampleBetween(const Sample& before, const Sample& after, double t);

} // namespace kerbside
