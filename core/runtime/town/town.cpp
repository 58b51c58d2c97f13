#include "core/runtime/town/town.h"

#include "core/runtime/base/checksum.h"
#include "core/runtime/town/read_fares.h"
#include "core/runtime/town/read_network.h"
#include "core/runtime/town/read_vehicles.h"

#include <algorithm>
#include <cstring>

namespace kerbside::runtime {
namespace {

void readSettings(const schema::Town& file, TownReader& reader, Town& town)
{
    const char* const what = "a setting of the fleet";
    town.settings.driveOn = file.drives_on_right() ? Side::Right : Side::Left;
    const schema::FleetRules& fleet = *file.fleet();
    town.settings.fleet = {.stepS = reader.within(fleet.step_s(), 0.001, 1, what),
                           .requestsPerCabHour = reader.within(fleet.requests_per_cab_hour(), 0, 3600, what),
                           .landmarkPercent = reader.within(fleet.landmark_percent(), 0, 99.9, what),
                           .boardingS = reader.within(fleet.boarding_s(), 0, 1e6, what),
                           .gapM = reader.within(fleet.gap_m(), 0.1, 100, what),
                           .headwayS = reader.within(fleet.headway_s(), 0.01, 100, what),
                           .idling = fleet.waits_at_ranks() ? Idling::Ranks : Idling::Cruise,
                           .buses = reader.within(fleet.buses(), 0, 1e4, what),
                           .patrols = reader.within(fleet.patrols(), 0, 1e4, what),
                           .decisionsPerTick = reader.within(fleet.decisions_per_tick(), 1, 1e6, what),
                           .adviceEveryS = reader.within(fleet.advice_every_s(), 0.01, 1e6, what)};
    town.settings.probe.swerveM = reader.within(fleet.swerve_m(), 0, 100, what);
    town.traceEveryS = reader.within(fleet.trace_every_s(), 1e-4, 1e6, what);
}

void readDemand(const schema::FleetRules& from, TownReader& reader, FleetSettings& fleet)
{
    const char* const what = "a setting of the demand";
    const auto unlessUnset = [&](double value) {
        return value < 0 ? std::nullopt : std::optional(reader.within(value, 0, 1e6, what));
    };
    fleet.requestsPerHour = unlessUnset(from.requests_per_hour());
    fleet.patienceS = unlessUnset(from.patience_s());
    reader.each(from.day_profile(),
                [&](double weight) { fleet.dayProfile.push_back(reader.within(weight, 0, 1e6, what)); });
    reader.require(fleet.dayProfile.empty() ||
                       (fleet.dayProfile.size() == 24 && std::ranges::max(fleet.dayProfile) > 1e-9),
                   what);
    fleet.clock = {reader.within(from.clock_start_s(), 0, 86'400, "the clock"),
                   reader.within(from.clock_rate(), 0, 86'400, "the clock")};
}

void readPlaces(const schema::Town& file, TownReader& reader, Town& town)
{
    town.places.reserve(file.places() != nullptr ? file.places()->size() : 0);
    reader.each(file.places(), [&](const schema::Place* place) {
        town.places.add(
            {reader.text(place->id()), reader.text(place->address()), reader.text(place->name()),
             reader.point(*place->door()), place->landmark(),
             place->stop() ? std::optional(reader.stop(*place->stop(), town.network)) : std::nullopt,
             reader.within(place->demand(), 0, 1e6, "a place's demand")});
    });
    reader.each(file.destinations(), [&](const schema::Destination* destination) {
        reader.require(town.serves(PlaceId(destination->place())), "a destination");
        town.destinations.push_back({reader.text(destination->name()), PlaceId(destination->place())});
    });
    reader.each(file.starts(), [&](const schema::Stop* start) {
        town.starts.push_back(reader.stop(*start, town.network).lanePoint);
    });
}

/// Null unless every offset and length lies within the bytes, which must be aligned to eight.
template <class Root>
const Root* verifiedRoot(std::span<const std::uint8_t> bytes)
{
    // The smallest table takes four bytes, so this many is no limit to an honest file.
    const auto mostTables = static_cast<flatbuffers::uoffset_t>(bytes.size() / 4);
    constexpr int deepest = 16;
    flatbuffers::Verifier verifier(bytes.data(), bytes.size(), deepest, mostTables);
    const bool isAligned = reinterpret_cast<std::uintptr_t>(bytes.data()) % 8 == 0;
    return isAligned && verifier.VerifyBuffer<Root>(nullptr) ? flatbuffers::GetRoot<Root>(bytes.data())
                                                             : nullptr;
}

std::shared_ptr<const Town> loadAligned(std::span<const std::uint8_t> bytes, std::string& refusal)
{
    const auto* envelope = verifiedRoot<schema::TownFile>(bytes);
    if (envelope == nullptr) {
        refusal = "The town is damaged or cut short. Export it again.";
        return nullptr;
    }
    if (envelope->version() > townVersion) {
        refusal = "The town is of version " + std::to_string(envelope->version()) +
                  ", and this runtime reads versions up to " + std::to_string(townVersion) +
                  ". Export the runtime again from the Kerbside that wrote the town.";
        return nullptr;
    }
    const std::span<const std::uint8_t> body(envelope->town()->data(), envelope->town()->size());
    const bool isWhole = envelope->version() > 0 && checksumOf(body) == envelope->checksum();
    const auto* file = isWhole ? verifiedRoot<schema::Town>(body) : nullptr;
    if (file == nullptr) {
        refusal = "The town is damaged: its bytes have changed since it was written. Export it again.";
        return nullptr;
    }
    TownReader reader(body.size());
    auto town = std::make_shared<Town>();
    town->checksum = envelope->checksum();
    town->graphHash = reader.text(file->graph_hash());
    reader.require(town->graphHash.find_first_not_of("0123456789abcdef") == std::string::npos,
                   "the graph hash");
    town->credit = reader.text(file->credit());
    town->frame = reader.choice(file->frame(), allFrames.back(), "the frame");
    readSettings(*file, reader, *town);
    readDemand(*file->fleet(), reader, town->settings.fleet);
    readNetwork(*file, reader, *town);
    readPlaces(*file, reader, *town);
    readVehicles(*file, reader, *town);
    readFares(*file->tariff(), reader, *town);
    if (reader.fault() != nullptr) {
        refusal = std::string("The town cannot be driven: ") + reader.fault() + " is out of range.";
        return nullptr;
    }
    return town;
}

} // namespace

std::shared_ptr<const Town> loadTown(std::span<const std::uint8_t> bytes, std::string& refusal)
{
    constexpr std::size_t identifiedBy = 8;
    if (bytes.size() < identifiedBy || bytes.size() >= FLATBUFFERS_MAX_BUFFER_SIZE ||
        !schema::TownFileBufferHasIdentifier(bytes.data())) {
        refusal = "This is not a Kerbside town, which is a *.kerbtown file from an export.";
        return nullptr;
    }
    if (reinterpret_cast<std::uintptr_t>(bytes.data()) % 8 == 0) {
        return loadAligned(bytes, refusal);
    }
    const std::vector<std::uint8_t> aligned(bytes.begin(), bytes.end());
    return loadAligned(aligned, refusal);
}

} // namespace kerbside::runtime
