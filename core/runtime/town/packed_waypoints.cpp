#include "core/runtime/town/packed_waypoints.h"

#include <array>
#include <bit>
#include <cmath>

namespace kerbside::runtime {
namespace {

/// Those that change most often come first, so that most masks take one byte.
enum Field : std::uint8_t {
    X,
    Y,
    Along,
    After,
    Heading,
    Kerb,
    Width,
    Curvature,
    Speed,
    Z,
    Reverse,
    FieldCount
};

/// Positions in grains, and floats by their bits. Sums wrap round, so no bytes can make one overflow.
using Fields = std::array<std::uint64_t, FieldCount>;

std::uint64_t bitsOf(float value)
{
    return std::bit_cast<std::uint32_t>(value);
}

float floatOf(std::uint64_t bits)
{
    return std::bit_cast<float>(static_cast<std::uint32_t>(bits));
}

Fields fieldsOf(const Waypoint& point)
{
    const auto grains = [](double metres) {
        return static_cast<std::uint64_t>(
            static_cast<std::int64_t>(metres / packedGrainM + std::copysign(0.5, metres)));
    };
    return {grains(point.pos.x),    grains(point.pos.y), bitsOf(point.alongM),   bitsOf(point.afterS),
            bitsOf(point.heading),  bitsOf(point.kerbM), bitsOf(point.widthM),   bitsOf(point.curvature),
            bitsOf(point.speedMps), grains(point.pos.z), point.reverse ? 1U : 0U};
}

Waypoint waypointOf(const Fields& fields)
{
    const auto metres = [&fields](Field field) {
        return static_cast<double>(static_cast<std::int64_t>(fields[field])) * packedGrainM;
    };
    return {.pos = {metres(X), metres(Y), metres(Z)},
            .alongM = floatOf(fields[Along]),
            .afterS = floatOf(fields[After]),
            .heading = floatOf(fields[Heading]),
            .curvature = floatOf(fields[Curvature]),
            .speedMps = floatOf(fields[Speed]),
            .widthM = floatOf(fields[Width]),
            .kerbM = floatOf(fields[Kerb]),
            .reverse = fields[Reverse] != 0};
}

/// Curvature, speed and gear are expected to stay as they are, and the rest to go on changing at the same
/// rate. It only adds and subtracts, which every compiler rounds alike.
inline Fields expectedAfter(const Fields& before, const Fields& last)
{
    const auto onward = [&](Field field) { return 2 * last[field] - before[field]; };
    const auto floatOnward = [&](Field field) {
        const float change = floatOf(last[field]) - floatOf(before[field]);
        return bitsOf(floatOf(last[field]) + change);
    };
    return {
        onward(X),         onward(Y),          floatOnward(Along), floatOnward(After), floatOnward(Heading),
        floatOnward(Kerb), floatOnward(Width), last[Curvature],    last[Speed],        onward(Z),
        last[Reverse]};
}

constexpr unsigned bitsPerByte = 7;
constexpr std::uint8_t continues = 1U << bitsPerByte;

void write(std::uint64_t number, std::vector<std::uint8_t>& bytes)
{
    for (; number >= continues; number >>= bitsPerByte) {
        bytes.push_back(static_cast<std::uint8_t>(number | continues));
    }
    bytes.push_back(static_cast<std::uint8_t>(number));
}

inline bool read(std::span<const std::uint8_t> bytes, std::size_t& at, std::uint64_t& number)
{
    number = 0;
    for (unsigned shift = 0; at < bytes.size() && shift < 64; shift += bitsPerByte) {
        const std::uint8_t byte = bytes[at++];
        number |= std::uint64_t{byte & (continues - 1U)} << shift;
        if (byte < continues) {
            return true;
        }
    }
    return false;
}

} // namespace

void packWaypoints(std::span<const Waypoint> waypoints, std::vector<std::uint8_t>& bytes)
{
    bytes.clear();
    Fields before{};
    Fields last{};
    for (const Waypoint& point : waypoints) {
        const Fields fields = fieldsOf(point);
        const Fields expected = expectedAfter(before, last);
        unsigned mask = 0;
        for (unsigned field = 0; field < FieldCount; ++field) {
            mask |= fields[field] != expected[field] ? 1U << field : 0;
        }
        for (write(mask, bytes); mask != 0; mask &= mask - 1) {
            const auto field = static_cast<std::size_t>(std::countr_zero(mask));
            const std::uint64_t miss = fields[field] - expected[field];
            write((miss << 1U) ^ (0 - (miss >> 63U)), bytes);
        }
        before = &point == waypoints.data() ? fields : last;
        last = fields;
    }
}

bool unpackWaypoints(std::span<const std::uint8_t> bytes, std::vector<Waypoint>& waypoints)
{
    waypoints.clear();
    Fields before{};
    Fields last{};
    for (std::size_t at = 0; at < bytes.size();) {
        Fields fields = expectedAfter(before, last);
        std::uint64_t mask = 0;
        if (!read(bytes, at, mask) || mask >> FieldCount != 0) {
            return false;
        }
        for (; mask != 0; mask &= mask - 1) {
            std::uint64_t zigzag = 0;
            if (!read(bytes, at, zigzag)) {
                return false;
            }
            fields[static_cast<std::size_t>(std::countr_zero(mask))] += (zigzag >> 1U) ^ (0 - (zigzag & 1U));
        }
        before = waypoints.empty() ? fields : last;
        last = fields;
        waypoints.push_back(waypointOf(fields));
    }
    return true;
}

} // namespace kerbside::runtime
