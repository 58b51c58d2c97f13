#include "app/editor/panels/town_rows.h"

#include "app/editor/base/wording.h"
#include "app/editor/drawing/edit_symbols.h"

#include <QObject>

#include <algorithm>

namespace kerbside::editor {
namespace {

Row placeRow(const Town& town, PlaceId id)
{
    const Place& place = town.level().places[id];
    const std::optional<Stop>& stop = town.stops().verdicts[id].stop;
    Row row{.title = asText(placeLabel(place)),
            .value = place.name.empty() ? QString() : asText(place.address),
            .icon = place.landmark ? "landmark" : "door",
            .colour = place.landmark ? style::landmark : style::door,
            .subject = id};
    row.area.include(place.pos.xy());
    if (stop) {
        row.area.include(stop->pos.xy());
    } else {
        row.value = QObject::tr("No stop");
        row.icon = "close";
        row.colour = style::error;
    }
    return row;
}

Row streetRow(const Town& town, const std::vector<RoadId>& roads)
{
    Row row{.title = asText(town.level().roads[roads.front()].name), .icon = "road"};
    for (const RoadId road : roads) {
        for (const RoadPoint& point : town.level().roads[road].points) {
            row.area.include(point.pos.xy());
        }
    }
    std::vector<std::size_t> nearby;
    town.stretches.search(row.area, nearby);
    double longestM = 0;
    for (const std::size_t index : nearby) {
        const Stretch& stretch = town.graph().stretches[StretchId(index)];
        if (stretch.centre.back().alongM > longestM && std::ranges::binary_search(roads, stretch.road)) {
            longestM = stretch.centre.back().alongM;
            row.subject = StretchId(index);
        }
    }
    return row;
}

Row keyRow(const QString& title, const char* icon, Colour colour)
{
    return {.title = title, .icon = icon, .colour = colour};
}

} // namespace

Rows placeRows(const TownPtr& town, const QString& search)
{
    const auto found = town->gazetteer->matching(search.toStdString());
    return {found.size(), [town, found](std::size_t index) {
                const Gazetteer::Entry& entry = *found.at(index);
                return entry.place ? placeRow(*town, entry.place) : streetRow(*town, entry.roads);
            }};
}

std::vector<Row> roadKey()
{
    const auto road = [](const QString& title, RoadClass roadClass) {
        return keyRow(title, "swatch", style::road(roadClass).towards(style::white, 0.1));
    };
    return {
        road(QObject::tr("Motorway"), RoadClass::Motorway),
        road(QObject::tr("Main road"), RoadClass::Main),
        road(QObject::tr("Residential"), RoadClass::Residential),
        road(QObject::tr("Country lane"), RoadClass::Lane),
        road(QObject::tr("Service road"), RoadClass::Service),
        keyRow(QObject::tr("Trap or island"), "swatch", style::offNetworkRoad),
    };
}

Rows keyRows()
{
    std::vector<Row> rows{
        keyRow(QObject::tr("One-way"), "arrow", style::marking),
        keyRow(QObject::tr("Forced U-turn"), "u-turn", style::lastResort),
        keyRow(QObject::tr("Door"), "dot", style::door),
        keyRow(QObject::tr("Stop"), "dot", style::stop),
        keyRow(QObject::tr("Landmark"), "ring", style::landmark),
        keyRow(QObject::tr("No stop"), "close", style::error),
        keyRow(QObject::tr("Obstacle"), "ring", style::obstacle),
        keyRow(QObject::tr("Pinned stop"), "diamond", style::pinned),
        keyRow(QObject::tr("Disabled stop"), "no-entry", style::note),
        keyRow(QObject::tr("No stopping"), "minus", style::noStopping),
        keyRow(QObject::tr("Taxi rank"), "rank", style::rank),
        keyRow(QObject::tr("Start position"), "start", style::start),
        keyRow(QObject::tr("Signals"), "signals", style::marking),
        keyRow(QObject::tr("Bus stop"), "swatch", style::busRoute(0)),
        keyRow(QObject::tr("Closed, banned"), "no-entry", style::shut),
        keyRow(QObject::tr("Drawn road"), "swatch", style::drawn.towards(style::ground, 0.55)),
        keyRow(QObject::tr("Edge of the map"), "map-edge", style::mapEdge),
    };
    for (const RideState state :
         {RideState::Idle, RideState::ToPickup, RideState::Waiting, RideState::Riding, RideState::Arrived}) {
        rows.push_back(keyRow(codeText(rideStateName(state)), "cab", style::cab(state)));
    }
    rows.push_back(keyRow(QObject::tr("Bus"), "bus", style::vehicle(VehicleRole::Bus, {})));
    rows.push_back(keyRow(QObject::tr("Patrol car"), "patrol", style::vehicle(VehicleRole::Patrol, {})));
    rows.push_back(keyRow(QObject::tr("Other traffic"), "cab", style::vehicle(VehicleRole::Car, {})));
    return Rows::of(rows);
}

} // namespace kerbside::editor
