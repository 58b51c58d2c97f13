// What OpenStreetMap's tags say about lane arrows, junction control and bus stops.
#pragma once

#include "core/level/level.h"
#include "importers/osm/map.h"

namespace kerbside::osm {

/// The control that a node of a highway stands for, if any.
std::optional<Control> controlAt(const Tags& node);

/// Adds the arrows of turn:lanes, for a way whose roads run from `first` to `last`. `reversed` says that
/// those run against the way's nodes.
void addLaneArrows(const Tags& way, bool reversed, const Road& first, const Road& last,
                   const std::string& label, Level& level);

void addBusStops(const Map& map, Level& level);

} // namespace kerbside::osm
