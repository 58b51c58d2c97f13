// What lies behind a KerbsideFleet: its settings, its town and fleet, and their life in the scene tree.
#pragma once

#include "packaging/godot/extension/cars.h"
#include "packaging/godot/extension/files.h"
#include "packaging/godot/extension/obstacles.h"

#include <deque>
#include <memory>

namespace kerbside::godot {

/// The inspector's properties.
struct FleetSettings {
    std::string townPath = "res://town.kerbtown";
    std::int64_t cabs = 10;
    std::int64_t randomSeed = 1;
    bool townPassengers = true;
    double timeScale = 1;
    bool spawnVehicles = true;
    PackedScene vehicleScene;
    Dictionary typeScenes;
    double trafficRadius = 0;
    std::string obstacleGroup = "kerbside_obstacles";
    bool debugLanes = false;
    std::string logPath;
    bool reloadOnChange = true;
};

class FleetNode {
public:
    explicit FleetNode(void* object) : m_self(Variant::ofObject(object)) {}

    FleetSettings settings;
    /// Each follows a change to the settings.
    void restartSoon() { m_mustStart = true; }
    void redrawLanes() { m_mustDraw = true; }
    void changeCars() { m_cars.use(settings.vehicleScene, settings.typeScenes); }
    void restartLog();

    void notify(std::int32_t what);

    /// The fleet starts when it is first needed, which in a SceneTree script is before the tree is up. Either
    /// is null where the town cannot be loaded, and the editor has a town but no fleet.
    const KbTown* town();
    KbFleet* fleet();
    /// Why the last start, restore or log failed, or nothing.
    const std::string& error() const { return m_error; }
    /// From the town's space to the world's.
    Transform placement() const;

    bool restart();
    void advance(double seconds);
    std::string save();
    bool restore(std::string_view bytes);

    std::int32_t book(const KbQuote& quote);
    Variant carOf(std::int32_t vehicle);
    bool setObstacle(std::int64_t id, const KbObstacle& shape);
    bool removeObstacle(std::int64_t id) { return m_obstacles.remove(m_fleet.get(), id); }
    const Obstacles::ById& obstacles() const { return m_obstacles.all(); }

private:
    using TownPointer = std::shared_ptr<KbTown>;
    using FleetPointer = std::shared_ptr<KbFleet>;

    void startIfDue();
    bool start();
    void adopt(FleetPointer started);
    bool fail(const std::string& message);

    void physicsFrame();
    void followBodies();
    void followCamera();
    void showCars();
    void showLanes();
    void collectEvents();
    void emitSignals();

    Variant m_self;
    TownFile m_townFile;
    LogFile m_log;
    TownPointer m_town;
    FleetPointer m_fleet;
    Obstacles m_obstacles;
    Cars m_cars;
    Variant m_lanes;
    /// The rides that the game has booked and that have not ended.
    std::set<std::int32_t> m_bookedRides;
    /// Each is a signal's name and its arguments. They wait until the fleet is in a state to be called back.
    std::deque<std::vector<Variant>> m_signals;
    std::string m_error;
    std::int32_t m_framesSinceCheck = 0;
    bool m_mustStart = true;
    bool m_mustDraw = true;
    bool m_carsJumped = false;
    bool m_showingCars = false;
};

} // namespace kerbside::godot
