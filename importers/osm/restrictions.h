// Turns OpenStreetMap's restriction relations into turn rules.
#pragma once

#include "importers/osm/roads.h"

namespace kerbside::osm {

void addTurnRules(const Data& data, const Network& network, Level& level, const Progress& progress);

} // namespace kerbside::osm
