// Who a standing vehicle could be waiting for, judged only by where everyone is.
#pragma once

#include "core/review/inquiry.h"

namespace kerbside {

class RightOfWay {
public:
    explicit RightOfWay(const Inquiry& inquiry);

    /// The nearest vehicle that is close ahead on its lane or in front of its bonnet, if there is one.
    VehicleId leaderOf(const Track& track) const;
    /// `other` is where a vehicle that stands here would give way to it: at its junction, on the single
    /// track ahead, or coming past as it waits to pull out.
    bool mayGiveWay(const Track& track, const Track& other, bool otherMoves) const;
    /// `other` is just beyond its junction, and may leave it no room.
    bool fillsAnExit(const Track& track, const Track& other) const;
    /// Null where there is none close ahead.
    const Obstacle* obstacleAhead(const Track& track) const;
    /// `other` is near enough to matter to a vehicle that waits to pull out or to swerve.
    static bool isPassing(const Track& track, const Track& other);

private:
    std::optional<double> gapAheadM(const Track& track, const Track& other) const;
    JunctionId junctionAt(const Track& track) const;
    bool sharesSingleTrack(const Track& track, const Track& other) const;

    const Inquiry& m_inquiry;
    /// Edges too narrow to pass on share a number with those that they join. The rest have zero.
    Table<EdgeId, std::size_t> m_singleTrackOf;
};

} // namespace kerbside
