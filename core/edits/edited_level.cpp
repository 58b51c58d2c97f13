#include "core/edits/edited_level.h"

#include "core/anchors/place_anchors.h"
#include "core/edits/drawn_roads.h"
#include "core/edits/road_changes.h"
#include "core/project/edit_list.h"

#include <limits>
#include <set>

namespace kerbside {
namespace {

void makeChange(Place& place, const PlaceChange& change)
{
    place.pos = change.pos.value_or(place.pos);
    place.name = change.name.value_or(place.name);
    place.landmark = change.landmark.value_or(place.landmark);
    place.demand = change.demand.value_or(place.demand);
    if (change.address) {
        place.address = *change.address;
        place.street.clear();
    }
}

void editPlaces(Level& level, const Level& source, const Edits& edits)
{
    std::set<std::string> deleted;
    for (const Edit& edit : edits) {
        if (const auto* added = edit.as<AddedPlace>()) {
            level.places.add({edit.id,
                              added->pos,
                              added->address,
                              added->name,
                              {},
                              added->landmark,
                              added->demand.value_or(1)});
        }
    }
    const PlaceFinder inSource(source, edits);
    const PlaceFinder inLevel(level, edits);
    for (const Edit& edit : edits) {
        const auto* change = edit.as<PlaceEdit>();
        const std::optional<std::string> id = change != nullptr ? inSource.find(change->place) : std::nullopt;
        if (change != nullptr && !id) {
            level.problems.push_back(orphanedEdit(edit, "its place is no longer there"));
        } else if (id && change->deleted) {
            deleted.insert(*id);
        } else if (id) {
            makeChange(level.places[inLevel.withId(*id)], change->change);
        }
    }
    if (deleted.empty()) {
        return;
    }
    Table<PlaceId, Place> kept;
    Table<PlaceId, PlaceId> renumbered;
    for (Place& place : level.places) {
        renumbered.add(deleted.contains(place.id) ? PlaceId() : kept.add(std::move(place)));
    }
    level.places = std::move(kept);
    for (Problem& problem : level.problems) {
        problem.place = problem.place ? renumbered[problem.place] : PlaceId();
    }
}

} // namespace

std::shared_ptr<const Level> withScenery(const std::shared_ptr<const Level>& source,
                                         const std::vector<DrawnBuilding>& buildings,
                                         const std::vector<Vec2>& bounds)
{
    if (buildings.empty() && bounds.empty()) {
        return source;
    }
    auto level = std::make_shared<Level>(*source);
    for (const DrawnBuilding& building : buildings) {
        level->areas.push_back({.id = building.id,
                                .outline = building.outline,
                                .groundZ = building.groundZ,
                                .heightM = building.heightM});
    }
    if (!bounds.empty()) {
        level->bounds = bounds;
    }
    return level;
}

EditedLevel editedLevel(const std::shared_ptr<const Level>& source, const Edits& edits, Side driveOn)
{
    if (editsOf<RoadEdit, DrawnRoad, PlaceEdit, AddedPlace>(edits).empty()) {
        return {source};
    }
    auto level = std::make_shared<Level>(*source);
    Edits drawnRoads = editsOf<DrawnRoad>(edits);
    // Far below any key that an importer gives out.
    NodeKey freeKey = std::numeric_limits<NodeKey>::min();
    changeRoads(*level, edits, freeKey);
    addDrawnRoads(*level, drawnRoads, driveOn, freeKey);
    editPlaces(*level, *source, edits);
    return {level, std::move(drawnRoads)};
}

} // namespace kerbside
