// Works out from an OpenDRIVE file's links and junctions which road leads on to which.
#pragma once

#include "importers/opendrive/network.h"

namespace kerbside::opendrive {

/// Where a length of a street starts (`end` is 0) or ends (1): at an end of the street, or at a cut in it.
struct Mouth {
    std::size_t street = 0;
    double s = 0;
    End end = 0;

    auto operator<=>(const Mouth&) const = default;
};

/// Traffic that arrives at one mouth may leave by another.
struct Transfer {
    Mouth from;
    Mouth to;
    /// The id of the road that a junction lists for it. Empty for a link that no junction lists.
    std::string listedAs;
    /// Empty where the file does not say.
    std::vector<LaneIds> lanes;
};

struct Links {
    /// For each street, whether it is laid as a road. A connecting road is not, where a turn can stand for
    /// it.
    std::vector<bool> laid;
    /// For each street, where it must be cut.
    std::vector<std::set<double>> cuts;
    std::vector<Transfer> transfers;
};

/// Records in `level` the links that lead nowhere.
Links followLinks(const Network& network, const Progress& progress, Level& level);

} // namespace kerbside::opendrive
