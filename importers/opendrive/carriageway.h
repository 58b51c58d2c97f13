// Finds the part of an OpenDRIVE road that cars drive on, and traces its middle.
#pragma once

#include "core/level/level.h"
#include "importers/opendrive/network.h"

namespace kerbside::opendrive {

/// How many driving lanes run with the reference line, and against it.
struct Flow {
    int along = 0;
    int against = 0;

    bool leavesFrom(End end) const { return (end == 0 ? along : against) > 0; }
    bool arrivesAt(End end) const { return leavesFrom(1 - end); }
};

Flow flowAt(const Street& street, End end);

/// A length of a road over which its directions and speed stay the same.
struct Piece {
    /// Its points run with the reference line, even where its traffic does not.
    Road road;
    double from = 0;
    double to = 0;
};

/// In order along the road, leaving out any length with no driving lane.
std::vector<Piece> piecesOf(const Street& street);

} // namespace kerbside::opendrive
