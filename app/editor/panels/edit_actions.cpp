#include "app/editor/panels/edit_actions.h"

#include "app/editor/base/wording.h"
#include "core/base/input_error.h"
#include "core/editing/bus_editing.h"
#include "core/editing/control_editing.h"
#include "core/editing/fixes.h"
#include "core/editing/generated_places.h"
#include "core/editing/junction_editing.h"
#include "core/editing/kerb_moves.h"
#include "core/editing/outline_editing.h"
#include "core/editing/stop_editing.h"
#include "core/roads/road_rules.h"

#include <QCoreApplication>

namespace kerbside::editor {
namespace {

constexpr double nudgeM = 1;
/// Finding out whether a reset would change anything takes a trial for each road.
constexpr std::size_t mostRoadsTried = 20;

void nudge(Project& project, const Chosen& chosen, double byM)
{
    for (const PlaceId id : chosen.places) {
        nudgeStop(project, *chosen.town.bake, id, byM);
    }
    for (const StandId id : chosen.stands) {
        nudgeStand(project, *chosen.town.bake, chosen.town.stops().stands.at(id.index()), byM);
    }
}

void deleteAll(Project& project, const Chosen& chosen)
{
    for (const PlaceId id : chosen.places) {
        deletePlace(project, *chosen.town.bake, id);
    }
    for (const StandId id : chosen.stands) {
        removeEdit(project, chosen.town.stops().stands.at(id.index()).id);
    }
    for (const Edit& road : chosen.drawnRoads) {
        removeEdit(project, road.id);
    }
    for (const DrawnBuilding& building : chosen.buildings) {
        deleteBuilding(project, building.id);
    }
    for (const BusRouteEdit& route : chosen.busRoutes) {
        deleteBusRoute(project, route.id);
    }
}

std::size_t deletable(const Chosen& chosen)
{
    return chosen.places.size() + chosen.stands.size() + chosen.drawnRoads.size() + chosen.buildings.size() +
           chosen.busRoutes.size();
}

void resetRoads(Project& project, const Chosen& chosen)
{
    for (const RoadPart part : chosen.roads) {
        resetRoad(project, *chosen.town.bake, part);
    }
}

void reopen(Project& project, const Chosen& chosen)
{
    reopenRoads(project, *chosen.town.bake, chosen.touched);
}

bool canReset(const Chosen& chosen)
{
    if (chosen.roads.empty() || chosen.town.project.edits.empty()) {
        return false;
    }
    if (chosen.roads.size() > mostRoadsTried) {
        return true;
    }
    Project trial = chosen.town.project;
    resetRoads(trial, chosen);
    return trial != chosen.town.project;
}

struct Actions {
    Q_DECLARE_TR_FUNCTIONS(Actions)

public:
    std::vector<EditAction> all;

    /// Acts on those of the selected places that it suits.
    void addForStops(EditAction action, const QString& step, bool (*suits)(const Chosen&, PlaceId),
                     void (*change)(Project&, const Bake&, PlaceId))
    {
        action.offered = [suits](const Chosen& chosen) {
            return std::ranges::any_of(chosen.places, [&](PlaceId id) { return suits(chosen, id); });
        };
        action.stepName = [step](const Chosen& chosen) { return step.arg(chosen.placesText()); };
        action.change = [suits, change](Project& project, const Chosen& chosen) {
            for (const PlaceId id : chosen.places) {
                if (suits(chosen, id)) {
                    change(project, *chosen.town.bake, id);
                }
            }
        };
        all.push_back(std::move(action));
    }

    /// `flowFor` gives nothing for a road that the action does not suit.
    void addFlow(EditAction action, const QString& step, std::optional<Flow> (*flowFor)(const Road&))
    {
        action.offered = [flowFor](const Chosen& chosen) {
            return std::ranges::any_of(chosen.roads,
                                       [&](RoadPart part) { return flowFor(chosen.road(part)).has_value(); });
        };
        action.stepName = [step](const Chosen& chosen) { return step.arg(chosen.roadsText()); };
        action.change = [flowFor](Project& project, const Chosen& chosen) {
            for (const RoadPart part : chosen.roads) {
                if (const auto flow = flowFor(chosen.road(part))) {
                    changeRoad(project, *chosen.town.bake, part, {.flow = flow});
                }
            }
        };
        all.push_back(std::move(action));
    }

