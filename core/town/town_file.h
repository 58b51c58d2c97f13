// Writes a bake as the bytes of a `*.kerbtown` file, which are all that the runtime knows of it.
#pragma once

#include "core/trips/destinations.h"

#include <memory>
#include <string>

namespace kerbside {

namespace runtime {
struct Town;
}

/// Throws InputError where `fleet.buses` asks for buses, and their route is bad.
void requireListedRoute(const Bake& bake);

/// The same bake always gives the same bytes. Throws as `requireListedRoute` does.
std::string townFile(const Bake& bake, const std::vector<Destination>& destinations,
                     const Progress& progress = {});

/// Those bytes, loaded as a game loads them. A bus route that is bad is left out.
std::shared_ptr<const runtime::Town> runtimeTownOf(const Bake& bake, const Progress& progress = {});

} // namespace kerbside
