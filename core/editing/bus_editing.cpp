#include "core/editing/bus_editing.h"

#include "core/base/input_error.h"
#include "core/editing/stop_editing.h"
#include "core/project/edit_checks.h"
#include "core/project/edit_list.h"
#include "core/project/vehicle_types.h"

#include <algorithm>

namespace kerbside {

std::string addBusRoute(Project& project, const Bake& bake)
{
    std::vector<BusRouteEdit>& all = project.busRoutes;
    const auto isUsed = [&all](const std::string& text, std::string BusRouteEdit::*member) {
        return std::ranges::find(all, text, member) != all.end();
    };
    int number = 1;
    while (isUsed(std::to_string(number), &BusRouteEdit::name)) {
        ++number;
    }
    const std::string name = std::to_string(number);
    const std::string id =
        freshId("route", name, {}, [&](const std::string& text) { return isUsed(text, &BusRouteEdit::id); });
    all.push_back({id, name, typeNamed(vehicleTypes(bake.settings), "bus") ? "bus" : "cab", 1});
    return id;
}

const BusRouteEdit& busRouteWithId(const Project& project, const std::string& id)
{
    const auto found = std::ranges::find(project.busRoutes, id, &BusRouteEdit::id);
    if (found == project.busRoutes.end()) {
        throw InputError("that bus route is no longer in the project");
    }
    return *found;
}

void changeBusRoute(Project& project, BusRouteEdit route)
{
    checkBusRoute(route);
    const std::ptrdiff_t index = &busRouteWithId(project, route.id) - project.busRoutes.data();
    project.busRoutes[static_cast<std::size_t>(index)] = std::move(route);
}

void deleteBusRoute(Project& project, const std::string& id)
{
    std::erase_if(project.busRoutes, [&id](const BusRouteEdit& route) { return route.id == id; });
}

const BusStop* busStopBeside(const Level& level, const Stop& kerb)
{
    constexpr double besideM = 12;
    const auto awayM = [&kerb](const BusStop& stop) { return planDistance(stop.pos, kerb.kerb); };
    const auto nearest = std::ranges::min_element(level.busStops, {}, awayM);
    return nearest != level.busStops.end() && awayM(*nearest) < besideM ? &*nearest : nullptr;
}

BusCallEdit busCallAt(const Bake& bake, const Stop& kerb)
{
    const BusStop* own = busStopBeside(*bake.level, kerb);
    const std::string& street = bake.level->roads[bake.graph->edges[kerb.lanePoint.edge].road].name;
    const std::string& name = own != nullptr && !own->name.empty() ? own->name : street;
    return {name.empty() ? "Unnamed stop" : name, servedKerb(bake, kerb.lanePoint, sideOf(kerb))};
}

} // namespace kerbside
