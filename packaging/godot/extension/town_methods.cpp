// The methods that describe the town: its places, roads and lanes.
#include "packaging/godot/extension/methods.h"

namespace kerbside::godot {

namespace {

KbTownInfo infoOf(FleetNode& node)
{
    const KbTown* town = node.town();
    return town != nullptr ? kb_town_info(town) : KbTownInfo{};
}

Dictionary townInfo(FleetNode& node)
{
    if (node.town() == nullptr) {
        return {};
    }
    const KbTownInfo info = infoOf(node);
    Array types;
    KbVehicleType type{};
    for (std::int32_t i = 0; kb_town_vehicle_type(node.town(), i, &type); ++i) {
        types.call("append", dictionary({{"name", type.name},
                                         {"length", type.length},
                                         {"width", type.width},
                                         {"wheelbase", type.wheelbase},
                                         {"has_tariff", type.has_tariff}}));
    }
    return dictionary({{"graph_hash", info.graph_hash},
                       {"credit", info.credit},
                       {"currency", info.currency},
                       {"currency_decimals", info.currency_decimals},
                       {"wallet", info.wallet},
                       {"step_s", info.step_s},
                       {"drives_on_left", info.drives_on_left},
                       {"vehicle_types", types}});
}

template <std::int32_t KbTownInfo::*count>
std::int32_t countOf(FleetNode& node)
{
    return infoOf(node).*count;
}

Dictionary place(FleetNode& node, std::int32_t index)
{
    KbPlace found{};
    if (node.town() == nullptr || !kb_town_place(node.town(), index, &found)) {
        return {};
    }
    const Transform placement = node.placement();
    Dictionary result = dictionary({{"id", found.id},
                                    {"address", found.address},
                                    {"name", found.name},
                                    {"door", placement * fromRuntime(found.door)},
                                    {"landmark", found.landmark},
                                    {"served", found.served}});
    if (found.served) {
        result.set("stop", placement * fromRuntime(found.stop));
        result.set("stop_forward", placement.turn(fromRuntime(found.stop_forward)).unit());
        result.set("kerb", placement * fromRuntime(found.kerb));
    }
    return result;
}

std::int32_t findPlace(FleetNode& node, const std::string& text)
{
    return node.town() != nullptr ? kb_town_find_place(node.town(), text.c_str()) : KB_NONE;
}

std::int32_t nearestPlace(FleetNode& node, Vector3 position)
{
    return node.town() != nullptr ? kb_town_nearest_place(node.town(), inTown(node, position)) : KB_NONE;
}

Array destinations(FleetNode& node)
{
    Array result;
    KbDestination found{};
    for (std::int32_t i = 0; node.town() != nullptr && kb_town_destination(node.town(), i, &found); ++i) {
        result.call("append", dictionary({{"name", found.name}, {"place", found.place}}));
    }
    return result;
}

Array busRoutes(FleetNode& node)
{
    Array result;
    KbBusRoute found{};
    for (std::int32_t route = 0; node.town() != nullptr && kb_town_bus_route(node.town(), route, &found);
         ++route) {
        Points stops;
        KbVec3 kerb{};
        for (std::int32_t stop = 0; kb_town_bus_stop(node.town(), route, stop, &kerb); ++stop) {
            stops.call("append", node.placement() * fromRuntime(kerb));
        }
        result.call("append",
                    dictionary({{"name", found.name}, {"type", found.vehicle_type}, {"stops", stops}}));
    }
    return result;
}

Dictionary road(FleetNode& node, std::int32_t index)
{
    KbRoad found{};
    if (node.town() == nullptr || !kb_town_road(node.town(), index, &found)) {
        return {};
    }
    return dictionary({{"id", found.id}, {"name", found.name}});
}

std::int32_t nearestRoad(FleetNode& node, Vector3 position)
{
    return node.town() != nullptr ? kb_town_nearest_road(node.town(), inTown(node, position)) : KB_NONE;
}

Dictionary lane(FleetNode& node, std::int32_t index)
{
    KbLane found{};
    if (node.town() == nullptr || !kb_town_lane(node.town(), index, &found)) {
        return {};
    }
    const Transform placement = node.placement();
    const double scale = placement.xAxis().length();
    const Name append("append");
    Points points;
    Floats widths;
    Floats toKerb;
    Floats speeds;
    KbLanePoint point{};
    for (std::size_t i = 0; kb_town_lane_point(node.town(), index, i, &point); ++i) {
        points.call(append, placement * fromRuntime(point.position));
        widths.call(append, point.road_width * scale);
        toKerb.call(append, point.to_kerb * scale);
        speeds.call(append, point.speed_mps);
    }
    return dictionary({{"road", found.road},
                       {"is_turn", found.is_turn},
                       {"served", found.served},
                       {"number", found.number},
                       {"two_way", found.two_way},
                       {"points", points},
                       {"road_widths", widths},
                       {"to_kerb", toKerb},
                       {"speeds_mps", speeds}});
}

} // namespace

void bindTown(ClassBinding& binding)
{
    binding.method(
        "get_town_info", townInfo, {},
        "Gives [code]graph_hash[/code], [code]credit[/code] (to show, where the map's licence asks), "
        "[code]currency[/code], [code]currency_decimals[/code], [code]wallet[/code] (a player's starting "
        "cash), [code]step_s[/code], "
        "[code]drives_on_left[/code] and [code]vehicle_types[/code], each with its [code]name[/code], "
        "[code]length[/code], [code]width[/code], [code]wheelbase[/code] and [code]has_tariff[/code].");
    binding.method("get_place_count", countOf<&KbTownInfo::places>, {}, "How many doors the town has.");
    binding.method(
        "get_place", place, {"place"},
        "Gives [code]id[/code], [code]address[/code], [code]name[/code], [code]door[/code], "
        "[code]landmark[/code] and [code]served[/code]. A served place also has [code]stop[/code] and "
        "[code]stop_forward[/code], where a cab parks, and [code]kerb[/code], where its passenger "
        "waits.");
    binding.method("find_place", findPlace, {"text"}, "The place with this id, name or address, or -1.");
    binding.method("get_nearest_place", nearestPlace, {"position"},
                   "The served place whose stop is nearest, or -1.");
    binding.method("get_destinations", destinations, {},
                   "The list that a player chooses from. Each entry has a [code]name[/code] and a "
                   "[code]place[/code].");
    binding.method(
        "get_bus_routes", busRoutes, {},
        "Each has a [code]name[/code], a vehicle [code]type[/code], and its [code]stops[/code] on the kerb.");
    binding.method("get_road_count", countOf<&KbTownInfo::roads>, {}, "How many roads the town has.");
    binding.method("get_road", road, {"road"}, "Gives [code]id[/code] and [code]name[/code].");
    binding.method("get_nearest_road", nearestRoad, {"position"},
                   "The road whose lane passes nearest, or -1.");
    binding.method("get_lane_count", countOf<&KbTownInfo::lanes>, {},
                   "How many lanes the town has, counting the turns through junctions.");
    binding.method(
        "get_lane", lane, {"lane"},
        "Gives [code]road[/code], [code]is_turn[/code], [code]served[/code], [code]number[/code] (from 0 at "
        "the kerb), "
        "[code]two_way[/code] and [code]points[/code]. "
        "[code]road_widths[/code], [code]to_kerb[/code] and [code]speeds_mps[/code] have a number for "
        "each point.");
}

} // namespace kerbside::godot
