#include "core/network/turns/setbacks.h"

#include "core/base/parallel.h"
#include "core/network/layout/limits.h"
#include "core/network/turns/movements.h"
#include "core/network/turns/turn_round.h"
#include "core/project/vehicle_types.h"
#include "core/roads/road_rules.h"

#include <algorithm>

namespace kerbside {
namespace {

/// Even a turn that goes straight on has some length.
constexpr double leastSetbackM = 0.5;
/// No junction is made larger than this merely for comfort.
constexpr double roomiestSetbackM = 12;
/// A lane that shifts sideways at a joint does so on this radius where there is room.
constexpr double roomyShiftRadiusM = 40;

struct Claim : EndClaim {
    void raise(double neededM, double wantedM)
    {
        needM = std::max(needM, neededM);
        wantM = std::max({wantM, needM, std::min(wantedM, roomiestSetbackM)});
    }
};

using Claims = Table<StretchId, std::array<Claim, 2>>;

/// The setbacks before and after a joint at which a turn fits, given the radius for its change of direction
/// and the one for any sideways shift.
std::array<double, 2> roomForTurn(Pose from, Pose to, double radiusM, double shiftRadiusM)
{
    // Under this angle the two lines cross too far away to say anything.
    constexpr double nearlyStraight = fromDegrees(25);
    const double angle = std::min(std::abs(angleBetween(from.forward, to.forward)), uTurnAngle);
    const double tangentM = radiusM * std::tan(angle / 2);
    const Vec2 span = to.pos - from.pos;
    const double sine = from.forward.cross(to.forward);
    if (angle >= uTurnAngle) {
        return {tangentM, tangentM};
    }
    if (angle > nearlyStraight) {
        return {tangentM - span.cross(to.forward) / sine, tangentM - from.forward.cross(span) / sine};
    }
    const Vec2 along = (from.forward + to.forward).unit();
    const double eachM =
        tangentM + std::sqrt(shiftRadiusM * std::abs(along.cross(span))) - along.dot(span) / 2;
    return {eachM, eachM};
}

/// The radius that every turn must have, and the one that it should have.
struct Radii {
    double leastM = 0;
    double designM = 0;
};

void claimForTurn(const Layout& layout, Pass from, Pass to, Radii radii, Claims& claims)
{
    const auto claim = [&](std::size_t fromLane, std::size_t toLane, double shiftRadiusM) {
        const Pose arriving{layout.laneAt(from, layout.lengthM(from), fromLane).pose.pos,
                            -layout.leaving(from.reversed())};
        const Pose leaving{layout.laneAt(to, 0, toLane).pose.pos, layout.leaving(to)};
        const double roomyM = roomyRadiusM(angleBetween(arriving.forward, leaving.forward), radii.designM);
        const std::array<double, 2> needM = roomForTurn(arriving, leaving, radii.leastM, radii.leastM);
        const std::array<double, 2> wantM =
            roomForTurn(arriving, leaving, std::min(roomyM, 200.0), std::max(radii.designM, shiftRadiusM));
        claims[from.strip].at(from.lastEnd()).raise(needM[0], wantM[0]);
        claims[to.strip].at(to.firstEnd()).raise(needM[1], wantM[1]);
    };
    claim(0, 0, roomyShiftRadiusM);
    const std::size_t lastFrom = layout.laneCount(from) - 1;
    const std::size_t lastTo = layout.laneCount(to) - 1;
    if (lastFrom + lastTo > 0) {
        claim(lastFrom, lastTo, roomyShiftRadiusM);
        // Room to cross one lane, which a vehicle must where the next road is too short to change lane in.
        claim(0, std::min<std::size_t>(lastTo, 1), 2 * radii.designM);
    }
}

/// A lane should end clear of the other arms' carriageways.
void claimClearance(const Layout& layout, Pass arm, Pass other, Claims& claims)
{
    constexpr double carriesOn = fromDegrees(135);
    constexpr double kerbRadiusM = 1;
    const double angle = std::abs(angleBetween(layout.leaving(arm), layout.leaving(other)));
    if (angle < carriesOn) {
        const double acrossM =
            layout.laneAt(other, 0).widthM + layout.laneAt(arm, 0).widthM * std::cos(angle);
        const double clearM = acrossM / 2 / std::max(std::sin(angle), 0.01) + kerbRadiusM;
        claims[arm.strip].at(arm.firstEnd()).raise(0, clearM);
    }
}

void claimForTurningRound(const Layout& layout, Pass arm, const Settings& settings, Claims& claims)
{
    const LaneSpot out = layout.laneAt(arm, 0);
    const double reachM = turnRound(layout.laneAt(arm.reversed(), layout.lengthM(arm)), out, settings).reachM;
    claims[arm.strip].at(arm.firstEnd()).raise(reachM - out.widthM / 2, reachM + settings.cab.widthM / 2);
}

void claimAtJoint(const Layout& layout, const Joint& joint, const Bans& bans, const Settings& settings,
                  Radii radii, Claims& claims)
{
    for (const Pass arm : joint.arms) {
        const Strip& strip = layout.strips[arm.strip];
        claims[arm.strip].at(arm.firstEnd()).raise(strip.rounded.kinkedM.at(arm.firstEnd()), 0);
        if ((joint.arms.size() == 1 || joint.turningCircle) && !strip.oneWay) {
            claimForTurningRound(layout, arm, settings, claims);
        }
        if (joint.arms.size() > limits::junctionArms) {
            continue;
        }
        const Pass arrival = arm.reversed();
        for (const Pass other : joint.arms) {
            if (other == arm) {
                continue;
            }
            const bool fork = joint.arms.size() > 2;
            if (fork) {
                claimClearance(layout, arm, other, claims);
            }
            if (layout.allows(arrival) && layout.allows(other) && bans.after({arrival}, other) &&
                (!fork || std::abs(layout.deflection(arrival, other)) <= uTurnAngle)) {
                claimForTurn(layout, arrival, other, radii, claims);
            }
        }
    }
}

} // namespace

Table<JointId, Key> keyJoints(const Layout& layout, const Bans& bans)
{
    Table<JointId, Key> keys;
    keys.reserve(layout.joints.size());
    for (const Joint& joint : layout.joints) {
        Key key = Key().with(joint.turningCircle);
        for (const Pass arm : joint.arms) {
            key = key.with(layout.keyOf(arm), bans.keyOf(arm.strip));
        }
        keys.add(key);
    }
    return keys;
}

Setbacks estimateSetbacks(const Layout& layout, const Bans& bans, const Table<JointId, Key>& keys,
                          const Settings& settings, const Recall& recall, const Progress& progress)
{
    const std::size_t count = layout.strips.size();
    constexpr Claim least{{leastSetbackM, leastSetbackM}};
    Claims claims(count, {least, least});

    // A little over, so that rounding does not decide whether a turn fits.
    const Radii radii{steerableRadiusM(settings.cab) * 1.01, designRadiusM(settings) * 1.01};
    // Each end of a strip is at one joint, so no two joints write to one claim.
    parallelFor<JointId>(layout.joints.size(), progress, [&](JointId joint) {
        const std::vector<Pass>& arms = layout.joints[joint].arms;
        for (std::size_t i = 0; i < arms.size(); ++i) {
            const EndClaim* known = recall.earlier.claims.find(keys[joint].with(i));
            if (known == nullptr) {
                claimAtJoint(layout, layout.joints[joint], bans, settings, radii, claims);
                return;
            }
            claims[arms[i].strip].at(arms[i].firstEnd()) = {*known};
        }
    });
    for (const JointId joint : layout.joints.ids()) {
        const std::vector<Pass>& arms = layout.joints[joint].arms;
        for (std::size_t i = 0; i < arms.size(); ++i) {
            recall.own.claims.add(keys[joint].with(i), claims[arms[i].strip].at(arms[i].firstEnd()));
        }
    }
    recall.own.claims.close();

    Setbacks setbacks{Table<StretchId, std::array<double, 2>>(count),
                      Table<StretchId, std::array<double, 2>>(count), Table<StretchId, bool>(count)};
    for (const StretchId id : layout.strips.ids()) {
        const auto [first, last] = claims[id];
        const double slackM = layout.strips[id].lengthM() - shortestLaneM - first.needM - last.needM;
        setbacks.inside[id] = slackM < 0;
        // Comfort gets at most half of what is spare. The rest is kerb to stop at.
        const double extraM = first.wantM - first.needM + last.wantM - last.needM;
        const double granted = extraM > 0 ? std::clamp(slackM / 2 / extraM, 0.0, 1.0) : 0;
        const std::array<double, 2> atEndsM{mix(first.needM, first.wantM, granted),
                                            mix(last.needM, last.wantM, granted)};
        const double spareM = (slackM - extraM * granted) / 2;
        setbacks.atEndsM[id] = atEndsM;
        setbacks.limitsM[id] = {atEndsM[0] + spareM, atEndsM[1] + spareM};
    }
    return setbacks;
}

} // namespace kerbside
