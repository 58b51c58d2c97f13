// The methods that read, add and remove vehicles.
#include "packaging/godot/extension/methods.h"

namespace kerbside::godot {

namespace {

std::optional<KbVehicle> find(FleetNode& node, std::int32_t index)
{
    KbVehicle found{};
    const KbFleet* fleet = node.fleet();
    return fleet != nullptr && kb_fleet_vehicle(fleet, index, &found) ? std::optional(found) : std::nullopt;
}

std::vector<std::int32_t> indices(FleetNode& node)
{
    std::vector<std::int32_t> result;
    const std::int32_t slots = node.fleet() != nullptr ? kb_fleet_vehicle_slots(node.fleet()) : 0;
    for (std::int32_t i = 0; i < slots; ++i) {
        if (find(node, i)) {
            result.push_back(i);
        }
    }
    return result;
}

std::int32_t vehicleCount(FleetNode& node)
{
    return static_cast<std::int32_t>(indices(node).size());
}

Ints vehicles(FleetNode& node)
{
    const Name append("append");
    Ints result;
    for (const std::int32_t index : indices(node)) {
        result.call(append, index);
    }
    return result;
}

Transform vehicleTransform(FleetNode& node, std::int32_t index)
{
    const std::optional<KbVehicle> found = find(node, index);
    return found ? node.placement() * poseOf(*found) : Transform();
}

Dictionary vehicle(FleetNode& node, std::int32_t index)
{
    const std::optional<KbVehicle> found = find(node, index);
    if (!found) {
        return {};
    }
    return dictionary({{"name", found->name},
                       {"role", static_cast<std::int32_t>(found->role)},
                       {"type", found->type},
                       {"state", static_cast<std::int32_t>(found->state)},
                       {"ride", found->ride},
                       {"speed_mps", found->speed_mps},
                       {"rolled_m", found->rolled_m},
                       {"left_wheel_rad", found->left_wheel_rad},
                       {"right_wheel_rad", found->right_wheel_rad},
                       {"brake_lights", found->brake_lights},
                       {"reversing", found->reversing},
                       {"left_indicator", found->left_indicator},
                       {"right_indicator", found->right_indicator},
                       {"bus_route", found->bus_route}});
}

Node3D vehicleNode(FleetNode& node, std::int32_t index)
{
    return {node.carOf(index)};
}

Points vehicleRoute(FleetNode& node, std::int32_t index)
{
    const KbFleet* fleet = node.fleet();
    return globalLine(node, [&](KbVec3* points, std::size_t capacity) {
        return fleet != nullptr ? kb_fleet_vehicle_route(fleet, index, points, capacity) : 0;
    });
}

std::int32_t add(FleetNode& node, std::int32_t role, const KbVec3* spot)
{
    if (node.fleet() == nullptr || role < KB_ROLE_CAB || role > KB_ROLE_CAR) {
        return KB_NONE;
    }
    return kb_fleet_add_vehicle(node.fleet(), static_cast<KbRole>(role), spot);
}

std::int32_t addVehicle(FleetNode& node, std::int32_t role)
{
    return add(node, role, nullptr);
}

std::int32_t addVehicleNear(FleetNode& node, Vector3 position, std::int32_t role)
{
    const KbVec3 spot = inTown(node, position);
    return add(node, role, &spot);
}

bool removeVehicle(FleetNode& node, std::int32_t index)
{
    return node.fleet() != nullptr && kb_fleet_remove_vehicle(node.fleet(), index);
}

} // namespace

void bindVehicles(ClassBinding& binding)
{
    binding.constant("Role", "ROLE_CAB", KB_ROLE_CAB, "Carries passengers from door to door.");
    binding.constant("Role", "ROLE_BUS", KB_ROLE_BUS, "Calls at the stops of its route in turn.");
    binding.constant("Role", "ROLE_PATROL", KB_ROLE_PATROL, "Tours the through roads.");
    binding.constant("Role", "ROLE_CAR", KB_ROLE_CAR, "Other traffic, which is not the firm's.");
    binding.constant("VehicleState", "VEHICLE_IDLE", KB_VEHICLE_IDLE, "It has no ride.");
    binding.constant("VehicleState", "VEHICLE_TO_PICKUP", KB_VEHICLE_TO_PICKUP,
                     "It is fetching a passenger.");
    binding.constant("VehicleState", "VEHICLE_WAITING", KB_VEHICLE_WAITING, "It is parked at the pickup.");
    binding.constant("VehicleState", "VEHICLE_RIDING", KB_VEHICLE_RIDING, "It is carrying a passenger.");
    binding.constant("VehicleState", "VEHICLE_ARRIVED", KB_VEHICLE_ARRIVED,
                     "It is parked at the destination.");

    const std::int32_t cab = KB_ROLE_CAB;
    binding.method(
        "get_vehicle_count", vehicleCount, {},
        "How many vehicles there are. They are numbered from 0, but [method remove_vehicle] leaves a "
        "gap, and so does a car that drives off the map: with either, use [method get_vehicles].");
    binding.method("get_vehicles", vehicles, {}, "The index of every vehicle.");
    binding.method("get_vehicle_transform", vehicleTransform, {"vehicle"},
                   "The global transform of the body's centre at road level, facing -Z.");
    binding.method("get_vehicle", vehicle, {"vehicle"},
                   "Gives [code]name[/code], [code]role[/code] (a [enum Role]), [code]type[/code], "
                   "[code]state[/code] (a [enum VehicleState]), [code]ride[/code], [code]speed_mps[/code], "
                   "[code]rolled_m[/code], [code]left_wheel_rad[/code], [code]right_wheel_rad[/code], "
                   "[code]brake_lights[/code], [code]reversing[/code], [code]left_indicator[/code], "
                   "[code]right_indicator[/code] and [code]bus_route[/code].");
    binding.method("get_vehicle_node", vehicleNode, {"vehicle"},
                   "The vehicle's instance of [member vehicle_scene], or null.");
    binding.method("get_vehicle_route", vehicleRoute, {"vehicle"},
                   "The line that the vehicle means to drive from where it is, for a map.");
    binding.method(
        "add_vehicle", addVehicle, {"role"},
        "Adds a vehicle of a [enum Role] on any free spot. Gives its index, or -1 if there is no room.",
        {cab});
    binding.method("add_vehicle_near", addVehicleNear, {"position", "role"},
                   "Like [method add_vehicle], on the free spot of lane that is nearest a position.", {cab});
    binding.method("remove_vehicle", removeVehicle, {"vehicle"},
                   "A passenger that it was fetching gets another cab. The ride of one that is aboard is "
                   "cancelled, at no charge.");
    binding.signal("vehicle_spawned", {{"vehicle", Type::Int}, {"node", Type::Object, "Node3D"}},
                   "A vehicle has been given its node. This is the time to paint it.");
}

} // namespace kerbside::godot
