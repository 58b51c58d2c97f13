// What a designer does to bus routes. Each function changes a project, and takes ids from a bake of the same
// level. Those that can be given a bad value throw InputError and change nothing.
#pragma once

#include "core/bake.h"

namespace kerbside {

/// A route with one bus and no stops yet. Gives its id.
std::string addBusRoute(Project& project, const Bake& bake);
/// Throws InputError where there is none.
const BusRouteEdit& busRouteWithId(const Project& project, const std::string& id);
/// Takes the place of the route with the same id.
void changeBusRoute(Project& project, BusRouteEdit route);
void deleteBusRoute(Project& project, const std::string& id);

/// The level's own bus stop beside a kerb. Null where there is none.
const BusStop* busStopBeside(const Level& level, const Stop& kerb);

/// A stop on the served network. It takes the name of the level's bus stop there, or else of its street.
BusCallEdit busCallAt(const Bake& bake, const Stop& kerb);

} // namespace kerbside
