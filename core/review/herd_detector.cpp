#include "core/review/herd_detector.h"

#include <algorithm>
#include <map>

namespace kerbside {
namespace {

constexpr Fault sameEdgeFault{
    "herd", "vehicles", "{size:.0f} vehicles believe that they are on the same edge of {road}, and are not.",
    "Their start edge was left at a default, such as 0.",
    "Set each vehicle's edge and waypoint from where it spawns."};

constexpr Fault sameTargetFault{
    "herd", "vehicles", "{size:.0f} vehicles leave the roads and head for one place.",
    "They all steer at one waypoint. Their start edge was probably left at a default, such as 0.",
    "Set each vehicle's edge and waypoint from where it spawns."};

constexpr Fault gatheredFault{
    "herd", "vehicles", "{size:.0f} vehicles gather at {road}, for {seconds}.",
    "They share one destination, start edge or random seed, or all queue at one blockage.",
    "Give each vehicle its own start edge, seed and destination."};

constexpr std::size_t smallestHerd = 3;
constexpr double gatheredWithinM = 50;
/// On a small map a fleet bunches by chance. A gathering counts only where it is less likely than this.
constexpr double mostChance = 1e-6;

/// How long each sign must last.
constexpr double sameTargetS = 3;
constexpr double gatheredS = 20;
constexpr double depotS = 120;

/// Those that believe they are on one edge, and are nowhere near it.
std::vector<VehicleId> lostOnOneEdge(const ReviewContext& context)
{
    std::map<EdgeId, std::vector<VehicleId>> lost;
    for (const VehicleId id : context.present) {
        if (const Track& track = context.tracks[id]; !ReviewContext::isByItsRoad(track)) {
            lost[track.now.edge].push_back(id);
        }
    }
    const auto most =
        std::ranges::max_element(lost, {}, [](const auto& entry) { return entry.second.size(); });
    return most == lost.end() ? std::vector<VehicleId>() : most->second;
}

bool leadsTo(const Pose& line, Vec2 target)
{
    constexpr double besideM = 10;
    constexpr double spread = 0.03;
    const double aheadM = line.forward.dot(target - line.pos);
    return aheadM > 0 && std::abs(line.forward.cross(target - line.pos)) < besideM + spread * aheadM;
}

std::optional<Vec2> crossing(const Pose& one, const Pose& other)
{
    constexpr double leastSine = 0.05;
    const double sine = one.forward.cross(other.forward);
    if (std::abs(sine) < leastSine) {
        return std::nullopt;
    }
    return one.pos + one.forward * ((other.pos - one.pos).cross(other.forward) / sine);
}

double laneShareNear(const Graph& graph, Vec2 centre)
{
    double nearM = 0;
    double allM = 0;
    for (const Edge& edge : graph.edges) {
        const std::vector<Waypoint>& points = edge.lane.waypoints;
        for (std::size_t i = 1; edge.reach == Reach::Served && i < points.size(); ++i) {
            const double lengthM = points[i].alongM - points[i - 1].alongM;
            allM += lengthM;
            nearM += distance(points[i].pos.xy(), centre) < gatheredWithinM ? lengthM : 0;
        }
    }
    return allM > 0 ? std::max(nearM, gatheredWithinM) / allM : 1;
}

/// The logarithm of the chance that `count` of a fleet that is spread at random are near the first of them.
double logChance(std::size_t fleet, std::size_t count, double share)
{
    double sum = -std::log(share);
    for (std::size_t i = 0; i < count; ++i) {
        sum += std::log(share * static_cast<double>(fleet - i) / static_cast<double>(i + 1));
    }
    return sum;
}

} // namespace

std::vector<VehicleId> HerdDetector::headingForOnePlace(const ReviewContext& context, std::size_t least,
                                                        double t)
{
    // A vehicle that cuts across a town crosses a road now and then.
    constexpr double stillOffS = 10;
    constexpr double baselineM = 8;
    constexpr std::size_t mostTried = 10;
    m_bearings.resize(context.tracks.size());
    std::vector<VehicleId> astray;
    for (const VehicleId id : context.present) {
        const Track& track = context.tracks[id];
        Bearing& bearing = m_bearings[id.index()];
        const bool wasOff = bearing.offLaneAt && t - *bearing.offLaneAt < stillOffS;
        if (!wasOff) {
            bearing.line = {track.now.pos.xy(), {}};
        } else if (const Vec2 moved = track.now.pos.xy() - bearing.line.pos; moved.length() > baselineM) {
            bearing.line = {track.now.pos.xy(), moved.unit()};
        }
        if (context.strayM(track) >= context.limits.offLaneM) {
            bearing.offLaneAt = t;
        }
        if (wasOff) {
            astray.push_back(id);
        }
    }
    std::vector<VehicleId> best;
    const auto lineOf = [this](VehicleId id) { return m_bearings[id.index()].line; };
    for (std::size_t i = 0; astray.size() >= least && i < std::min(astray.size(), mostTried); ++i) {
        const VehicleId one = astray[i * astray.size() / std::min(astray.size(), mostTried)];
        for (std::size_t j = 0; j < astray.size(); j += astray.size() / mostTried + 1) {
            if (const std::optional<Vec2> target = crossing(lineOf(one), lineOf(astray[j]))) {
                std::vector<VehicleId> bound = astray;
                std::erase_if(bound, [&](VehicleId id) { return !leadsTo(lineOf(id), *target); });
                best = bound.size() > best.size() ? bound : best;
            }
        }
    }
    return best;
}

std::vector<VehicleId> HerdDetector::gathered(const ReviewContext& context, std::size_t least)
{
    // A place that holds over half of the fleet holds the median of each coordinate.
    std::vector<double> norths;
    norths.reserve(context.present.size());
    for (const VehicleId id : context.present) {
        norths.push_back(context.tracks[id].now.pos.y);
    }
    const std::size_t middle = norths.size() / 2;
    std::ranges::nth_element(norths, norths.begin() + static_cast<std::ptrdiff_t>(middle));
    const Vec2 centre{context.tracks[context.present[middle]].now.pos.x, norths[middle]};
    std::vector<VehicleId> nearby = context.present;
    std::erase_if(nearby, [&](VehicleId id) {
        return distance(context.tracks[id].now.pos.xy(), centre) > gatheredWithinM ||
               context.tracks[id].hasReasonToStand;
    });
    if (nearby.size() < least) {
        m_hasSpread = true;
        return {};
    }
    if (!m_measuredAt || distance(*m_measuredAt, centre) > gatheredWithinM / 4) {
        m_measuredAt = centre;
        m_laneShare = laneShareNear(context.graph, centre);
    }
    const bool byChance =
        logChance(context.present.size(), nearby.size(), m_laneShare) > std::log(mostChance);
    return byChance ? std::vector<VehicleId>() : nearby;
}

void HerdDetector::surveyFleet(ReviewContext& context, double t)
{
    const double share = context.limits.herdPercent / 100 * static_cast<double>(context.present.size());
    const std::size_t least = std::max(smallestHerd, static_cast<std::size_t>(std::ceil(share - 1e-9)));
    const auto sees = [&](std::vector<VehicleId> herd, const Fault& fault, double holdS) {
        if (herd.size() < least) {
            return false;
        }
        std::ranges::sort(herd);
        const IncidentId id = m_episode.see(context.incidents, fault, context.tracks[herd.front()].snapshot(),
                                            t, static_cast<double>(herd.size()), holdS);
        for (std::size_t i = 0; id && i < herd.size(); ++i) {
            context.incidents.involve(id, herd[i]);
        }
        return true;
    };
    const bool herds = context.present.size() >= least &&
                       ((context.evidence.edges && sees(lostOnOneEdge(context), sameEdgeFault, 0)) ||
                        sees(headingForOnePlace(context, least, t), sameTargetFault, sameTargetS) ||
                        sees(gathered(context, least), gatheredFault, m_hasSpread ? gatheredS : depotS));
    if (!herds) {
        m_episode.miss();
    }
}

} // namespace kerbside
