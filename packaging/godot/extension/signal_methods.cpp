// The methods that give the traffic lights: where their heads stand, and what they show.
#include "packaging/godot/extension/methods.h"

namespace kerbside::godot {

namespace {

std::int32_t headCount(FleetNode& node)
{
    return node.town() != nullptr ? kb_town_info(node.town()).signal_heads : 0;
}

Dictionary head(FleetNode& node, std::int32_t index)
{
    KbSignalHead found{};
    if (node.town() == nullptr || !kb_town_signal_head(node.town(), index, &found)) {
        return {};
    }
    const Vector3 back = fromRuntime(found.facing) * -1;
    const Vector3 up{0, 1, 0};
    const Transform placement = node.placement();
    return dictionary({{"transform", placement * Transform::fromAxes(up.cross(back), up, back,
                                                                     fromRuntime(found.position))},
                       {"stop_line", placement * fromRuntime(found.stop_line)},
                       {"set", found.set},
                       {"road", found.road},
                       {"across", found.across}});
}

std::int32_t light(FleetNode& node, std::int32_t index)
{
    KbLight found{};
    const KbFleet* fleet = node.fleet();
    return fleet != nullptr && kb_fleet_signal(fleet, index, &found) ? static_cast<std::int32_t>(found)
                                                                     : KB_NONE;
}

} // namespace

void bindSignals(ClassBinding& binding)
{
    binding.constant("Light", "LIGHT_GREEN", KB_LIGHT_GREEN, "Go.");
    binding.constant("Light", "LIGHT_AMBER", KB_LIGHT_AMBER, "Stop, unless it is too late to.");
    binding.constant("Light", "LIGHT_RED", KB_LIGHT_RED, "Stop.");

    binding.method("get_signal_head_count", headCount, {}, "How many traffic lights the town has.");
    binding.method(
        "get_signal_head", head, {"head"},
        "Gives [code]transform[/code] (the foot of its pole, with its lamps facing -Z), "
        "[code]stop_line[/code], [code]set[/code] (the same for heads that work together), "
        "[code]road[/code] and [code]across[/code] (it is for turns across the oncoming traffic).");
    binding.method("get_signal_light", light, {"head"}, "The [enum Light] that a head shows, or -1.");
    binding.signal(
        "signal_changed", {{"head", Type::Int}, {"light", Type::Int}},
        "A head shows another [enum Light]. It comes for every head after [signal fleet_started].");
}

} // namespace kerbside::godot
