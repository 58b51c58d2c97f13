// How long a passenger would wait at each spot of a town, from where the free cabs were in its trials.
#pragma once

#include "core/sizing/trials.h"

#include <span>

namespace kerbside {

/// For each of a trial's looks, the wait at each spot: the drive of the nearest free cab on clear roads,
/// after the time until any cab is free. The spots must be on the served network.
std::vector<std::vector<float>> waitsAt(const runtime::Town& town, const Trial& trial,
                                        std::span<const LanePoint> spots);

struct WaitMap {
    /// A length of a served lane.
    struct Piece {
        EdgeId edge;
        double fromM = 0;
        double toM = 0;
        double waitS = 0;
    };

    std::vector<Piece> pieces;
    /// Over the served doors, each by its share of the demand.
    double meanS = 0;
};

WaitMap mapWaits(const runtime::Town& town, std::span<const Trial> trials, const Progress& progress);

} // namespace kerbside
