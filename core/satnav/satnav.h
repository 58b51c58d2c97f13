// The player's own map: a second graph, undirected and deliberately quirky, which no cab or fare reads.
#pragma once

#include "core/graph/graph.h"
#include "core/level/level.h"
#include "core/project/settings.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace kerbside {

/// Its own kind of index, so that a link cannot be handed to a cab as an edge.
using LinkId = Id<struct LinkTag>;

/// A street between two junctions, usable both ways whatever its rules.
struct SatnavLink {
    JunctionId a;
    JunctionId b;
    RoadId road;
    /// From `a` to `b`.
    std::vector<CentrePoint> centre;
    /// Millimetres, times its class's weight and its road's noise.
    std::int64_t cost = 0;

    double lengthM() const { return centre.back().alongM; }
};

struct Satnav {
    Table<LinkId, SatnavLink> links;
    Table<JunctionId, std::vector<LinkId>> linksAt;
};

struct SatnavRoute {
    std::vector<Vec3> path;
    double lengthM = 0;
};

/// A road's noise comes from its id and the seed, so adding a street changes no other's.
Satnav buildSatnav(const Level& level, const Graph& graph, const SatnavSettings& settings);

/// The cheapest way between the spots on its links nearest two points.
std::optional<SatnavRoute> satnavRoute(const Satnav& satnav, Vec3 from, Vec3 to);

} // namespace kerbside
