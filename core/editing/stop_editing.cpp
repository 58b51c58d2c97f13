#include "core/editing/stop_editing.h"

#include "core/anchors/lane_anchors.h"
#include "core/anchors/place_anchors.h"
#include "core/anchors/road_anchors.h"
#include "core/base/input_error.h"
#include "core/base/text.h"
#include "core/project/edit_checks.h"
#include "core/project/edit_list.h"
#include "core/stops/no_stopping.h"
#include "core/stops/walks.h"

#include <algorithm>

namespace kerbside {
namespace {

/// Less than this is a slip of the brush.
constexpr double shortestStrokeM = 1;

/// The edit of one kind that is about a place, or null.
template <class Kind>
Edit* editAbout(Project& project, const Bake& bake, PlaceId place)
{
    const PlaceFinder finder(*bake.source, project.edits);
    const auto found = std::ranges::find_if(project.edits, [&](const Edit& edit) {
        const Kind* what = edit.as<Kind>();
        return what != nullptr && finder.find(what->place) == bake.level->places[place].id;
    });
    return found == project.edits.end() ? nullptr : &*found;
}

/// In place of the earlier edit of its kind, so that the file changes by one line.
template <class Kind>
void setEdit(Project& project, const Bake& bake, PlaceId place, Kind what)
{
    what.place = anchorPlace(*bake.source, bake.level->places[place]);
    if (Edit* earlier = editAbout<Kind>(project, bake, place)) {
        earlier->what = std::move(what);
    } else {
        addEdit(project.edits, {.what = std::move(what)});
    }
}

void addNoStopping(Project& project, const Bake& bake, const KerbRun& run, KerbSide side)
{
    if (run.toM - run.fromM >= shortestStrokeM && hasKerb(*bake.stops, run.edge, side)) {
        addEdit(project.edits, {.what = anchorNoStopping(*bake.level, *bake.graph, run,
                                                         handOf(side, bake.settings.rules.driveOn))});
    }
}

/// Removes each no-stopping edit that touches a stroke, and gives back all that they covered.
std::vector<KerbRun> liftNoStopping(Project& project, const Bake& bake, const KerbRun& stroke, KerbSide side)
{
    std::vector<KerbRun> lifted;
    removeEdits<NoStopping>(project.edits, [&](const NoStopping& edit) {
        const std::vector<KerbRun> runs = findNoStopping(*bake.level, *bake.graph, edit, side, bake.settings)
                                              .value_or(std::vector<KerbRun>());
        const bool touched = std::ranges::any_of(runs, [&stroke](const KerbRun& run) {
            return run.edge == stroke.edge && run.fromM <= stroke.toM && stroke.fromM <= run.toM;
        });
        lifted.insert(lifted.end(), runs.begin(), touched ? runs.end() : runs.begin());
        return touched;
    });
    return lifted;
}

KerbRun strokeOn(const Bake& bake, EdgeId edge, double fromM, double toM)
{
    const double lengthM = bake.graph->edges[edge].lane.lengthM();
    return {edge, std::clamp(std::min(fromM, toM), 0.0, lengthM),
            std::clamp(std::max(fromM, toM), 0.0, lengthM)};
}

} // namespace

std::string addPlace(Project& project, const AddedPlace& place)
{
    return addEdit(project.edits, checkEdit({.what = AddedPlace{tidied(place.pos), place.address, place.name,
                                                                place.landmark}}));
}

void changePlace(Project& project, const Bake& bake, PlaceId place, const PlaceChange& change)
{
    const Place& now = bake.level->places[place];
    auto* added = findEdit<AddedPlace>(project.edits, now.id);
    const Edit* earlier = editAbout<PlaceEdit>(project, bake, place);
    PlaceChange all = earlier != nullptr ? earlier->as<PlaceEdit>()->change : PlaceChange();
    all.pos = change.pos ? tidied(*change.pos) : all.pos;
    all.address = change.address ? change.address : all.address;
    all.name = change.name ? change.name : all.name;
    all.landmark = change.landmark ? change.landmark : all.landmark;
    all.demand = change.demand ? change.demand : all.demand;

    const AddedPlace before =
        added != nullptr ? *added : AddedPlace{now.pos, now.address, now.name, now.landmark, now.demand};
    const AddedPlace after{all.pos.value_or(before.pos), all.address.value_or(before.address),
                           all.name.value_or(before.name), all.landmark.value_or(before.landmark),
                           all.demand ? all.demand : before.demand};
    checkEdit({.what = after});
    if (added != nullptr) {
        *added = after;
    } else if (after != before || earlier != nullptr) {
        setEdit(project, bake, place, PlaceEdit{.change = all});
    }
}

void deletePlace(Project& project, const Bake& bake, PlaceId place)
{
    releaseStop(project, bake, place);
    const std::string& id = bake.level->places[place].id;
    if (findEdit<AddedPlace>(project.edits, id) != nullptr) {
        std::erase_if(project.edits, [&id](const Edit& edit) { return edit.id == id; });
    } else {
        setEdit(project, bake, place, PlaceEdit{.deleted = true});
    }
}

void pinStop(Project& project, const Bake& bake, PlaceId place, LanePoint kerb, bool overriding,
             KerbSide side)
{
    const KerbAnchor anchor = servedKerb(bake, kerb, side);
    const Kerb judged = walkToKerb(*bake.stops, place, kerb, side).kerb;
    if (judged.refusal != Refusal::None && !overriding) {
        throw InputError("the stop cannot go there: " + describeKerb(*bake.stops, place, judged));
    }
    setEdit(project, bake, place, StopEdit{.pin = anchor, .overriding = judged.refusal != Refusal::None});
}

void disableStop(Project& project, const Bake& bake, PlaceId place)
{
    setEdit(project, bake, place, StopEdit());
}

void releaseStop(Project& project, const Bake& bake, PlaceId place)
{
    while (const Edit* edit = editAbout<StopEdit>(project, bake, place)) {
        project.edits.erase(project.edits.begin() + (edit - project.edits.data()));
    }
}

void paintNoStopping(Project& project, const Bake& bake, EdgeId edge, double fromM, double toM, KerbSide side)
{
    KerbRun stroke = strokeOn(bake, edge, fromM, toM);
    for (const KerbRun& run : liftNoStopping(project, bake, stroke, side)) {
        if (run.edge == edge) {
            stroke = {edge, std::min(stroke.fromM, run.fromM), std::max(stroke.toM, run.toM)};
        } else {
            addNoStopping(project, bake, run, side);
        }
    }
    addNoStopping(project, bake, stroke, side);
}

void eraseNoStopping(Project& project, const Bake& bake, EdgeId edge, double fromM, double toM, KerbSide side)
{
    const KerbRun stroke = strokeOn(bake, edge, fromM, toM);
    for (const KerbRun& run : liftNoStopping(project, bake, stroke, side)) {
        if (run.edge == edge) {
            addNoStopping(project, bake, {edge, run.fromM, std::min(run.toM, stroke.fromM)}, side);
            addNoStopping(project, bake, {edge, std::max(run.fromM, stroke.toM), run.toM}, side);
        } else {
            addNoStopping(project, bake, run, side);
        }
    }
}

std::string addStand(Project& project, const Bake& bake, StandKind kind, LanePoint kerb, KerbSide side)
{
    return addEdit(project.edits, {.what = StandEdit{kind, servedKerb(bake, kerb, side)}});
}

void moveStand(Project& project, const Bake& bake, const std::string& id, LanePoint kerb, KerbSide side)
{
    auto* stand = std::get_if<StandEdit>(&editWithId(project.edits, id).what);
    if (stand == nullptr) {
        throw InputError(id + " is not a rank or a start position");
    }
    stand->kerb = servedKerb(bake, kerb, side);
}

void changeRank(Project& project, const std::string& id, const std::optional<std::string>& name,
                std::optional<double> lengthM)
{
    auto* stand = findEdit<StandEdit>(project.edits, id);
    if (stand == nullptr) {
        throw InputError(id + " is not a rank");
    }
    const StandEdit changed{stand->kind, stand->kerb, name.value_or(stand->name),
                            lengthM.value_or(stand->lengthM)};
    checkEdit({.what = changed});
    *stand = changed;
}

KerbAnchor servedKerb(const Bake& bake, LanePoint kerb, KerbSide side)
{
    const Edge& edge = bake.graph->edges[kerb.edge];
    if (edge.reach != Reach::Served) {
        throw InputError(withCapital(roadInWords(bake.level->roads[edge.road])) +
                         " is off the served network, so no cab could stop there");
    }
    if (!hasKerb(*bake.stops, kerb.edge, side)) {
        throw InputError("cabs may not stop on the far side of " + roadInWords(bake.level->roads[edge.road]));
    }
    return anchorKerb(*bake.level, *bake.graph, kerb, handOf(side, bake.settings.rules.driveOn));
}

} // namespace kerbside
