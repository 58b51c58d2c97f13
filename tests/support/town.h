// Builds a small level in a few lines, and looks things up in its bake.
#pragma once

#include "core/bake.h"

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace kerbside::test {

/// Coordinates are internal: metres, x east, y north.
struct Town {
    Level level;
    Project project;

    /// A two-way polyline whose id is its name, or "r" and its index. The reference lasts until the next
    /// road.
    Road& road(const std::vector<Vec3>& points, const std::string& name = {});
    Road& oneWay(const std::vector<Vec3>& points, const std::string& name = {});
    /// A closed spline circle, running anticlockwise for a positive radius and clockwise for a negative one.
    Road& circle(Vec2 centre, double radiusM, const std::string& name = {});
    /// A road that joins only where it shares a point with another such road, as in OpenStreetMap.
    Road& way(const std::vector<Vec3>& points, const std::string& name);
    /// Over `way`s with these names, which must meet end to end.
    void rule(TurnRule::Kind kind, const std::vector<std::string>& roads);
    /// Its id is also its address.
    Place& door(const std::string& address, Vec3 pos);
    void set(const std::string& key, const std::string& value) { project.settings[key] = value; }

    /// Makes the fix with this label, or else the first, of the first problem with this code.
    void fix(const std::string& code, const std::string& label = {});

    std::shared_ptr<const Bake> baked() const;
    /// As a level file in a frame. The conversion is written out here, apart from the product's.
    std::string fileIn(Frame frame) const;
};

/// A jittered grid with missing, one-way, curved and doubled streets, short links, spurs and islands.
Town randomTown(std::uint64_t seed);

/// `side` by `side` junctions 100 m apart, with a door either side of each street.
Town gridTown(int side);
/// Widens some of a town's roads to two or three lanes, and gives some of its junctions each kind of control.
Town withLanesAndSignals(Town town, std::uint64_t seed);

PlaceId placeCalled(const Bake& bake, const std::string& id);
const Verdict& verdictOf(const Bake& bake, const std::string& id);
std::vector<Problem> problemsWith(const Bake& bake, const std::string& code);
const std::string& roadOf(const Bake& bake, EdgeId edge);
/// The edge that passes nearest a point while heading roughly that way, and the spot on it.
LanePoint laneAt(const Bake& bake, Vec2 point, Vec2 heading);
/// The radius of the tightest circle through any three waypoints in a row.
double tightestRadiusM(const Lane& lane);

} // namespace kerbside::test
