// Reads OpenStreetMap files of either format into one set of objects.
#pragma once

#include "importers/osm/osm_data.h"

#include <limits>

namespace kerbside::osm {

/// Neighbouring extracts share objects, so all the files are read into one set.
Data readData(std::span<const Source> sources, const Progress& progress);

/// Overpass can write positions in a way itself, without their nodes' ids. A reader gives each such point
/// this id, both in its way and in the list of nodes.
constexpr ObjectId unnamedPoint = std::numeric_limits<ObjectId>::max();

/// These give the parts of one file in order, with the file's own ids and unsorted.
std::vector<Data> readXml(const Source& source, const Progress& progress);
std::vector<Data> readPbf(const Source& source, const Progress& progress);

/// Throws if a file with this many objects is over the limit.
void limitObjects(const Source& source, std::size_t count);
/// For a file that lists changes, or several versions of each object.
[[noreturn]] void refuseHistory(const Source& source);

} // namespace kerbside::osm
