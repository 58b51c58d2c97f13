#include "core/learning/fault_signs.h"

#include "core/base/text.h"
#include "core/review/track.h"

#include <fmt/core.h>

#include <algorithm>

namespace kerbside {
namespace {

constexpr double standingMps = 0.4;
constexpr double rampSlope = 0.03;

/// How often each fault was seen.
struct Signs {
    std::size_t lostAtStart = 0;
    std::size_t skipsInMidRoad = 0;
    std::size_t skipsAtJunctions = 0;
    std::size_t skipsFacingAway = 0;
    std::size_t orbits = 0;
    std::size_t falls = 0;
    std::size_t climbs = 0;
    std::size_t stallsAtRamps = 0;
};

/// How often each fault would have had a chance.
struct Chances {
    std::size_t starts = 0;
    std::size_t newJobs = 0;
    std::size_t settingsOff = 0;
    std::size_t junctions = 0;
    std::size_t ramps = 0;
    std::size_t queues = 0;
};

/// The last point up to a time, or else the first.
const DrivenPoint& pointAt(const DrivenTrack& track, double t)
{
    const auto after = std::ranges::upper_bound(track, t + timeSlackS, {},
                                                [](const DrivenPoint& point) { return point.sample.t; });
    return after == track.begin() ? *after : *std::prev(after);
}

/// The lane, or one that follows it, climbs within a probe's reach.
bool isBeforeRamp(const Graph& graph, const DrivenPoint& point)
{
    constexpr double reachM = 20;
    const Edge& edge = graph.edges[point.sample.edge];
    const double beyondM = point.alongM + reachM - edge.lane.lengthM();
    const auto rises = [&](const Lane& lane, double alongM) {
        return lane.at(alongM).pos.z - edge.lane.at(point.alongM).pos.z > rampSlope * reachM / 4;
    };
    return rises(edge.lane, point.alongM + reachM) ||
           (beyondM > 0 && std::ranges::any_of(edge.exits, [&](TurnId exit) {
                return rises(graph.edges[graph.turns[exit].to].lane, beyondM);
            }));
}

/// Three faults make a vehicle skip. Where it was when it began tells them apart.
void sortSkip(const DrivenTracks& log, const DrivenTrack& track, double t, Signs& signs)
{
    const Graph& graph = *log.bake.graph;
    constexpr double atJunctionM = 8;
    constexpr double onLaneM = 2.5;
    const DrivenPoint& from = pointAt(track, t);
    const DrivenPoint& earlier = pointAt(track, t - 1);
    const bool wasMoved = &from != &track.back() &&
                          planDistance(from.sample.pos, std::next(&from)->sample.pos) > 2 * atJunctionM;
    if (earlier.errorM > onLaneM || wasMoved) {
        return;
    }
    const auto shunts = [&graph](const DrivenPoint& point) {
        return point.sample.speedMps < -standingMps ||
               (point.turn && graph.turns[point.turn].kind == TurnKind::ThreePoint);
    };
    const bool facesAway = log.evidence.edges && direction(from.sample.heading).dot(from.laneForward) < 0;
    if (shunts(from) || shunts(earlier) || facesAway) {
        ++signs.skipsFacingAway;
    } else if (from.turn || graph.edges[from.sample.edge].lane.lengthM() - from.alongM < atJunctionM) {
        ++signs.skipsAtJunctions;
    } else {
        ++signs.skipsInMidRoad;
    }
}

/// A track with no edges is matched to each road that it cuts across, which makes false skips, climbs and
/// falls.
bool isCuttingAcross(const Incident& incident, std::span<const Incident> incidents)
{
    constexpr double settlingS = 20;
    const double beganByT = incident.t + (incident.kind == "skip" ? -2 : settlingS);
    return std::ranges::any_of(incidents, [&](const Incident& other) {
        return other.vehicle == incident.vehicle && other.kind == "off-lane" && other.t < beganByT &&
               other.endT + settlingS > incident.t;
    });
}

Signs signsIn(const DrivenTracks& log, std::span<const Incident> incidents)
{
    constexpr double soonS = 30;
    const Graph& graph = *log.bake.graph;
    Signs signs;
    for (const Incident& incident : incidents) {
        const DrivenTrack& track = log.tracks[incident.vehicle];
        const double sinceStartS = incident.t - track.front().sample.t;
        const bool isOfMatching =
            incident.kind == "skip" || incident.kind == "fall" || incident.kind == "climb";
        if (!log.evidence.edges && isOfMatching &&
            (sinceStartS < soonS || isCuttingAcross(incident, incidents))) {
            continue;
        }
        if ((incident.kind == "herd" && sinceStartS < soonS) ||
            (incident.kind == "off-lane" && sinceStartS < timeSlackS && log.evidence.edges)) {
            ++signs.lostAtStart;
        } else if (incident.kind == "skip") {
            sortSkip(log, track, incident.t, signs);
        }
        signs.orbits += incident.kind == "orbit" ? 1 : 0;
        signs.falls += incident.kind == "fall" ? 1 : 0;
        signs.climbs += incident.kind == "climb" ? 1 : 0;
        signs.stallsAtRamps += incident.kind == "stall" && incident.others.empty() &&
                                       isBeforeRamp(graph, pointAt(track, incident.t))
                                   ? 1
                                   : 0;
    }
    return signs;
}

bool isBehindAnother(const DrivenTracks& log, const Sample& own)
{
    const double reachM = 2 * log.bake.settings.cab.lengthM;
    return std::ranges::any_of(log.tracks, [&](const DrivenTrack& track) {
        const Vec2 apart = track.empty() ? Vec2{} : (pointAt(track, own.t).sample.pos - own.pos).xy();
        return apart.length() < reachM && apart.unit().dot(direction(own.heading)) > 0.95;
    });
}

Chances chancesIn(const DrivenTracks& log)
{
    // A log that begins later than this may have missed the start of the game.
    constexpr double startS = 10;
    Chances chances;
    for (const DrivenTrack& track : log.tracks) {
        chances.starts += !track.empty() && track.front().sample.t < startS ? 1 : 0;
        bool moves = false;
        for (std::size_t i = 1; i < track.size(); ++i) {
            const Sample& before = track[i - 1].sample;
            const Sample& now = track[i].sample;
            const bool isNewEdge = now.edge != before.edge;
            chances.newJobs += before.state == RideState::Idle && now.state == RideState::ToPickup ? 1 : 0;
            chances.settingsOff += before.state != now.state && (before.state == RideState::Waiting ||
                                                                 before.state == RideState::Arrived)
                                       ? 1
                                       : 0;
            chances.junctions += isNewEdge ? 1 : 0;
            if (isNewEdge) {
                const Lane& lane = log.bake.graph->edges[now.edge].lane;
                const auto heightOf = [](const Waypoint& point) { return point.pos.z; };
                chances.ramps +=
                    std::ranges::max(lane.waypoints, {}, heightOf).pos.z - lane.waypoints.front().pos.z > 1
                        ? 1
                        : 0;
            }
            if (moves ? std::abs(now.speedMps) < standingMps : std::abs(now.speedMps) > 5 * standingMps) {
                moves = !moves;
                chances.queues += !moves && isBehindAnother(log, now) ? 1 : 0;
            }
        }
    }
    return chances;
}

struct FaultSpec {
    const char* key;
    const char* name;
    std::size_t seen;
    /// What was seen, to follow "3 times, ".
    const char* sign;
    std::size_t chances;
    /// Fewer than this show nothing by their lack of the fault.
    std::size_t fewestChances;
    const char* chance;
    /// What the log must have for the fault to show, where it does not have it.
    const char* lacks = nullptr;
    const char* value = "off";
};

DriverFinding findingOf(const FaultSpec& spec)
{
    using enum DriverFinding::Verdict;
    if (spec.seen > 0) {
        return {spec.key, spec.name, Found, spec.value,
                fmt::format("{}, {}.", counted(spec.seen, "time"), spec.sign)};
    }
    if (spec.lacks != nullptr) {
        return {spec.key, spec.name, CannotTell, "", fmt::format("The log has no {}.", spec.lacks)};
    }
    if (spec.chances < spec.fewestChances) {
        return {spec.key, spec.name, CannotTell, "",
                fmt::format("Too few {} to show it: {}.", spec.chance, spec.chances)};
    }
    return {spec.key, spec.name, NotSeen, "on",
            fmt::format("No sign of it in {} {}.", spec.chances, spec.chance)};
}

} // namespace

std::vector<DriverFinding> findFaults(const DrivenTracks& log, std::span<const Incident> incidents)
{
    const Signs signs = signsIn(log, incidents);
    const Chances had = chancesIn(log);
    const char* states = log.evidence.states ? nullptr : "states";
    const char* heights = log.evidence.heights ? nullptr : "heights";
    // A fault that causes many skips causes a few of the other sorts by chance.
    const std::size_t skips = signs.skipsInMidRoad + signs.skipsAtJunctions + signs.skipsFacingAway;
    const auto unlessByChance = [skips](std::size_t count) { return 4 * count > skips ? count : 0; };
    const std::size_t ungated = signs.orbits > 0 ? 0 : unlessByChance(signs.skipsFacingAway);
    const char* advance = "Moving on from a waypoint";

    std::vector<DriverFinding> findings;
    for (const FaultSpec& spec :
         {FaultSpec{"driver.startEdge", "Start edge", signs.lostAtStart,
                    "vehicles began lost or headed for one place", had.starts, 3,
                    "vehicles seen from the start"},
          FaultSpec{"driver.rerouteAtJunction", "Re-routing", unlessByChance(signs.skipsInMidRoad),
                    "a vehicle dropped its road in mid-road", had.newJobs, 5, "new jobs", states},
          ungated > 0
              ? FaultSpec{"driver.advance", advance, ungated,
                          "a vehicle skipped ahead as it backed or faced away", 0, 0, "", nullptr, "ungated"}
              : FaultSpec{"driver.advance", advance, signs.orbits, "a vehicle circled its waypoint",
                          had.settingsOff, 20, "departures from a stop", states},
          FaultSpec{"driver.snapRadius", "Snapping to a new road", unlessByChance(signs.skipsAtJunctions),
                    "a vehicle skipped ahead at a junction", had.junctions, 500, "passes through a junction"},
          FaultSpec{"driver.groundOnRoute", "Ground trace's anchor", signs.falls,
                    "a vehicle fell below its lane", had.ramps, 20, "climbs of a ramp", heights},
          FaultSpec{"driver.groundIgnoresVehicles", "Ground trace on vehicles", signs.climbs,
                    "a vehicle rose above its lane", had.queues, 10, "stops in a queue", heights},
          FaultSpec{"driver.probeClear", "Obstacle probe", signs.stallsAtRamps,
                    "a vehicle stalled at the foot of a ramp", had.ramps, 10, "climbs of a ramp"}}) {
        findings.push_back(findingOf(spec));
    }
    return findings;
}

} // namespace kerbside
