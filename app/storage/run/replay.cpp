#include "app/storage/run/replay.h"

#include <algorithm>

namespace kerbside {
namespace {

/// Some 60 MB, which holds the seconds around the playhead for a thousand vehicles.
constexpr std::size_t mostUnpackedSamples = 500'000;
/// Times are stored to a microsecond.
constexpr double sameMomentS = 1e-6;

/// Each vehicle's nearest sample on one side of a moment.
class Nearest {
public:
    explicit Nearest(std::size_t vehicles) : m_samples(vehicles), m_missing(vehicles) {}

    /// Samples are offered from the nearest outwards. Says whether it is worth offering more.
    bool offer(const Sample& sample, double t)
    {
        if (std::abs(sample.t - t) > longestDrawnGapS) {
            return false;
        }
        if (!m_samples[sample.vehicle]) {
            m_samples[sample.vehicle] = sample;
            --m_missing;
        }
        return m_missing > 0;
    }

    const std::optional<Sample>& of(VehicleId vehicle) const { return m_samples[vehicle]; }

private:
    Table<VehicleId, std::optional<Sample>> m_samples;
    std::size_t m_missing;
};

} // namespace

Sample sampleBetween(const Sample& before, const Sample& after, double t)
{
    // Faster than any road vehicle.
    constexpr double jumpMps = 90;
    const double seconds = after.t - before.t;
    Sample between = before;
    between.t = t;
    if (seconds > 0 && planDistance(before.pos, after.pos) <= jumpMps * seconds) {
        const double fraction = std::clamp((t - before.t) / seconds, 0.0, 1.0);
        between.pos = mix(before.pos, after.pos, fraction);
        between.heading += wrapAngle(after.heading - before.heading) * fraction;
        between.speedMps = mix(before.speedMps, after.speedMps, fraction);
        between.steering = mix(before.steering, after.steering, fraction);
    }
    return between;
}

std::vector<Sample> Replay::at(const Recording& recording, double t)
{
    const std::vector<Chunk>& chunks = recording.chunks;
    const double edge = t + sameMomentS;
    Nearest before(recording.facts.names.size());
    bool more = true;
    for (auto chunk = std::make_reverse_iterator(std::ranges::upper_bound(chunks, edge, {}, &Chunk::fromT));
         more && chunk != chunks.rend() && chunk->toT >= t - longestDrawnGapS; ++chunk) {
        const std::vector<Sample>& samples = samplesOf(recording, *chunk);
        for (auto sample =
                 std::make_reverse_iterator(std::ranges::upper_bound(samples, edge, {}, &Sample::t));
             more && sample != samples.rend(); ++sample) {
            more = before.offer(*sample, t);
        }
    }
    Nearest after(recording.facts.names.size());
    more = true;
    for (auto chunk = std::ranges::upper_bound(chunks, edge, {}, &Chunk::toT);
         more && chunk != chunks.end() && chunk->fromT <= t + longestDrawnGapS; ++chunk) {
        const std::vector<Sample>& samples = samplesOf(recording, *chunk);
        for (auto sample = std::ranges::upper_bound(samples, edge, {}, &Sample::t);
             more && sample != samples.end(); ++sample) {
            more = after.offer(*sample, t);
        }
    }
    // A game may log its vehicles one after another, so none vanishes at once after its last sample.
    constexpr double lingerS = 1;
    std::vector<Sample> vehicles;
    for (const VehicleId id : recording.facts.names.ids()) {
        const std::optional<Sample>& last = before.of(id);
        const std::optional<Sample>& next = after.of(id);
        if (last && next && next->t - last->t <= longestDrawnGapS) {
            vehicles.push_back(sampleBetween(*last, *next, t));
        } else if (last && t - last->t < lingerS) {
            vehicles.push_back(*last);
        }
    }
    return vehicles;
}

std::vector<Sample> Replay::track(const Recording& recording, VehicleId vehicle, TimeSpan span)
{
    std::vector<Sample> track;
    for (auto chunk = std::ranges::lower_bound(recording.chunks, span.fromT, {}, &Chunk::toT);
         chunk != recording.chunks.end() && chunk->fromT <= span.toT; ++chunk) {
        std::ranges::copy_if(
            samplesOf(recording, *chunk), std::back_inserter(track),
            [&](const Sample& sample) { return sample.vehicle == vehicle && span.holds(sample.t); });
    }
    return track;
}

const std::vector<Sample>& Replay::samplesOf(const Recording& recording, const Chunk& chunk)
{
    const auto found = std::ranges::find(m_unpacked, chunk.bytes, &Unpacked::bytes);
    if (found != m_unpacked.end()) {
        m_unpacked.splice(m_unpacked.begin(), m_unpacked, found);
        return found->samples;
    }
    std::size_t held = chunk.samples;
    m_unpacked.remove_if(
        [&held](const Unpacked& old) { return (held += old.samples.size()) > mostUnpackedSamples; });
    m_unpacked.push_front({chunk.bytes, recording.samplesOf(chunk)});
    return m_unpacked.front().samples;
}

} // namespace kerbside
