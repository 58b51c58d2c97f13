// Reads the lanes of an OpenDRIVE road, and decides which of them a cab may use.
#pragma once

#include "importers/opendrive/elements.h"

namespace kerbside::opendrive {

/// Fills in the street's lane offset, sections and lane changes from its <road> element.
void readLanes(Xml road, Elements& elements, Street& street);

} // namespace kerbside::opendrive
