// A road's centre as a polyline with widths, before its corners are rounded.
#pragma once

#include "core/level/level.h"
#include "core/roads/centre_point.h"

#include <utility>
#include <vector>

namespace kerbside {

struct Centreline {
    /// No two in a row lie at the same spot.
    std::vector<CentrePoint> points;

    double lengthM() const { return points.empty() ? 0 : points.back().alongM; }
    void add(Vec3 pos, double widthM);
    /// Adds the part of another line between two distances.
    void add(const Centreline& other, double fromM, double toM);
    /// These two need two points or more.
    std::size_t segmentAt(double alongM) const;
    CentrePoint at(double alongM) const;
    Centreline reversed() const;
};

struct TracedRoad {
    /// A closed road's line ends where it starts.
    Centreline line;
    /// The distance along the line of each of the road's points.
    std::vector<double> pointsM;
    /// Each node key, with its distance along the line.
    std::vector<std::pair<NodeKey, double>> nodes;

    bool usable() const { return line.points.size() >= 2; }
};

/// Flattens a road's spans. `widthM` applies at points that state none.
TracedRoad traceRoad(const Road& road, double widthM);

} // namespace kerbside