    void addStops()
    {
        addForStops(
            {"pin", "stop", tr("Pin the stop"), tr("Pin"), "pin", "I"}, tr("Pin the stop of %1"),
            [](const Chosen& chosen, PlaceId id) {
                return chosen.verdict(id).stop && !chosen.verdict(id).pinned;
            },
            [](Project& project, const Bake& bake, PlaceId id) {
                const Stop& stop = *bake.stops->verdicts[id].stop;
                pinStop(project, bake, id, stop.lanePoint, false, sideOf(stop));
            });
        addForStops(
            {"unpin", "stop", tr("Unpin the stop"), tr("Unpin"), "pin", "Shift+I"},
            tr("Unpin the stop of %1"),
            [](const Chosen& chosen, PlaceId id) {
                return hasPin(chosen.town.project, *chosen.town.bake, id);
            },
            releaseStop);
        addForStops(
            {"disable", "stop", tr("Disable the stop"), tr("Disable"), "no-entry", "D"},
            tr("Disable the stop of %1"),
            [](const Chosen& chosen, PlaceId id) { return !chosen.verdict(id).disabled; }, disableStop);
        addForStops(
            {"enable", "stop", tr("Enable the stop"), tr("Enable"), "tick", "Shift+D"},
            tr("Enable the stop of %1"),
            [](const Chosen& chosen, PlaceId id) { return chosen.verdict(id).disabled; }, releaseStop);
        const auto parked = [](const Chosen& chosen) {
            const auto served = [&chosen](PlaceId id) { return chosen.verdict(id).stop.has_value(); };
            return !chosen.stands.empty() || std::ranges::any_of(chosen.places, served);
        };
        const auto step = [](const Chosen& /*chosen*/) { return tr("Move along the kerb"); };
        all.push_back({"forward",
                       "stop",
                       tr("Move 1 m forward"),
                       {},
                       {},
                       ".",
                       parked,
                       step,
                       [](Project& project, const Chosen& chosen) { nudge(project, chosen, nudgeM); },
                       "nudge"});
        all.push_back({"back",
                       "stop",
                       tr("Move 1 m back"),
                       {},
                       {},
                       ",",
                       parked,
                       step,
                       [](Project& project, const Chosen& chosen) { nudge(project, chosen, -nudgeM); },
                       "nudge"});
    }

    static std::optional<Flow> flowIf(bool suits, Flow flow)
    {
        return suits ? std::optional(flow) : std::nullopt;
    }

    void addRoads()
    {
        all.push_back(
            {"wholeRoad", "road", tr("Select the whole road"), tr("Whole road"), "road", "Shift+W"});
        all.push_back({"wholeStreet", "road", tr("Select the whole street"), tr("Whole street"), "road"});
        addFlow({"twoWay", "road", tr("Make two-way"), {}, {}, "W"}, tr("Make %1 two-way"),
                [](const Road& road) { return flowIf(isOneWay(road), Flow::TwoWay); });
        addFlow({"oneWay", "road", tr("Make one-way"), {}, {}, "O"}, tr("Make %1 one-way"),
                [](const Road& road) { return flowIf(!isOneWay(road), Flow::Along); });
        addFlow({"reverse", "road", tr("Reverse"), tr("Reverse"), "reverse", "Shift+O"}, tr("Reverse %1"),
                [](const Road& road) { return flowIf(isOneWay(road), Flow::Against); });
        addFlow({"close", "road", tr("Close to traffic"), {}, {}, "X"}, tr("Close %1"),
                [](const Road& /*road*/) { return std::optional(Flow::Closed); });
        all.push_back({"reopen", "road", tr("Open to traffic"), tr("Open"), "tick", "Shift+X",
                       [](const Chosen& chosen) {
                           return std::ranges::any_of(
                               chosen.touched, [&](RoadId id) { return chosen.town.level().roads[id].shut; });
                       },
                       [](const Chosen& chosen) { return tr("Open %1").arg(chosen.roadsText()); }, reopen});
        all.push_back({"reset",
                       "road",
                       tr("Reset the road"),
                       tr("Reset"),
                       "undo",
                       {},
                       canReset,
                       [](const Chosen& chosen) { return tr("Reset %1").arg(chosen.roadsText()); },
                       resetRoads});
    }

    void addJoints()
    {
        all.push_back({"weld",
                       "road",
                       tr("Weld the near miss"),
                       tr("Weld"),
                       "weld",
                       {},
                       [](const Chosen& chosen) { return !chosen.nearMisses.empty(); },
                       [](const Chosen& /*chosen*/) { return tr("Weld a near miss"); },
                       [](Project& project, const Chosen& chosen) {
                           for (const ProblemId id : chosen.nearMisses) {
                               weld(project, chosen.town.bake->problems.at(id.index()));
                           }
                       }});
        all.push_back({"separate",
                       "road",
                       tr("Separate the crossing"),
                       tr("Separate"),
                       "separate",
                       {},
                       [](const Chosen& chosen) {
                           return std::ranges::any_of(chosen.junctions, [&chosen](JunctionId id) {
                               return canSeparate(*chosen.town.bake, id);
                           });
                       },
                       [](const Chosen& /*chosen*/) { return tr("Separate a crossing"); },
                       [](Project& project, const Chosen& chosen) {
                           for (const JunctionId id : chosen.junctions) {
                               if (canSeparate(*chosen.town.bake, id)) {
                                   separate(project, *chosen.town.bake, id);
                               }
                           }
                       }});
    }

