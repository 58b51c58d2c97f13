#include "importers/osm/osm.h"

#include "core/base/input_error.h"
#include "core/base/text.h"
#include "importers/common/account.h"
#include "importers/common/projection.h"
#include "importers/osm/heights.h"
#include "importers/osm/osm_file.h"
#include "importers/osm/places.h"
#include "importers/osm/restrictions.h"
#include "importers/osm/road_tags.h"
#include "importers/osm/roads.h"
#include "importers/osm/scenery.h"
#include "importers/osm/street_tags.h"

#include <fmt/core.h>

namespace kerbside::osm {
namespace {

/// A map of addresses alone is centred on all that it has.
GeoOrigin originOf(const Data& data, const std::vector<const Way*>& roads)
{
    std::vector<Vec2> degrees;
    for (const Way* way : roads) {
        for (const ObjectId id : way->nodes) {
            if (const Node* node = withId(data.nodes, id)) {
                degrees.push_back(node->degrees);
            }
        }
    }
    if (roads.empty()) {
        std::ranges::transform(data.nodes, std::back_inserter(degrees), &Node::degrees);
    }
    return centreOf(degrees);
}

/// A boundary's driving_side holds for a country, unless the map has the boundaries of two that differ.
std::optional<Side> sideOfBoundaries(const Data& data)
{
    const auto anySays = [&data](std::string_view side) {
        return std::ranges::any_of(data.relations, [side](const Relation& relation) {
            return relation.tags["driving_side"] == side;
        });
    };
    const bool left = anySays("left");
    return left == anySays("right") ? std::nullopt : std::optional(left ? Side::Left : Side::Right);
}

void readDrivingSide(const Data& data, const std::vector<const Way*>& roads, Level& level)
{
    std::vector<const Tags*> tags;
    tags.reserve(roads.size());
    for (const Way* way : roads) {
        tags.push_back(&way->tags);
    }
    const std::optional<Side> ofRoads = taggedDrivingSide(tags);
    const std::optional<Side> ofBoundaries = sideOfBoundaries(data);
    if (ofRoads || ofBoundaries) {
        const bool left = ofRoads == Side::Left || ofBoundaries == Side::Left;
        level.settings["rules.driveOn"] = sideName(left ? Side::Left : Side::Right);
    }
    for (const Way* way : roads) {
        if (way->tags.has("driving_side") && !ofRoads) {
            skip(level, "driving_side tag", "a town has one driving side for all its roads",
                 objectName('w', way->id));
        }
    }
}

void reportDownloadErrors(const Data& data, Level& level)
{
    for (const auto& [file, error] : data.downloadErrors) {
        report(level, Severity::Warning, "incomplete-download",
               fmt::format(
                   "{} is an incomplete download, so roads and addresses may be missing. The server said: {}",
                   file, error),
               "Download it again, with a longer timeout or a smaller area.");
    }
}

} // namespace

Level readLevel(std::span<const Source> sources, const Progress& progress)
{
    const Data data = readData(sources, progress);
    Level level;
    level.source = data.name;
    level.credit = credit;
    reportDownloadErrors(data, level);

    progress.report("Reading roads", 0.6);
    const std::vector<const Way*> ways = drivableWays(data, level);
    level.origin = originOf(data, ways);
    const Map map{data, Projection(*level.origin)};
    const Network network = addRoads(map, ways, level, progress);
    // An incomplete download explains itself, once the level is refused for having no roads.
    if (level.roads.empty() && data.downloadErrors.empty() && ways.size() + data.deletedRoads.size() > 0) {
        throw InputError(
            data.name, "",
            fmt::format("its roads have no nodes: the file has {} but not the points along them; "
                        "export the area again with complete ways",
                        counted(ways.size() + data.deletedRoads.size(), "road")));
    }
    addTurnRules(data, network, level, progress);
    readDrivingSide(data, ways, level);

    progress.report("Reading addresses", 0.8);
    addPlaces(map, level, progress);
    addBusStops(map, level);
    setHeights(network.layers, level, progress);

    progress.report("Reading buildings", 0.9);
    addScenery(map, network.levels, level, progress);
    return level;
}

} // namespace kerbside::osm
