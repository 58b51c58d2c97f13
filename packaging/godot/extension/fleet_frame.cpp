// What a fleet does in each physics frame: look at the world, drive, show its cars and emit its signals.
#include "packaging/godot/extension/fleet_node.h"
#include "packaging/godot/extension/lane_drawing.h"
#include "packaging/godot/extension/methods.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace kerbside::godot {

namespace {

/// Godot's `Node.NOTIFICATION_*`. The internal frame leaves `_physics_process` free for a script on the node.
constexpr std::int32_t readyNotification = 13;
constexpr std::int32_t internalPhysicsFrameNotification = 26;
/// Godot's `Node.INTERNAL_MODE_BACK`: a child that `get_children` and the scene dock leave out.
constexpr std::int32_t internalChild = 2;

constexpr std::int32_t framesBetweenFileChecks = 30;
/// The runtime keeps only a few events for each vehicle, so a long advance is taken in parts.
constexpr double longestAdvanceS = 0.25;

/// The angle across the ground that holds all of a camera's view. It widens as the camera tips or rolls.
double groundInViewDeg(const Variant& projection, const Transform& pose)
{
    if (projection.call("is_orthogonal").toBool()) {
        return 360;
    }
    constexpr double degree = std::numbers::pi / 180;
    const auto across = static_cast<float>(std::tan(projection.call("get_fov").toFloat() * degree / 2));
    const auto up = static_cast<float>(across / projection.call("get_aspect").toFloat());
    const Vector3 ahead = pose.turn({0, 0, -1}).flat().unit();
    double widest = 0;
    for (const float x : {-across, across}) {
        for (const float y : {-up, up}) {
            const float alongAhead = pose.turn({x, y, -1}).flat().unit().dot(ahead);
            widest = std::max(widest, std::acos(std::clamp<double>(alongAhead, -1, 1)));
        }
    }
    // Corners that point behind the camera mean that the ground under it is in view.
    return widest < std::numbers::pi / 2 ? 2 * widest / degree : 360;
}

} // namespace

void FleetNode::notify(std::int32_t what)
{
    if (what == readyNotification) {
        m_self.call("set_physics_process_internal", true);
        startIfDue();
        showCars();
        showLanes();
    } else if (what == internalPhysicsFrameNotification) {
        physicsFrame();
    }
}

void FleetNode::physicsFrame()
{
    if (settings.reloadOnChange && ++m_framesSinceCheck >= framesBetweenFileChecks) {
        m_framesSinceCheck = 0;
        m_mustStart = m_mustStart || m_townFile.hasChanged();
    }
    advance(m_self.call("get_physics_process_delta_time").toFloat() * settings.timeScale);
    showLanes();
}

void FleetNode::advance(double seconds)
{
    if (fleet() == nullptr) {
        emitSignals();
        return;
    }
    followBodies();
    followCamera();
    double leftS = std::isfinite(seconds) ? std::max(seconds, 0.0) : 0;
    do {
        const double partS = std::min(leftS, longestAdvanceS);
        leftS -= partS;
        kb_fleet_advance(m_fleet.get(), partS);
        collectEvents();
        if (const std::string problem = m_log.flush(); !problem.empty()) {
            fail(problem);
        }
        if (leftS <= 0 || !m_signals.empty()) {
            showCars();
            emitSignals();
        }
    } while (leftS > 0);
}

Transform FleetNode::placement() const
{
    if (m_self.call("is_inside_tree").toBool()) {
        return m_self.call("get_global_transform").toTransform();
    }
    // Godot gives no global transform outside the tree.
    Transform result;
    for (Variant node = m_self; node.isA("Node3D"); node = node.call("get_parent")) {
        result = node.call("get_transform").toTransform() * result;
    }
    return result;
}

void FleetNode::followBodies()
{
    std::vector<Variant> bodies;
    if (!settings.obstacleGroup.empty() && m_self.call("is_inside_tree").toBool()) {
        const Variant group = m_self.call("get_tree").call("get_nodes_in_group", settings.obstacleGroup);
        for (std::int64_t i = 0, count = group.size(); i < count; ++i) {
            // A vehicle scene may be in the group for another fleet's sake, and must not block itself.
            if (Variant body = group[i]; !m_cars.contain(body)) {
                bodies.push_back(std::move(body));
            }
        }
    }
    m_obstacles.followBodies(m_fleet.get(), bodies, bodies.empty() ? Transform() : placement().inverse());
}

