#include "app/storage/run/chunk.h"

#include "app/storage/run/bytes.h"
#include "core/run/stored_sample.h"

#include <algorithm>
#include <map>

namespace kerbside {
namespace {

/// Enough that each vehicle's first sample, which is stored whole, counts for little among a thousand
/// vehicles, and few enough to unpack between two frames.
constexpr std::size_t chunkSamples = 48'000;
/// What a killed recording of a small fleet can lose.
constexpr double chunkSeconds = 60;

/// Guesses a vehicle's next value from its last, or from its last two where the value changes smoothly.
class Guess {
public:
    explicit Guess(bool smooth) : m_smooth(smooth) {}

    /// Unsigned, so that damaged differences wrap round harmlessly.
    std::uint64_t next() const { return m_last + m_step; }

    std::int64_t learn(std::uint64_t value)
    {
        m_step = m_smooth && m_started ? value - m_last : 0;
        m_last = value;
        m_started = true;
        return static_cast<std::int64_t>(value);
    }

private:
    bool m_smooth;
    bool m_started = false;
    std::uint64_t m_last = 0;
    std::uint64_t m_step = 0;
};

/// Calls `column(smooth, get, set)` for each column that is stored vehicle by vehicle, in the file's order.
template <class Column>
void forEachColumn(const Column& column)
{
    const auto quantity = [&column](bool smooth, double perUnit, auto field) {
        column(
            smooth, [=](const Sample& sample) { return toStoredUnits(field(sample), perUnit); },
            [=](Sample& sample, std::int64_t units) { field(sample) = fromStoredUnits(units, perUnit); });
    };
    const auto id = [&column]<class IdType>(IdType Sample::*field) {
        column(
            false,
            [=](const Sample& sample) {
                return sample.*field ? static_cast<std::int64_t>((sample.*field).index()) : -1;
            },
            [=](Sample& sample, std::int64_t index) {
                sample.*field = index < 0 ? IdType() : IdType(static_cast<std::size_t>(index));
            });
    };
    quantity(
        true, storedPerMetre, [](auto& sample) -> auto& { return sample.pos.x; });
    quantity(
        true, storedPerMetre, [](auto& sample) -> auto& { return sample.pos.y; });
    quantity(
        true, storedPerMetre, [](auto& sample) -> auto& { return sample.pos.z; });
    quantity(
        true, storedPerRadian, [](auto& sample) -> auto& { return sample.heading; });
    quantity(
        true, storedPerMetre, [](auto& sample) -> auto& { return sample.speedMps; });
    quantity(
        false, storedPerRadian, [](auto& sample) -> auto& { return sample.steering; });
    quantity(
        false, storedPerMetre, [](auto& sample) -> auto& { return sample.offsetM; });
    id(&Sample::edge);
    id(&Sample::turn);
    column(
        false, [](const Sample& sample) { return static_cast<std::int64_t>(sample.state); },
        [](Sample& sample, std::int64_t state) {
            if (state < 0 || state > static_cast<std::int64_t>(RideState::Arrived)) {
                throw Damaged("a sample has an unknown state");
            }
            sample.state = static_cast<RideState>(state);
        });
}

/// The same, for the columns that follow the payments. A chunk of version 1 ends before them.
template <class Column>
void forEachLaterColumn(const Column& column)
{
    column(
        false, [](const Sample& sample) { return sample.lane ? std::int64_t{*sample.lane} : -1; },
        [](Sample& sample, std::int64_t lane) {
            sample.lane = lane < 0 ? std::nullopt : std::optional(static_cast<std::uint8_t>(lane));
        });
    column(
        false, [](const Sample& sample) { return static_cast<std::int64_t>(sample.type.index()); },
        [](Sample& sample, std::int64_t type) {
            sample.type = VehicleTypeId(static_cast<std::size_t>(type));
        });
}

/// Where each vehicle's samples are among all of them, by rising vehicle.
using Tracks = std::vector<std::vector<std::uint32_t>>;

Tracks tracksOf(std::span<const VehicleId> vehicles)
{
    Tracks tracks;
    std::map<VehicleId, std::vector<std::uint32_t>> byVehicle;
    auto hint = byVehicle.end();
    for (std::uint32_t index = 0; index < vehicles.size(); ++index) {
        // Vehicles nearly always come round in order, which makes the next one the right guess.
        hint = byVehicle.try_emplace(hint == byVehicle.end() ? hint : std::next(hint), vehicles[index]);
        hint->second.push_back(index);
    }
    for (auto& [vehicle, track] : byVehicle) {
        tracks.push_back(std::move(track));
    }
    return tracks;
}

std::string packPayments(std::span<const Sample> samples)
{
    std::string bytes;
    putCount(bytes,
             std::ranges::count_if(samples, [](const Sample& one) { return one.payment.has_value(); }));
    for (std::size_t index = 0; index < samples.size(); ++index) {
        if (const std::optional<Payment>& payment = samples[index].payment) {
            putCount(bytes, index);
            putSigned(bytes, payment->quote);
            putSigned(bytes, payment->charge);
        }
    }
    return bytes;
}

/// Unpacks every vehicle where `only` is none.
std::vector<Sample> unpack(const Chunk& chunk, VehicleId only)
{
    const std::string bytes = decompressed(*chunk.bytes);
    ByteReader reader(bytes);
    std::vector<VehicleId> vehicles(reader.length());
    if (vehicles.size() != chunk.samples) {
        throw Damaged("it does not hold as many samples as it says");
    }
    Guess vehicle(false);
    std::size_t before = 0;
    std::size_t wanted = 0;
    for (VehicleId& id : vehicles) {
        id = VehicleId(vehicle.learn(vehicle.next() + reader.signedCount()));
        before += only && id < only ? 1 : 0;
        wanted += !only || id == only ? 1 : 0;
    }
    std::vector<Sample> samples;
    samples.reserve(wanted);
    std::vector<std::size_t> places;
    Guess time(false);
    for (std::size_t index = 0; index < vehicles.size(); ++index) {
        const std::int64_t ticks = time.learn(time.next() + reader.signedCount());
        if (!only || vehicles[index] == only) {
            samples.push_back({.t = fromStoredUnits(ticks, storedPerSecond), .vehicle = vehicles[index]});
            places.push_back(index);
        }
    }
    const Tracks tracks = tracksOf(only ? std::vector(wanted, only) : vehicles);
    const auto readColumn = [&](bool smooth, const auto& /*get*/, const auto& set) {
        reader.skip(before);
        for (const std::vector<std::uint32_t>& track : tracks) {
            Guess guess(smooth);
            for (const std::uint32_t index : track) {
                set(samples[index], guess.learn(guess.next() + reader.signedCount()));
            }
        }
        reader.skip(vehicles.size() - before - wanted);
    };
    forEachColumn(readColumn);
    for (std::size_t payments = reader.length(); payments > 0; --payments) {
        const auto found = std::ranges::equal_range(places, reader.count());
        const Payment payment{reader.signedCount(), reader.signedCount()};
        if (!found.empty()) {
            samples[found.begin() - places.begin()].payment = payment;
        }
    }
    if (reader.left() > 0) {
        forEachLaterColumn(readColumn);
    }
    return samples;
}

} // namespace

Chunk packChunk(std::span<const Sample> samples)
{
    std::vector<std::string> parts(2);
    const auto put = [](std::string& part, Guess& guess, std::int64_t value) {
        putSigned(part, static_cast<std::int64_t>(static_cast<std::uint64_t>(value) - guess.next()));
        guess.learn(value);
    };
    putCount(parts[0], samples.size());
    std::vector<VehicleId> vehicles;
    vehicles.reserve(samples.size());
    Guess vehicle(false);
    Guess time(false);
    for (const Sample& sample : samples) {
        vehicles.push_back(sample.vehicle);
        put(parts[0], vehicle, static_cast<std::int64_t>(sample.vehicle.index()));
        put(parts[1], time, toStoredUnits(sample.t, storedPerSecond));
    }
    const Tracks tracks = tracksOf(vehicles);
    const auto writeColumn = [&](bool smooth, const auto& get, const auto& /*set*/) {
        std::string& part = parts.emplace_back();
        part.reserve(samples.size());
        for (const std::vector<std::uint32_t>& track : tracks) {
            Guess guess(smooth);
            for (const std::uint32_t index : track) {
                put(part, guess, get(samples[index]));
            }
        }
    };
    forEachColumn(writeColumn);
    parts.push_back(packPayments(samples));
    forEachLaterColumn(writeColumn);
    const auto stored = [](double t) {
        return fromStoredUnits(toStoredUnits(t, storedPerSecond), storedPerSecond);
    };
    return {stored(samples.front().t), stored(samples.back().t), samples.size(),
            std::make_shared<const std::string>(compressed(parts))};
}

std::vector<Sample> unpackChunk(const Chunk& chunk)
{
    return unpack(chunk, {});
}

std::vector<Sample> unpackVehicle(const Chunk& chunk, VehicleId vehicle)
{
    return unpack(chunk, vehicle);
}

std::vector<Chunk> ChunkPacker::add(std::span<const Sample> samples)
{
    std::vector<Chunk> chunks;
    for (const Sample& sample : samples) {
        const bool full = m_waiting.size() >= chunkSamples ||
                          (!m_waiting.empty() && sample.t - m_waiting.front().t >= chunkSeconds);
        // A moment is never split between chunks, so a killed recording ends with all of its vehicles.
        if (full && sample.t > m_waiting.back().t) {
            chunks.push_back(packChunk(m_waiting));
            m_waiting.clear();
        }
        m_waiting.push_back(sample);
    }
    return chunks;
}

std::optional<Chunk> ChunkPacker::rest() const
{
    return m_waiting.empty() ? std::nullopt : std::optional(packChunk(m_waiting));
}

} // namespace kerbside
