// Measures of the rings that outline areas. No ring repeats its first point.
#pragma once

#include "core/level/level.h"

#include <span>

namespace kerbside {

/// In square metres, and positive for a ring that runs anticlockwise.
double ringArea(std::span<const Vec2> ring);
Box ringBox(std::span<const Vec2> ring);
bool ringContains(std::span<const Vec2> ring, Vec2 point);
/// It takes time by the square of the number of corners.
bool ringCrossesItself(std::span<const Vec2> ring);
/// How far from `a` to `b` that segment crosses the one from `c` to `d`, from 0 to 1.
std::optional<double> crossingFraction(Vec2 a, Vec2 b, Vec2 c, Vec2 d);
/// A point in one of its holes is outside it.
bool areaContains(const Area& area, Vec2 point);

/// The parts of a segment that lie in an area, in order, as fractions of the way from `from` to `to`.
std::vector<std::pair<double, double>> partsInArea(const Area& area, Vec2 from, Vec2 to);

/// The smallest convex ring round the points.
std::vector<Vec2> convexHull(std::span<const Vec2> points);

std::size_t buildingCount(const Level& level);

} // namespace kerbside
