#include "core/learning/track_shapes.h"

#include "core/runtime/base/angles.h"
#include "core/runtime/base/random.h"

#include <algorithm>

namespace kerbside {
namespace {

constexpr std::size_t mostProbes = 500;
constexpr std::size_t mostCorners = 60;
constexpr double townSpeedMps = 9;
/// Long enough for a direction to show through a log's noise.
constexpr double strideM = 4;

/// In the log's units a second. Zero where nothing moves.
double fastSpeedOf(const LoggedTracks& tracks)
{
    std::vector<double> speeds;
    for (const std::vector<LoggedPoint>& track : tracks) {
        const LoggedPoint* from = track.data();
        for (const LoggedPoint& point : track) {
            if (point.t - from->t >= 1) {
                speeds.push_back(planDistance(from->pos, point.pos) / (point.t - from->t));
                from = &point;
            }
        }
    }
    std::ranges::sort(speeds);
    return speeds.empty() ? 0 : speeds[speeds.size() * 97 / 100];
}

std::optional<Corner> cornerBetween(Pose before, Pose after, double leastDeg)
{
    const double degrees = toDegrees(std::abs(angleBetween(before.forward, after.forward)));
    if (degrees < leastDeg || degrees > 180 - leastDeg) {
        return std::nullopt;
    }
    const double aheadM = (after.pos - before.pos).cross(after.forward) / before.forward.cross(after.forward);
    return Corner{before.pos + before.forward * aheadM, before.forward, after.forward};
}

/// The line of two strides, where they run straight.
std::optional<Pose> straightAt(const std::vector<LoggedPoint>& strides, std::size_t middle)
{
    const Vec2 pos = strides[middle].pos.xy();
    const Vec2 in = pos - strides[middle - 1].pos.xy();
    const Vec2 out = strides[middle + 1].pos.xy() - pos;
    return std::abs(angleBetween(in, out)) < fromDegrees(8) ? std::optional(Pose{pos, (in + out).unit()})
                                                            : std::nullopt;
}

void addShapes(const std::vector<LoggedPoint>& strides, TrackShapes& shapes)
{
    constexpr std::size_t longestTurn = 8;
    std::optional<Pose> before;
    std::size_t beforeAt = 0;
    for (std::size_t i = 1; i + 1 < strides.size(); ++i) {
        const Vec2 forward = (strides[i + 1].pos - strides[i - 1].pos).xy().unit();
        shapes.probes.push_back({strides[i].pos, forward, strides[i].edge});
        const std::optional<Pose> straight = straightAt(strides, i);
        if (!straight) {
            continue;
        }
        if (const auto corner = before && i - beforeAt <= longestTurn ? cornerBetween(*before, *straight, 50)
                                                                      : std::nullopt) {
            shapes.corners.push_back(*corner);
        }
        before = straight;
        beforeAt = i;
    }
}

template <class T>
void keepAtRandom(std::vector<T>& all, std::size_t most)
{
    Random random(1);
    const std::size_t kept = std::min(most, all.size());
    for (std::size_t i = 0; i < kept; ++i) {
        std::swap(all[i], all[i + random.next() % (all.size() - i)]);
    }
    all.resize(kept);
}

} // namespace

TrackShapes shapesOf(const LoggedTracks& tracks)
{
    const double speed = fastSpeedOf(tracks);
    if (speed == 0) {
        return {};
    }
    TrackShapes shapes{.likelyScale = townSpeedMps / speed};
    for (const std::vector<LoggedPoint>& track : tracks) {
        std::vector<LoggedPoint> strides;
        for (const LoggedPoint& point : track) {
            if (strides.empty() ||
                planDistance(strides.back().pos, point.pos) * shapes.likelyScale >= strideM) {
                strides.push_back(point);
            }
        }
        addShapes(strides, shapes);
    }
    keepAtRandom(shapes.probes, mostProbes);
    keepAtRandom(shapes.corners, mostCorners);
    return shapes;
}

std::vector<Corner> cornersOf(const Graph& graph)
{
    const auto poseOf = [](const Waypoint& point) { return Pose{point.pos.xy(), direction(point.heading)}; };
    std::vector<Corner> corners;
    for (const Turn& turn : graph.turns) {
        const std::vector<Waypoint>& points = turn.lane.waypoints;
        if (const std::optional<Corner> corner =
                cornerBetween(poseOf(points.front()), poseOf(points.back()), 35)) {
            corners.push_back(*corner);
        }
    }
    return corners;
}

} // namespace kerbside