    /// Acts on those of the selected junctions that it suits.
    void addForJunctions(EditAction action, bool (*suits)(const Town&, JunctionId),
                         void (*change)(Project&, const Bake&, JunctionId))
    {
        action.offered = [suits](const Chosen& chosen) {
            return std::ranges::any_of(chosen.junctions,
                                       [&](JunctionId id) { return suits(chosen.town, id); });
        };
        action.stepName = [name = action.name](const Chosen& /*chosen*/) { return name; };
        action.change = [suits, change](Project& project, const Chosen& chosen) {
            for (const JunctionId id : chosen.junctions) {
                if (suits(chosen.town, id)) {
                    change(project, *chosen.town.bake, id);
                }
            }
        };
        all.push_back(std::move(action));
    }

    void addControls()
    {
        addForJunctions(
            {"signals", "road", tr("Add signals"), tr("Signals"), "signals", "Shift+K"},
            [](const Town& town, JunctionId id) {
                return town.graph().junctions[id].arms > 2 &&
                       town.graph().junctions[id].control != Control::Signals;
            },
            [](Project& project, const Bake& bake, JunctionId id) {
                setJunctionControl(project, bake, id, Control::Signals);
            });
        addForJunctions(
            {"resetJunction", "road", tr("Reset the junction's control"), tr("Reset"), "undo"},
            [](const Town& town, JunctionId id) { return hasChosenControl(town.project, *town.bake, id); },
            resetJunction);
    }

    static QString deletionName(const Chosen& chosen)
    {
        if (deletable(chosen) == chosen.places.size()) {
            return tr("Delete %1").arg(chosen.placesText());
        }
        if (deletable(chosen) > 1) {
            return tr("Delete the selection");
        }
        if (!chosen.stands.empty()) {
            return tr("Delete a %1")
                .arg(standText(chosen.town.stops().stands.at(chosen.stands[0].index()).kind));
        }
        if (!chosen.busRoutes.empty()) {
            return tr("Delete a bus route");
        }
        return chosen.buildings.empty() ? tr("Delete a road") : tr("Delete a building");
    }

    void addGeneration()
    {
        all.push_back(
            {.key = "generate",
             .menu = "stop",
             .name = tr("Generate addresses"),
             .offered =
                 [](const Chosen& chosen) {
                     return chosen.town.level().places.empty() && !chosen.town.graph().edges.empty();
                 },
             .stepName = [](const Chosen& /*chosen*/) { return tr("Generate addresses"); },
             .change =
                 [](Project& project, const Chosen& chosen) {
                     if (generatePlaces(project, *chosen.town.bake) == 0) {
                         throw InputError("No street that cabs can serve is long enough for an address.");
                     }
                 },
             .needsSelection = false});
    }

    void addMapEdge()
    {
        all.push_back(
            {.key = "resetEdge",
             .menu = "road",
             .name = tr("Remove the drawn edge of the map"),
             .offered = [](const Chosen& chosen) { return !chosen.town.project.bounds.empty(); },
             .stepName = [](const Chosen& /*chosen*/) { return tr("Remove the drawn edge of the map"); },
             .change = [](Project& project, const Chosen& /*chosen*/) { drawMapEdge(project, {}); },
             .needsSelection = false});
    }

    void addGeneral()
    {
        all.push_back({.key = "selectAll",
                       .menu = "edit",
                       .name = tr("Select all in view"),
                       .shortcut = "Ctrl+A",
                       .offered = [](const Chosen& /*chosen*/) { return true; },
                       .needsSelection = false});
        all.push_back({"rename", "edit", tr("Rename"), {}, {}, "F2", [](const Chosen& chosen) {
                           return !chosen.places.empty() || !chosen.roads.empty();
                       }});
        all.push_back({"delete", "edit", tr("Delete"), tr("Delete"), "bin", "Del",
                       [](const Chosen& chosen) { return deletable(chosen) > 0; }, deletionName, deleteAll});
    }
};

} // namespace

std::vector<EditAction> editActions()
{
    Actions actions;
    actions.addStops();
    actions.addGeneration();
    actions.addRoads();
    actions.addJoints();
    actions.addControls();
    actions.addMapEdge();
    actions.addGeneral();
    return std::move(actions.all);
}

} // namespace kerbside::editor
