// A few seconds of a run's samples, packed to some three bytes each. docs/reference/run-format.md gives the
// layout.
#pragma once

#include "core/runtime/base/run.h"

#include <memory>
#include <span>
#include <string>
#include <vector>

namespace kerbside {

/// Cheap to copy.
struct Chunk {
    double fromT = 0;
    double toT = 0;
    std::size_t samples = 0;
    std::shared_ptr<const std::string> bytes;
};

/// At least one sample, in time order. Times are kept to a microsecond, lengths to a millimetre, speed to a
/// millimetre a second and angles to a ten-thousandth of a radian.
Chunk packChunk(std::span<const Sample> samples);

/// In the order that they were packed. Both throw Damaged.
std::vector<Sample> unpackChunk(const Chunk& chunk);
/// One vehicle's alone, which is several times quicker.
std::vector<Sample> unpackVehicle(const Chunk& chunk, VehicleId vehicle);

/// Cuts a stream of samples into chunks.
class ChunkPacker {
public:
    /// Samples come in time order. Returns the chunks that they complete.
    std::vector<Chunk> add(std::span<const Sample> samples);
    /// The samples that are in no chunk yet, as one more, or nothing.
    std::optional<Chunk> rest() const;

private:
    std::vector<Sample> m_waiting;
};

} // namespace kerbside
