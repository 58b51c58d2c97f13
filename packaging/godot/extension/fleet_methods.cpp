// The inspector's properties, and the methods that act on the whole fleet.
#include "packaging/godot/extension/methods.h"

namespace kerbside::godot {

namespace {

/// `changed` is the member of FleetNode that acts on a new value, if any must.
template <auto member, auto changed = nullptr>
void setting(ClassBinding& binding, const char* name, Hint hint, const char* help)
{
    using Value = std::decay_t<decltype(std::declval<FleetSettings>().*member)>;
    const auto get = [](FleetNode& node) { return node.settings.*member; };
    const auto set = [](FleetNode& node, const Value& value) {
        Value& kept = node.settings.*member;
        if constexpr (std::is_same_v<Value, PackedScene>) {
            if (kept.object() == value.object()) {
                return;
            }
        } else if constexpr (!std::is_same_v<Value, Dictionary>) {
            if (kept == value) {
                return;
            }
        }
        kept = value;
        if constexpr (!std::is_null_pointer_v<decltype(changed)>) {
            (node.*changed)();
        }
    };
    binding.property<Value>(name, get, set, hint, help);
}

bool isRunning(FleetNode& node)
{
    return node.fleet() != nullptr;
}

std::string lastError(FleetNode& node)
{
    node.town();
    return node.error();
}

double timeS(FleetNode& node)
{
    const KbFleet* fleet = node.fleet();
    return fleet != nullptr ? kb_fleet_time_s(fleet) : 0;
}

bool restart(FleetNode& node)
{
    return node.restart();
}

void advance(FleetNode& node, double seconds)
{
    node.advance(seconds);
}

Bytes saveState(FleetNode& node)
{
    return Bytes(Variant::ofBytes(node.save()));
}

bool restoreState(FleetNode& node, const Bytes& state)
{
    return node.restore(state.toBytes());
}

} // namespace

void bindProperties(ClassBinding& binding)
{
    setting<&FleetSettings::townPath, &FleetNode::restartSoon>(
        binding, "town_path", {Hint::File, "*.kerbtown"},
        "The town that Kerbside exported. Changing it restarts the fleet.");
    setting<&FleetSettings::cabs, &FleetNode::restartSoon>(
        binding, "cabs", {Hint::Range, "0,500,1,or_greater"},
        "How many cabs start. The Kerbside project's buses, patrol cars and other cars come after them. "
        "Changing it "
        "restarts the fleet, which [method add_vehicle] does not.");
    setting<&FleetSettings::randomSeed, &FleetNode::restartSoon>(
        binding, "random_seed", {},
        "The same town, seed and calls give the same run, here and in Kerbside. Changing it restarts the "
        "fleet.");
    setting<&FleetSettings::townPassengers, &FleetNode::restartSoon>(
        binding, "town_passengers", {},
        "Whether the town's own passengers hail cabs. Without them, cabs carry only the rides that the game "
        "books. Changing it restarts the fleet.");
    setting<&FleetSettings::timeScale>(
        binding, "time_scale", {Hint::Range, "0,20,0.05,or_greater"},
        "The fleet's seconds in one second of the game. At 0, only [method advance] moves the fleet.");
    setting<&FleetSettings::obstacleGroup>(binding, "obstacle_group", {},
                                           "Vehicles keep clear of the collision shapes of the physics "
                                           "bodies and areas in this group, for as long "
                                           "as they are in it.");

    setting<&FleetSettings::trafficRadius>(
        binding, "traffic_radius", {Hint::Range, "0,1000,10,or_greater"},
        "Keeps the Kerbside project's other cars within this distance of the current camera. None appears or "
        "vanishes in its view. At 0, they drive all over the town.");
}

void bindLook(ClassBinding& binding)
{
    binding.group("Vehicles");
    setting<&FleetSettings::spawnVehicles>(
        binding, "spawn_vehicles", {},
        "Whether each vehicle gets a child node. Turn it off to draw the vehicles yourself.");
    setting<&FleetSettings::vehicleScene, &FleetNode::changeCars>(
        binding, "vehicle_scene", {Hint::Resource, "PackedScene"},
        "The scene of one vehicle: a [Node3D] that faces -Z, with its origin on the road under the body's "
        "centre. Without one, the add-on's own car is used.\n"
        "Nodes whose names start with [code]WheelFrontLeft[/code] or [code]WheelFrontRight[/code] steer and "
        "roll, and with [code]WheelRear[/code] roll. Those that start with [code]BrakeLight[/code], "
        "[code]ReverseLight[/code], [code]IndicatorLeft[/code], [code]IndicatorRight[/code] or "
        "[code]ForHire[/code] are visible only while that light is on.");

    setting<&FleetSettings::typeScenes, &FleetNode::changeCars>(
        binding, "type_scenes", {Hint::Entries, "String;PackedScene"},
        "Scenes by the name of a vehicle type, such as [code]van[/code] or [code]bus[/code], in place of "
        "[member vehicle_scene]. Other cars that are the size of a cab go by [code]car[/code].");

    binding.group("Debugging");
    setting<&FleetSettings::debugLanes, &FleetNode::redrawLanes>(
        binding, "debug_lanes", {},
        "Draws the town, in the editor too: lanes in blue, stops in yellow, closed roads in red, and lanes "
        "that "
        "cabs cannot use in grey.");
    setting<&FleetSettings::logPath, &FleetNode::restartLog>(
        binding, "log_path", {Hint::Placeholder, "user://fleet.log"},
        "Where to write a log for [code]kerbside-cli review[/code]. Each new or restored fleet replaces the "
        "file.");
    setting<&FleetSettings::reloadOnChange>(binding, "reload_on_change", {},
                                            "Restarts the fleet when the town's file changes, so that "
                                            "Kerbside's Export on save reaches a running "
                                            "game.");
}

void bindFleet(ClassBinding& binding)
{
    binding.method(
        "is_running", isRunning, {},
        "Whether there is a fleet. If not, [method get_error] says why, and the other methods give "
        "empty results.");
    binding.method("get_error", lastError, {},
                   "The message of the last [signal failed]. It is empty again once a fleet has started.");
    binding.method("get_time", timeS, {}, "The fleet's clock, in seconds.");
    binding.method("restart", restart, {},
                   "Reads the town again and starts a new fleet. Booked rides are cancelled; obstacles and "
                   "closed roads stay. If it fails, the old fleet goes on.");
    binding.method(
        "advance", advance, {"seconds"},
        "Moves the fleet on at once, emitting its signals on the way. The node calls this itself in "
        "each physics frame.");
    binding.method("save_state", saveState, {},
                   "The whole fleet, with its rides, obstacles and closed roads, for a saved game.");
    binding.method("restore_state", restoreState, {"state"},
                   "Goes on exactly as the fleet would have after [method save_state]. Fails, and changes "
                   "nothing, if the bytes are damaged or the town or the add-on has changed since.");
    binding.signal("fleet_started", {},
                   "A new or restored fleet is running. If the town has changed, so have the indices of its "
                   "places, roads and lanes.");
    binding.signal("failed", {{"message", Type::String}},
                   "The town, a saved state or the log could not be used. A fleet that was running goes on.");
}

} // namespace kerbside::godot
