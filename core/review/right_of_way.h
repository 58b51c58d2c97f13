// Who a standing vehicle could be waiting for, judged only by where everyone is.
#pragma once

#include "core/review/narrows.h"
#include "core/review/review_context.h"

namespace kerbside {

class RightOfWay {
public:
    /// One that is held, at the kerb or behind another, is not about to enter anything.
    enum class Motion { Moving, Waiting, Held };

    explicit RightOfWay(const ReviewContext& context) : m_context(context) {}

    /// A city's narrows take a second to find, so they are left out until they are first asked for.
    void startLook(bool withNarrows);

    /// The nearest vehicle that is close ahead on its lane or in front of its bonnet, if there is one.
    VehicleId leaderOf(const Track& track) const;
    /// The nearest vehicle that stands some way ahead, on the lanes or in front of it, if there is one.
    VehicleId standingAheadOf(const Track& track) const;
    /// `other` is at the junction where this vehicle stands, or is coming to it.
    bool mayGiveWay(const Track& track, const Track& other, bool otherMoves) const;
    /// `other` is just ahead in another lane, so this vehicle may be waiting to change lane, or letting it
    /// in.
    bool mayMergeBehind(const Track& track, const Track& other) const;
    /// `other` is just beyond its junction, and may leave it no room.
    bool fillsAnExit(const Track& track, const Track& other) const;
    /// `other` is in, at or just beyond the narrows that this vehicle stands in or before.
    bool sharesNarrows(const Track& track, const Track& other, Motion motion);
    /// A moving vehicle is on road that this one may be waiting for, and not merely on a road nearby.
    bool competes(const Track& track, const Track& other);
    /// Null where there is none close ahead.
    const Obstacle* obstacleAhead(const Track& track) const;
    /// `other` is near enough to matter to a vehicle that waits to pull out or to swerve.
    static bool isPassing(const Track& track, const Track& other);

private:
    struct Near {
        std::vector<RegionId> wanted;
        std::vector<RegionId> taken;
    };

    static bool isInNextLane(const Track& track, const Track& other);
    std::optional<double> gapAheadM(const Track& track, const Track& other) const;
    JunctionId junctionAt(const Track& track) const;

    const ReviewContext& m_context;
    std::optional<Narrows> m_narrows;
    /// For each vehicle, once it has been asked about in this look.
    std::vector<std::optional<Near>> m_narrowsOf;
};

} // namespace kerbside
