#include "core/stops/pinned_stops.h"

#include "core/anchors/lane_anchors.h"
#include "core/anchors/place_anchors.h"
#include "core/project/edit_list.h"
#include "core/stops/kerb_search.h"
#include "core/stops/walk_problems.h"
#include "core/stops/walks.h"

#include <fmt/core.h>

#include <algorithm>

namespace kerbside {
namespace {

void overrule(Stops& stops, PlaceId place, const Verdict& verdict)
{
    stops.served -= stops.verdicts[place].stop ? 1 : 0;
    stops.served += verdict.stop ? 1 : 0;
    stops.verdicts.set(place, verdict);
}

void pin(Stops& stops, PlaceId place, const Edit& edit, const StopEdit& stop)
{
    const std::optional<Stop> spot = stopOn(stops, *stop.pin);
    if (!spot) {
        stops.problems.push_back(orphanedEdit(edit, "no lane runs beside its kerb any more"));
        return;
    }
    const WalkedKerb walk = walkToKerb(stops, place, spot->lanePoint, sideOf(*spot));
    const Kerb& kerb = walk.kerb;
    const bool reachable = stops.search->graph().edges[spot->lanePoint.edge].reach == Reach::Served;
    const bool holds = kerb.refusal == Refusal::None || (stop.overriding && reachable);
    if (holds) {
        overrule(stops, place,
                 {.stop = kerb.stop, .pinned = true, .overridden = kerb.refusal, .walkVia = walk.via});
    }
    if (kerb.refusal != Refusal::None) {
        const std::string& label = placeLabel(stops.search->level().places[place]);
        const std::string rule =
            describeKerb(stops, place, reachable ? kerb : Kerb{kerb.stop, Refusal::Unreachable});
        stops.problems.push_back(
            {.code = holds ? "overridden-stop" : "illegal-pin",
             .pos = kerb.stop.pos,
             .message = holds ? fmt::format("The stop of {} is pinned although {}.", label, rule)
                              : fmt::format("The pinned stop of {} is not used, because {}.", label, rule),
             .fix = "Unpin it, or pin it to a legal kerb.",
             .place = place,
             .edit = edit.id});
    }
}

void editStop(Stops& stops, PlaceId place, const Edit& edit, const StopEdit& stop)
{
    if (!place) {
        stops.problems.push_back(orphanedEdit(edit, "its place is no longer there"));
    } else if (stop.pin) {
        pin(stops, place, edit, stop);
    } else {
        overrule(stops, place, {.disabled = true});
    }
}

void placeStand(Stops& stops, const Edit& edit, const StandEdit& stand)
{
    const std::optional<Stop> spot = stopOn(stops, stand.kerb);
    if (spot && stops.search->graph().edges[spot->lanePoint.edge].reach == Reach::Served) {
        stops.stands.push_back({edit.id, stand.kind, *spot, stand.name, stand.lengthM});
    } else {
        stops.problems.push_back(orphanedEdit(edit, "no served lane runs beside its kerb any more"));
    }
}

} // namespace

std::optional<Stop> stopOn(const Stops& stops, const KerbAnchor& anchor)
{
    const KerbSearch& search = *stops.search;
    for (const KerbSide side : bothKerbSides) {
        const std::optional<LanePoint> at =
            findKerb(search.level(), search.graph(), anchor, handOf(side, search.settings().rules.driveOn));
        if (at && search.hasKerb(at->edge, side)) {
            return stopAt(stops, *at, side);
        }
    }
    return std::nullopt;
}

std::shared_ptr<const Stops> pinStops(const std::shared_ptr<const Stops>& chosen, const Level& source,
                                      const Edits& edits)
{
    if (editsOf<StopEdit, StandEdit>(edits).empty()) {
        return chosen;
    }
    auto stops = std::make_shared<Stops>(*chosen);
    const Level& level = chosen->search->level();
    const PlaceFinder inSource(source, edits);
    const PlaceFinder inLevel = &level == &source ? inSource : PlaceFinder(level, edits);
    for (const Edit& edit : edits) {
        if (const auto* stop = edit.as<StopEdit>()) {
            const std::optional<std::string> id = inSource.find(stop->place);
            editStop(*stops, id ? inLevel.withId(*id) : PlaceId(), edit, *stop);
        } else if (const auto* stand = edit.as<StandEdit>()) {
            placeStand(*stops, edit, *stand);
        }
    }
    std::erase_if(stops->problems, [&stops](const Problem& problem) {
        return (problem.code == "unserved" || problem.code == "map-edge") &&
               (stops->verdicts[problem.place].pinned || stops->verdicts[problem.place].disabled);
    });
    reportWalks(*stops);
    return stops;
}

} // namespace kerbside
