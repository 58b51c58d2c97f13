#include "importers/osm/osm.h"

#include "core/base/input_error.h"
#include "core/base/text.h"
#include "importers/common/account.h"
#include "importers/common/projection.h"
#include "importers/common/words.h"
#include "importers/osm/heights.h"
#include "importers/osm/places.h"
#include "importers/osm/restrictions.h"
#include "importers/osm/road_tags.h"
#include "importers/osm/roads.h"

#include <fmt/core.h>

#include <map>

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

/// ISO 3166 codes, with the "UK" that mappers also write.
bool drivesOnTheLeft(std::string_view country)
{
    constexpr std::string_view codes =
        "AG AI AU BB BD BM BN BS BT BW CC CK CX CY DM FJ FK GB GD GG GY HK ID IE IM IN JE JM JP KE KI KN KY "
        "LC LK LS MO MS MT MU MV MW MY MZ NA NF NP NR NU NZ PG PK PN SB SC SG SH SR SZ TC TH TK TL TO TT TV "
        "TZ UG UK VC VG VI WS ZA ZM ZW";
    return codes.find(country) != std::string_view::npos;
}

/// The country that most addresses and speed zones name, or nothing.
std::string_view likelyCountry(const Data& data)
{
    std::map<std::string_view, int> votes;
    const auto vote = [&votes](const Tags& tags) {
        for (const std::string_view key : {"addr:country", "maxspeed:type", "source:maxspeed"}) {
            const std::string_view code = tags[key].substr(0, tags[key].find(':'));
            if (code.size() == 2 && code[0] >= 'A' && code[0] <= 'Z') {
                ++votes[code];
            }
        }
        if (tags.has("tiger:cfcc")) {
            ++votes["US"];
        }
    };
    std::ranges::for_each(data.taggedNodes, vote, &TaggedNode::tags);
    std::ranges::for_each(data.ways, vote, &Way::tags);
    const auto most = std::ranges::max_element(votes, {}, [](const auto& entry) { return entry.second; });
    return most == votes.end() ? std::string_view() : most->first;
}

/// A boundary's driving_side holds for a country. On a few roads it marks an exception to the country's rule.
void readDrivingSide(const Data& data, const std::vector<const Way*>& roads, Level& level)
{
    for (const std::string_view side : {"left", "right"}) {
        const auto says = [side](const Tags& tags) { return tags["driving_side"] == side; };
        const auto roadsSaying = static_cast<std::size_t>(std::ranges::count_if(roads, says, &Way::tags));
        if (2 * roadsSaying > roads.size() || std::ranges::any_of(data.relations, says, &Relation::tags)) {
            level.settings["rules.driveOn"] = side;
            return;
        }
    }
    const std::string_view country = likelyCountry(data);
    if (!country.empty() && !drivesOnTheLeft(country)) {
        report(level, Severity::Note, "driving-side",
               fmt::format("The map does not state its driving side, but its tags name a country ({}) that "
                           "drives on the right",
                           country),
               "Set rules.driveOn to right, if you have not.");
    }
}

} // namespace

Level readLevel(std::span<const Source> sources, const Progress& progress)
{
    const Data data = readData(sources, progress);
    Level level;
    level.source = data.name;
    level.credit = credit;

    progress.report("Reading roads", 0.6);
    const std::vector<const Way*> ways = drivableWays(data, level);
    level.origin = originOf(data, ways);
    const Map map{data, Projection(*level.origin)};
    const Network network = addRoads(map, ways, level);
    if (level.roads.empty() && ways.size() + data.deletedRoads.size() > 0) {
        throw InputError(
            data.name, "",
            fmt::format("its roads have no nodes: the file has {} but not the points along them; "
                        "export the area again with complete ways",
                        counted(ways.size() + data.deletedRoads.size(), "road")));
    }
    addTurnRules(data, network, level);
    setHeights(network.layers, level.roads);
    readDrivingSide(data, ways, level);

    progress.report("Reading addresses", 0.8);
    addPlaces(map, level, progress);
    return level;
}

} // namespace kerbside::osm
