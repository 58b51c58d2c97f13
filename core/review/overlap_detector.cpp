#include "core/review/overlap_detector.h"

#include "core/runtime/world/obstacles.h"

#include <algorithm>
#include <limits>

namespace kerbside {
namespace {

constexpr Fault overlapFault{
    "overlap", "m", "{vehicle} and {others} overlap by {size:.1f} m on {road}.",
    "Neither gave way, or the one behind did not see the one ahead in time.",
    "Brake for vehicles on the path ahead, and let one vehicle at a time on to crossing turns."};

/// A line between samples further apart than this strays too far from the vehicle's path.
constexpr double longestBlendS = 1.1;
/// The furthest that a vehicle gets in that time.
constexpr double blendReachM = 40;
/// A heading that was worked out from the track may put a corner this far from where it is.
constexpr double guessedHeadingM = 0.35;
/// An overlap this many times the limit is believed at once. A shallower one must be seen twice running.
constexpr double certainDepths = 3;
constexpr double forgetS = 10;

struct Placed {
    Vec3 pos;
    double heading = 0;
};

/// Vehicles need not be sampled at the same moments.
std::optional<Placed> placedAt(const Track& track, double t)
{
    const Sample& before = track.before;
    const Sample& now = track.now;
    if (now.t - t < timeSlackS) {
        return Placed{now.pos, now.heading};
    }
    if (t < before.t - timeSlackS || now.t - before.t > longestBlendS || track.jumped) {
        return std::nullopt;
    }
    const double fraction = (t - before.t) / (now.t - before.t);
    return Placed{mix(before.pos, now.pos, fraction),
                  before.heading + wrapAngle(now.heading - before.heading) * fraction};
}

/// How far two bodies must move apart to be clear. Negative where they are.
double depthM(const Placed& one, const CabSettings& oneSize, const Placed& other,
              const CabSettings& otherSize)
{
    const auto outlineOf = [](const Placed& placed, const CabSettings& size) {
        return runtime::Outline{
            {placed.pos.xy(), direction(placed.heading)}, size.lengthM / 2, size.widthM / 2};
    };
    return -outlineOf(one, oneSize).gapToM(outlineOf(other, otherSize));
}

/// The furthest apart that the centres of two bodies can be while they touch.
double touchingWithinM(const ReviewContext& context)
{
    return context.longestM + context.bake.settings.cab.widthM;
}

} // namespace

void OverlapDetector::compare(ReviewContext& context, const Track& one, const Track& other, double lookT)
{
    const double t = std::min(one.now.t, other.now.t);
    const std::optional<Placed> a = placedAt(one, t);
    const std::optional<Placed> b = placedAt(other, t);
    if (!a || !b || planDistance(a->pos, b->pos) > touchingWithinM(context)) {
        return;
    }
    const double allowanceM = context.evidence.headings ? 0 : guessedHeadingM;
    const double deepM = std::abs(a->pos.z - b->pos.z) < deckGapM
                             ? depthM(*a, context.sizeOf(one), *b, context.sizeOf(other))
                             : 0;
    const std::pair pair(one.now.vehicle, other.now.vehicle);
    if (deepM - allowanceM <= context.limits.overlapM) {
        if (const auto known = m_contacts.find(pair); known != m_contacts.end()) {
            known->second.episode.miss();
        }
        return;
    }
    Contact& contact = m_contacts[pair];
    const bool again = contact.episode.isOn() && t > contact.seenT;
    const bool certain = again || deepM - allowanceM > certainDepths * context.limits.overlapM;
    const Snapshot start{one.now.vehicle, t, a->pos, one.reading.believed, one.now.edge};
    contact.seenT = t;
    contact.lookT = lookT;
    if (const IncidentId id = contact.episode.see(context.incidents, overlapFault, start, t, deepM,
                                                  certain ? 0 : std::numeric_limits<double>::max())) {
        context.incidents.involve(id, other.now.vehicle);
    }
}

void OverlapDetector::lookAtFleet(ReviewContext& context, double t)
{
    const std::vector<VehicleId>& present = context.present;
    const bool inStep =
        std::ranges::all_of(present, [&](VehicleId id) { return context.whereabouts[id].t == t; });
    const double reachM = touchingWithinM(context) + (inStep ? 0 : blendReachM);
    for (std::size_t i = 0; i < present.size(); ++i) {
        const Vec2 west = context.whereabouts[present[i]].pos;
        for (std::size_t j = i + 1; j < present.size(); ++j) {
            const Vec2 apart = context.whereabouts[present[j]].pos - west;
            if (apart.x > reachM) {
                break;
            }
            if (std::abs(apart.y) <= reachM) {
                const auto [one, other] = std::minmax(present[i], present[j]);
                compare(context, context.tracks[one], context.tracks[other], t);
            }
        }
    }
    std::erase_if(m_contacts, [t](const auto& entry) { return t - entry.second.lookT > forgetS; });
}

} // namespace kerbside
