// The C interface: saving and restoring a fleet.
#include "core/runtime/base/checksum.h"
#include "core/runtime/host/handles.h"

#include <cstring>

using namespace kerbside;
using namespace kerbside::runtime;

namespace {

/// What comes before the fleet's own bytes.
struct SavedHeader {
    std::array<char, 8> mark{'K', 'B', 'F', 'L', 'E', 'E', 'T', '\0'};
    /// It rises whenever a `persist` changes. The width of an index is part of it.
    std::uint64_t version = 4 + (sizeof(std::size_t) << 32U);
    /// Of all that follows this field.
    std::uint64_t checksum = 0;
    std::uint64_t townChecksum = 0;
    std::uint64_t slots = 0;
};

std::uint64_t checksumOfSaved(std::span<const std::uint8_t> saved)
{
    return checksumOf(saved.subspan(offsetof(SavedHeader, townChecksum)));
}

} // namespace

size_t kb_fleet_save(const KbFleet* fleet, void* bytes, size_t capacity)
{
    std::vector<std::uint8_t> saved(sizeof(SavedHeader));
    Archive archive(saved);
    // One function both saves and restores, so it cannot promise to change nothing. Saving changes nothing.
    archive(*fleet->fleet, const_cast<FrameClock&>(fleet->clock));
    SavedHeader header{.townChecksum = fleet->fleet->town().checksum, .slots = fleet->fleet->jobs().size()};
    std::memcpy(saved.data(), &header, sizeof(header));
    header.checksum = checksumOfSaved(saved);
    std::memcpy(saved.data(), &header, sizeof(header));
    if (bytes != nullptr && saved.size() <= capacity) {
        std::memcpy(bytes, saved.data(), saved.size());
    }
    return saved.size();
}

KbFleet* kb_fleet_restore(const KbTown* town, const void* bytes, size_t size, KbError* error)
{
    if (town == nullptr) {
        return refuse(error, "A fleet needs a town.");
    }
    const SavedHeader ours;
    SavedHeader header{.mark = {}};
    if (bytes != nullptr && size >= sizeof(header)) {
        std::memcpy(&header, bytes, sizeof(header));
    }
    if (header.mark != ours.mark) {
        return refuse(error, "This is not a saved Kerbside fleet.");
    }
    if (header.version != ours.version) {
        return refuse(error,
                      "The fleet was saved by another version of the Kerbside runtime. Start a new one.");
    }
    const std::span saved(static_cast<const std::uint8_t*>(bytes), size);
    const char* const damaged = "The saved fleet is damaged or cut short.";
    if (header.checksum != checksumOfSaved(saved) || header.slots > size) {
        return refuse(error, damaged);
    }
    if (header.townChecksum != town->town->checksum) {
        return refuse(
            error, "The fleet was saved in another town, or the town has been exported again with changes.");
    }
    auto fleet =
        std::make_unique<KbFleet>(*town, Fleet::blank(town->town, static_cast<std::size_t>(header.slots)));
    Archive archive(saved.subspan(sizeof(header)));
    archive(*fleet->fleet, fleet->clock);
    return archive.isSpent() ? fleet.release() : refuse(error, damaged);
}
