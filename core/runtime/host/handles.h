// What the C interface's pointers point to, and the conversions that its files share.
#pragma once

#include "core/runtime/host/frame_clock.h"
#include "core/runtime/kerbside.h"
#include "core/runtime/network/signal_heads.h"

#include <algorithm>

struct KbTown {
    std::shared_ptr<const kerbside::runtime::Town> town;
    /// The host's.
    kerbside::Frame frame;
    std::vector<kerbside::SignalHead> heads = kerbside::signalHeads(town->network, town->settings.driveOn);

    KbVec3 outward(kerbside::Vec3 pos) const
    {
        const kerbside::Vec3 shown = kerbside::fromInternal(frame, pos);
        return {shown.x, shown.y, shown.z};
    }

    KbVec3 outwardDirection(kerbside::Vec3 unit) const
    {
        const kerbside::Vec3 shown = kerbside::directionFromInternal(frame, unit);
        return {shown.x, shown.y, shown.z};
    }

    double outward(double metres) const { return metres / kerbside::metresPerUnit(frame); }
    kerbside::Vec3 inward(KbVec3 pos) const { return kerbside::toInternal(frame, {pos.x, pos.y, pos.z}); }
    double inward(double length) const { return length * kerbside::metresPerUnit(frame); }

    /// Writes the points that fit, and gives how many there are.
    std::size_t writePath(const std::vector<kerbside::Vec3>& path, KbVec3* points, std::size_t capacity) const
    {
        for (std::size_t i = 0; i < std::min(path.size(), capacity); ++i) {
            points[i] = outward(path[i]);
        }
        return path.size();
    }
};

struct KbFleet {
    static constexpr int untold = -1;

    KbFleet(KbTown host, std::unique_ptr<kerbside::runtime::Fleet> started)
        : town(std::move(host)), fleet(std::move(started)), clock(*fleet),
          toldLights(town.heads.size(), untold)
    {
    }

    KbTown town;
    std::unique_ptr<kerbside::runtime::Fleet> fleet;
    kerbside::runtime::FrameClock clock;
    KbWrite write = nullptr;
    void* writeUser = nullptr;
    std::string row;
    /// The light that the host was last told of for each head, and the signals' revision when it knew them
    /// all.
    std::vector<int> toldLights;
    std::uint64_t toldRevision = 0;
};

namespace kerbside::runtime {

/// A negative index gives an id that no table contains.
template <class IdType>
IdType idFromHost(std::int32_t index)
{
    return index < 0 ? IdType() : IdType(static_cast<std::size_t>(index));
}

template <class Tag>
std::int32_t hostIndex(Id<Tag> id)
{
    return id ? static_cast<std::int32_t>(id.index()) : KB_NONE;
}

/// Gives null, for the caller to return.
inline std::nullptr_t refuse(KbError* error, std::string_view sentence)
{
    if (error != nullptr) {
        *error = {};
        sentence.copy(error->message, sizeof(error->message) - 1);
    }
    return nullptr;
}

} // namespace kerbside::runtime
