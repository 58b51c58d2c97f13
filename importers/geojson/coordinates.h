// Moves a GeoJSON file's positions from its coordinate system into the internal frame.
#pragma once

#include "importers/common/context.h"
#include "importers/common/space.h"
#include "importers/geojson/features.h"

namespace kerbside::geojson {

/// Returns the space that widths are in. A point or a polygon that lies too far from the roads to be laid
/// flat with them, such as a mask over the rest of the world, is removed and accounted for in `level`.
Space toMetres(std::vector<Feature>& features, const Json& root, const Context& context, Level& level,
               const Progress& progress);

} // namespace kerbside::geojson
