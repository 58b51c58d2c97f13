#include "core/runtime/traffic/passage.h"

#include <algorithm>
#include <limits>

namespace kerbside::runtime {

namespace {

/// A control further into a passage than this does not decide when the passage may be entered.
constexpr double furthestEntryM = 30;

/// A one-way road, and its way ahead where that has priority, take nothing from the standing of a passage. So
/// a vehicle that is leaving a roundabout by a lesser road still goes before those that want to come on.
bool mayGiveWayOn(const Course::Leg& leg, const LaneNetwork& network)
{
    if (!leg.turn) {
        return static_cast<bool>(network.edges[leg.edge].opposite);
    }
    const Turn& turn = network.turns[leg.turn];
    const std::vector<EdgeId>& mainRoad = network.junctions[turn.junction].mainRoad;
    return network.edges[turn.from].opposite || turn.kind != TurnKind::Ahead ||
           (!mainRoad.empty() && std::ranges::count(mainRoad, turn.from) == 0);
}

std::optional<Passage> findPassage(const Course& course, double clearToM, std::optional<double> stopAtM,
                                   const Town& town)
{
    const ConflictMap& map = town.conflicts;
    const double startM = std::max(clearToM, course.odometerM());
    const double lastM = stopAtM.value_or(std::numeric_limits<double>::max());
    if (startM >= lastM - arrivedM) {
        return std::nullopt;
    }
    std::optional<Passage> passage;
    double reachedM = 0;
    for (const Course::Leg& leg : course.legsAhead()) {
        if (passage && leg.fromM >= reachedM + leastWaitingM) {
            return passage;
        }
        for (const KeepClear& length : map.keepClearOn(leg.lane)) {
            const double fromM = leg.fromM + length.fromM;
            const double toM = leg.fromM + length.toM;
            if (toM <= startM) {
                continue;
            }
            if (fromM >= lastM || (passage && fromM >= reachedM + leastWaitingM)) {
                return passage;
            }
            if (!passage) {
                passage = {.holdM = std::max(fromM - outsideM, startM), .priority = map.priorityOf(leg.lane)};
            }
            reachedM = toM;
            passage->endM = std::min(toM + outsideM, lastM);
            if (mayGiveWayOn(leg, town.network)) {
                passage->priority = std::min(passage->priority, map.priorityOf(leg.lane));
            }
            passage->standsIn = {};
            if (lastM < toM + stoppingErrorM) {
                passage->standsIn = length.region;
                passage->standsAt = {course.legs().back().edge, lastM - course.legs().back().fromM};
                return passage;
            }
            if (map.isTrackToWaitIn(leg.lane) && &length != &map.keepClearOn(leg.lane).back()) {
                passage->standsIn = length.region;
                passage->standsAt = {leg.edge, map.keepClearOn(leg.lane).back().fromM - outsideM};
            }
        }
    }
    if (passage) {
        passage->open = !stopAtM && course.endM() < reachedM + leastWaitingM;
    }
    return passage;
}

} // namespace

std::optional<Passage> nextPassage(const Course& course, double clearToM, std::optional<double> stopAtM,
                                   const Town& town)
{
    std::optional<Passage> passage = findPassage(course, clearToM, stopAtM, town);
    for (const Course::Leg& leg : passage ? course.legsAhead() : std::span<const Course::Leg>()) {
        if (leg.fromM >= passage->endM) {
            break;
        }
        if (!leg.turn || leg.fromM < passage->holdM) {
            continue;
        }
        // Where a control decides, the standing of the roads on either side counts for nothing.
        if (passage->entry) {
            passage->priority = std::min(passage->priority, town.conflicts.priorityOf(leg.lane));
        } else if (leg.fromM < passage->holdM + furthestEntryM &&
                   town.network.junctions[town.network.turns[leg.turn].junction].decidesEntry()) {
            passage->entry = leg.turn;
            passage->entryM = leg.fromM;
            passage->priority = town.conflicts.priorityOf(leg.lane);
        }
    }
    return passage;
}

} // namespace kerbside::runtime
