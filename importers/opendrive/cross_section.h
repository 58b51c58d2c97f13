// Which lanes of an OpenDRIVE road a cab drives in, at each place along the road.
#pragma once

#include "importers/opendrive/network.h"

namespace kerbside::opendrive {

/// Lanes that lie side by side and are open to cabs.
struct Carriageway {
    /// Its outermost lanes, counted from the centre: 1, 2 and so on to the left, and -1, -2 to the right.
    int leftmost = 0;
    int rightmost = 0;
    /// How many lanes run with the reference line, and against it.
    int along = 0;
    int against = 0;
    std::optional<double> speedMps;
    bool accessOnly = false;

    bool exists() const { return along + against > 0; }
};

/// A length of road over which no lane begins, ends or changes its rules.
struct Slice {
    double s = 0;
    double to = 0;
    const Section* section = nullptr;
    RoadClass roadClass = RoadClass::Residential;
    /// The lanes that run with the reference line, those against it, and both together.
    Carriageway forward;
    Carriageway backward;
    Carriageway whole;
    /// The two directions cannot be one two-way road, as where a median lies between them.
    bool divided = false;
    /// Some open lanes are in no carriageway, since something parts them from the rest of their direction.
    bool hasSideLanes = false;
};

/// In order, over the road's whole length. A slice also ends at each of `cuts`.
std::vector<Slice> slicesOf(const Street& street, const std::set<double>& cuts, const Progress& progress);

/// From the road's lane offset to a carriageway's right edge and to its left edge, left positive.
std::array<double, 2> edgesOf(const Section& section, const Carriageway& way, double s);

/// Whether the lane with this id is kept for other traffic at `s`.
bool isBarred(const Street& street, double laneId, double s);

} // namespace kerbside::opendrive
