// Keeps one child of the fleet's node for each vehicle.
#pragma once

#include "packaging/godot/extension/car.h"

#include <map>
#include <memory>

namespace kerbside::godot {

class Cars {
public:
    /// `typeScenes` is a dictionary by a type's name, which comes first. With neither, the add-on's own
    /// vehicles are used.
    void use(const Variant& scene, const Variant& typeScenes);
    /// Frees every car.
    void clear(const Variant& parent);

    /// Adds, moves and frees cars to match the fleet, and gives the vehicles whose cars are new. A car
    /// outlives a restart, so that what the game has attached to it does too.
    std::vector<std::int32_t> show(const Variant& parent, const KbTown* town, const KbFleet* fleet);
    /// Tells Godot that the cars have jumped, so that it does not draw them on the way.
    void jumped() const;

    /// Nothing where the vehicle has no car.
    Variant nodeOf(std::int32_t vehicle) const;
    /// Whether a node is a car or part of one.
    bool contain(const Variant& node) const;

private:
    std::unique_ptr<Car> make(const KbTown* town, const KbVehicle& vehicle);

    Variant m_scene;
    bool m_sceneChanged = false;
    Variant m_typeScenes;
    /// By path. One that cannot be loaded is tried only once.
    std::map<std::string, Variant> m_ownScenes;
    std::map<std::int32_t, std::unique_ptr<Car>> m_cars;
    Name m_setTransform{"set_transform"};
};

} // namespace kerbside::godot
