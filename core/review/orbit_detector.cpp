#include "core/review/orbit_detector.h"

#include "core/base/units.h"
#include "core/review/driving_detector.h"

#include <algorithm>

namespace kerbside {
namespace {

constexpr Fault orbitFault{
    "orbit",
    "turns",
    "{vehicle} circles {size:.1f} times by {road}, for {seconds}.",
    "Its waypoint lies inside its turning circle, so it never comes within the accept radius.",
    "Also advance once the vehicle is past the waypoint, within a gate distance.",
    &driftedFault};

/// No vehicle's turning circle has a larger radius.
constexpr double widestOrbitM = 35;
/// A curl is over once the vehicle has unwound, or run straight, by this much.
constexpr double unwound = fromDegrees(60);
/// Laps of a roundabout follow its lane all the way. An orbit leaves the lane for at least this share.
constexpr double strayShare = 0.2;
/// A sharper change between strides is a change of gear.
constexpr double sharpestTurn = fromDegrees(135);

bool followsItsLane(const ReviewContext& context, const Track& track)
{
    constexpr double nearM = 2;

    return context.isShunting(track) ||
           (context.strayM(track) < nearM && track.stride->direction.dot(track.reading.forward) > aligned);
}

} // namespace

void OrbitDetector::Curl::add(ReviewContext& context, const Track& track, double turned)
{
    const Stride& stride = *track.stride;
    if (lengthM == 0) {
        if (turned * widestOrbitM <= stride.lengthM) {
            return;
        }
        start = stride.from;
    }
    radians += turned;
    tightness += turned - stride.lengthM / widestOrbitM;
    lengthM += stride.lengthM;
    strayM += followsItsLane(context, track) ? 0 : stride.lengthM;
    if (tightness <= 0 || tightness < peak - unwound) {
        *this = {};
        return;
    }
    const double turns = radians / (2 * pi);
    if (!incident && turns >= context.limits.orbitTurns) {
        if (strayM < strayShare * lengthM) {
            *this = {};
            return;
        }
        incident = context.incidents.open(orbitFault, start);
    }
    if (incident && (tightness >= peak || context.incidents[incident].size == 0)) {
        context.incidents.extend(incident, track.now.t, turns);
    }
    peak = std::max(peak, tightness);
}

void OrbitDetector::watch(ReviewContext& context, const Track& track)
{
    if (track.fresh || track.jumped) {
        *this = {};
    }
    if (!track.stride) {
        return;
    }
    if (m_course) {
        const double turned = wrapAngle(track.stride->course - *m_course);
        if (std::abs(turned) < sharpestTurn) {
            m_left.add(context, track, turned);
            m_right.add(context, track, -turned);
        }
    }
    m_course = track.stride->course;
}

} // namespace kerbside
