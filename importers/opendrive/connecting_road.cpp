#include "importers/opendrive/connecting_road.h"

#include "importers/opendrive/cross_section.h"

namespace kerbside::opendrive {

std::array<bool, 2> drivableFrom(const Street& street, const Progress& progress)
{
    // Editors leave slivers of sections in which a lane has no width.
    constexpr double sliverM = 0.5;
    double drivenM = 0;
    std::array<double, 2> closedM{};
    for (const Slice& slice : slicesOf(street, {}, progress)) {
        drivenM += slice.to - slice.s;
        closedM[0] += slice.forward.exists() ? 0 : slice.to - slice.s;
        closedM[1] += slice.backward.exists() ? 0 : slice.to - slice.s;
    }
    const double toleranceM = std::min(sliverM, drivenM / 2);
    return {closedM[0] < toleranceM, closedM[1] < toleranceM};
}

bool isPlainTurn(const Street& street)
{
    // The paths through a town's junctions are up to about 40 m long. Beyond twice that, a path is a slip
    // road with its own height and speed.
    constexpr double alwaysPlainM = 30;
    constexpr double neverPlainM = 80;
    // About the width of a lane.
    constexpr double furthestStrayM = 4;
    constexpr int steps = 16;
    if (street.length <= alwaysPlainM || street.length > neverPlainM) {
        return street.length <= alwaysPlainM;
    }
    // The Bezier curve that leaves and arrives as the road does, with the handles of a circular arc.
    const Pose start = street.poseAt(0);
    const Pose end = street.poseAt(street.length);
    const double quarterCosine = std::cos(angleBetween(start.forward, end.forward) / 4);
    const double handleM = distance(start.pos, end.pos) / (3 * quarterCosine * quarterCosine);
    const Vec2 first = start.pos + start.forward * handleM;
    const Vec2 second = end.pos - end.forward * handleM;
    const auto plainAt = [&](int step) {
        const double t = static_cast<double>(step) / steps;
        const Vec2 middle = mix(first, second, t);
        return mix(mix(mix(start.pos, first, t), middle, t), mix(middle, mix(second, end.pos, t), t), t);
    };
    for (int sample = 1; sample < steps; ++sample) {
        const Vec2 point = street.poseAt(street.length * sample / steps).pos;
        double strayM = distance(point, start.pos);
        for (int step = 0; step < steps; ++step) {
            strayM = std::min(strayM, distanceToSegment(plainAt(step), plainAt(step + 1), point));
        }
        if (strayM > furthestStrayM) {
            return false;
        }
    }
    return true;
}

} // namespace kerbside::opendrive