void FleetNode::followCamera()
{
    const bool wanted = settings.trafficRadius > 0 && m_self.call("is_inside_tree").toBool();
    const Variant camera = wanted ? m_self.call("get_viewport").call("get_camera_3d") : Variant();
    if (camera.object() == nullptr) {
        kb_fleet_set_viewer(m_fleet.get(), nullptr);
        return;
    }
    const Transform toTown = placement().inverse();
    const Transform pose = toTown * camera.call("get_global_transform").toTransform();
    const double scale = toTown.xAxis().length();
    const KbViewer viewer{.position = toRuntime(pose.origin),
                          .forward = toRuntime(pose.zAxis() * -1),
                          .radius = settings.trafficRadius * scale,
                          .sight = camera.call("get_far").toFloat() * scale,
                          .field_of_view_deg = groundInViewDeg(camera.call("get_camera_projection"), pose)};
    kb_fleet_set_viewer(m_fleet.get(), &viewer);
}

void FleetNode::showCars()
{
    // A car's script may call the fleet back as the car is added.
    if (!m_fleet || std::exchange(m_showingCars, true)) {
        return;
    }
    if (settings.spawnVehicles) {
        // The copies keep the town and the fleet alive, should that script restart them.
        for (const std::int32_t vehicle :
             m_cars.show(m_self, TownPointer(m_town).get(), FleetPointer(m_fleet).get())) {
            m_signals.push_back({"vehicle_spawned", vehicle, m_cars.nodeOf(vehicle)});
        }
    } else {
        m_cars.clear(m_self);
    }
    if (std::exchange(m_carsJumped, false)) {
        m_cars.jumped();
    }
    m_showingCars = false;
}

Variant FleetNode::carOf(std::int32_t vehicle)
{
    KbVehicle state{};
    if (fleet() == nullptr || !kb_fleet_vehicle(m_fleet.get(), vehicle, &state)) {
        return {};
    }
    if (m_cars.nodeOf(vehicle).object() == nullptr) {
        showCars();
    }
    return m_cars.nodeOf(vehicle);
}

void FleetNode::showLanes()
{
    if (!std::exchange(m_mustDraw, false)) {
        return;
    }
    std::exchange(m_lanes, {}).call("free");
    if (settings.debugLanes && m_town) {
        m_lanes = drawLanes(m_town.get(), m_fleet.get());
        m_self.call("add_child", m_lanes, false, internalChild);
    }
}

std::int32_t FleetNode::book(const KbQuote& quote)
{
    const std::int32_t ride = fleet() != nullptr ? kb_fleet_book(m_fleet.get(), &quote) : KB_NONE;
    if (ride != KB_NONE) {
        m_bookedRides.insert(ride);
    }
    return ride;
}

bool FleetNode::setObstacle(std::int64_t id, const KbObstacle& shape)
{
    return m_obstacles.set(m_fleet.get(), id, {shape});
}

void FleetNode::collectEvents()
{
    KbEvent event{};
    while (kb_fleet_next_event(m_fleet.get(), &event)) {
        if (event.booked) {
            m_signals.push_back(signalOfBookedRide(event));
        }
        m_signals.push_back({"ride_event", describeEvent(event)});
        if (event.kind == KB_EVENT_RIDE_ENDED || event.kind == KB_EVENT_RIDE_CANCELLED) {
            m_bookedRides.erase(event.ride);
        }
    }
    std::int32_t head = KB_NONE;
    for (KbLight light{}; kb_fleet_next_signal_change(m_fleet.get(), &head, &light);) {
        m_signals.push_back({"signal_changed", head, static_cast<std::int32_t>(light)});
    }
}

void FleetNode::emitSignals()
{
    while (!m_signals.empty()) {
        const std::vector<Variant> signal = std::move(m_signals.front());
        m_signals.pop_front();
        std::vector<const void*> arguments;
        arguments.reserve(signal.size());
        for (const Variant& argument : signal) {
            arguments.push_back(&argument);
        }
        m_self.callWith("emit_signal", arguments);
    }
}

} // namespace kerbside::godot
