// Cuts an OpenDRIVE road into lengths that stay the same, and traces the middle of each carriageway.
#pragma once

#include "importers/opendrive/network.h"

namespace kerbside::opendrive {

/// A length of a road over which its lanes, class and speed stay the same.
struct Piece {
    double from = 0;
    double to = 0;
    /// One, or the forward and then the backward carriageway of a divided road. Their points run with the
    /// reference line, even where their traffic does not.
    std::vector<Road> roads;
};

/// In order along the road, leaving out any length with no lane for a cab. A piece also ends at each of
/// `cuts`. Records in `level` what the roads cannot express.
std::vector<Piece> piecesOf(const Street& street, const std::set<double>& cuts, const Progress& progress,
                            Level& level);

} // namespace kerbside::opendrive
