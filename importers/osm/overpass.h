// The elements that the Overpass API adds to OpenStreetMap's XML, which libosmium refuses or passes over.
#pragma once

#include "importers/osm/osm_data.h"

#include <optional>

namespace kerbside::osm {

struct OverpassExtras {
    /// The file with those elements blanked out. Absent where it has none that libosmium refuses.
    std::optional<std::string> plainXml;
    std::vector<Centre> centres;
    /// The server's message, where it gave up before the end of the query.
    std::string error;
};

OverpassExtras readOverpassExtras(std::string_view xml, const Progress& progress);

/// Overwrites text with spaces, so that lines and columns stay where they were.
void blank(std::string& xml, std::size_t first, std::size_t size);

} // namespace kerbside::osm
