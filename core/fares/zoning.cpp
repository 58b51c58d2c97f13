#include "core/fares/zoning.h"

#include "core/level/rings.h"
#include "core/project/vehicle_types.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace kerbside {

Zoning zonePlaces(const Level& level, const std::vector<DrawnZone>& zones,
                  const std::vector<FixedFareEdit>& fixedFares)
{
    Zoning zoning{.places = Table<PlaceId, ZoneId>(zones.empty() ? 0 : level.places.size())};
    std::vector<double> areas;
    areas.reserve(zones.size());
    for (const DrawnZone& zone : zones) {
        const ZoneId id = zoning.zones.add({zone.name, zone.surcharge});
        areas.push_back(std::abs(ringArea(zone.outline)));
        for (const PlaceId place : level.places.ids()) {
            ZoneId& own = zoning.places[place];
            if ((!own || areas.back() < areas[own.index()]) &&
                ringContains(zone.outline, level.places[place].pos.xy())) {
                own = id;
            }
        }
    }
    const auto zoneWithId = [&zones](const std::string& id) {
        return ZoneId(static_cast<std::size_t>(std::ranges::find(zones, id, &DrawnZone::id) - zones.begin()));
    };
    for (const FixedFareEdit& edit : fixedFares) {
        const FixedFare fixed{zoneWithId(edit.one), zoneWithId(edit.other), edit.fare};
        if (zoning.zones.contains(fixed.one) && zoning.zones.contains(fixed.other)) {
            zoning.fixedFares.push_back(fixed);
        }
    }
    return zoning;
}

std::vector<Problem> findFareProblems(const Zoning& zoning, const Project& project, const Settings& settings)
{
    std::vector<Problem> problems;
    for (const ZoneId zone : zoning.zones.ids()) {
        if (std::ranges::find(zoning.places, zone) == zoning.places.end()) {
            problems.push_back(
                {.code = "empty-zone",
                 .pos = atHeight(ringBox(project.zones.at(zone.index()).outline).centre(), 0),
                 .message = fmt::format("The fare zone {} has no door in it, so it changes no fare.",
                                        zoning.zones[zone].name),
                 .fix = "Draw the zone round the doors, and not only round their stops."});
        }
    }
    for (const WrittenClass& own : settings.fare.classes) {
        if (!typeNamed(vehicleTypes(settings), own.name)) {
            problems.push_back(
                {.code = "fare-class",
                 .message =
                     fmt::format("There is a tariff for \"{}\", but no vehicle type of that name.", own.name),
                 .fix = "Add the type to vehicles.types, or take it out of fare.classes."});
        }
    }
    return problems;
}

} // namespace kerbside
