#include "app/editor/panels/edit_fields.h"

#include "app/editor/base/wording.h"
#include "app/editor/document/turn_choices.h"
#include "app/editor/panels/field_values.h"
#include "app/editor/panels/road_fields.h"
#include "app/editor/panels/traffic_fields.h"
#include "core/base/input_error.h"
#include "core/base/units.h"
#include "core/editing/junction_editing.h"
#include "core/editing/outline_editing.h"
#include "core/editing/stop_editing.h"

#include <QCoreApplication>

namespace kerbside::editor {
namespace {

struct Fields {
    Q_DECLARE_TR_FUNCTIONS(Fields)

public:
    const Chosen& chosen;
    std::vector<EditField> all;

    EditField& addForPlaces(EditField field, const std::function<QString(const Place&)>& read,
                            const std::function<PlaceChange(const QString&)>& change)
    {
        field.value = shared(chosen.places, [&](PlaceId id) { return read(chosen.town.level().places[id]); });
        field.stepName = tr("Set the %1 of %2").arg(field.label.toLower(), chosen.placesText());
        field.set = [things = &chosen, change](Project& project, const QString& text) {
            for (const PlaceId id : things->places) {
                changePlace(project, *things->town.bake, id, change(text));
            }
        };
        return all.emplace_back(std::move(field));
    }

    void addPlaces()
    {
        addForPlaces(
            {"name", tr("Name"), tr("What the place is called. A place needs a name or an address")},
            [](const Place& place) { return asText(place.name); },
            [](const QString& text) { return PlaceChange{.name = text.toStdString()}; })
            .heading = chosen.roads.empty() ? QString() : tr("Doors");
        addForPlaces(
            {"address", tr("Address"), tr("A stop on the street that this names is preferred")},
            [](const Place& place) { return asText(place.address); },
            [](const QString& text) { return PlaceChange{.address = text.toStdString()}; });
        if (chosen.places.size() == 1) {
            addPosition();
        }
        addForPlaces(
            {"landmark", tr("Landmark"), tr("A landmark is named on the map")},
            [](const Place& place) { return flagText(place.landmark); },
            [](const QString& text) { return PlaceChange{.landmark = text == "true"}; })
            .isFlag = true;
        all.back().stepName = tr("Change whether %1 is a landmark").arg(chosen.placesText());
        addForPlaces(
            {"demand", tr("Demand"), tr("How often rides start or end here. 1 is usual, and 0 is never")},
            [](const Place& place) { return figure(place.demand); },
            [](const QString& text) { return PlaceChange{.demand = numberIn(text)}; })
            .unit = QStringLiteral("×");
    }

    void addPosition()
    {
        const Frame frame = chosen.town.level().frame;
        addForPlaces(
            {"position", tr("Position"), tr("The door's X, Y and Z, in the level's own frame")},
            [frame](const Place& place) { return positionText(frame, place.pos).section(' ', 0, -2); },
            [frame](const QString& text) {
                const QStringList parts = QString(text).replace(',', ' ').split(' ', Qt::SkipEmptyParts);
                if (parts.size() != 3) {
                    throw InputError(tr("a position is three numbers, such as 12, -3.5, 0").toStdString());
                }
                return PlaceChange{
                    .pos = toInternal(frame, {numberIn(parts[0]), numberIn(parts[1]), numberIn(parts[2])})};
            })
            .unit = asText(unitName(frame));
    }

    void addBuildings()
    {
        for (const auto& [field, member] :
             {std::pair(EditField{"buildingHeight", tr("Height"), tr("From the ground to the roof")},
                        &DrawnBuilding::heightM),
              std::pair(EditField{"ground", tr("Ground"), tr("The height of the ground under it")},
                        &DrawnBuilding::groundZ)}) {
            EditField& added = all.emplace_back(field);
            added.unit = "m";
            added.value = shared(chosen.buildings, [member = member](const DrawnBuilding& each) {
                return figure(each.*member);
            });
            added.stepName = tr("Set a building's %1").arg(added.label.toLower());
            added.set = [things = &chosen, member = member](Project& project, const QString& text) {
                for (DrawnBuilding building : things->buildings) {
                    building.*member = numberIn(text);
                    changeBuilding(project, building);
                }
            };
        }
        all[all.size() - 2].heading = all.size() > 2 ? tr("Buildings") : QString();
    }

    /// Tells apart the two approaches of a street that runs through a junction.
    QString approachHeading(EdgeId edge) const
    {
        const QStringList origins{tr("west"), tr("south-west"), tr("south"), tr("south-east"),
                                  tr("east"), tr("north-east"), tr("north"), tr("north-west")};
        const double heading = wrapAngle(chosen.town.graph().edges[edge].lane.waypoints.back().heading);
        return tr("Turns from the %1").arg(origins[(std::lround(heading / (pi / 4)) + 8) % 8]);
    }

    void addTurns()
    {
        EdgeId approach;
        const std::size_t before = all.size();
        for (const TurnChoice& turn : turnChoices(chosen.town, chosen.junctions.front())) {
            all.push_back({.key = QString("turn%1").arg(all.size() - before),
                           .label = capitalised(turn.name.section(' ', 1)),
                           .help = turn.stepName(),
                           .value = flagText(!turn.closed),
                           .set =
                               [turn, bake = chosen.town.bake](Project& project, const QString& text) {
                                   setTurnAllowed(project, *bake, turn.from, turn.to, text == "true");
                               },
                           .stepName = turn.stepName(),
                           .isFlag = true,
                           .heading = turn.from == approach ? QString() : approachHeading(turn.from)});
            approach = turn.from;
        }
    }
};

} // namespace

std::vector<EditField> editFields(const Chosen& chosen)
{
    Fields fields{chosen};
    if (!chosen.places.empty()) {
        fields.addPlaces();
    }
    if (!chosen.roads.empty()) {
        std::ranges::move(roadFields(chosen), std::back_inserter(fields.all));
    }
    if (!chosen.buildings.empty()) {
        fields.addBuildings();
    }
    const bool listsTurns = fields.all.empty() && chosen.junctions.size() == 1;
    std::ranges::move(trafficFields(chosen), std::back_inserter(fields.all));
    if (listsTurns) {
        fields.addTurns();
    }
    return std::move(fields.all);
}

} // namespace kerbside::editor
