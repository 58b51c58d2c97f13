#include "packaging/godot/extension/cars.h"

#include <algorithm>

namespace kerbside::godot {

namespace {

/// One of the add-on's own vehicles, and the size that it is modelled at. It is stretched to its type's.
struct OwnModel {
    const char* path;
    double lengthM;
    double widthM;
};

OwnModel ownModel(const KbVehicle& vehicle, const KbVehicleType& type)
{
    constexpr double longestCarM = 7;
    if (type.length > longestCarM) {
        return {"res://addons/kerbside/bus.tscn", 9, 2.4};
    }
    return {vehicle.role == KB_ROLE_CAB ? "res://addons/kerbside/car.tscn"
                                        : "res://addons/kerbside/other_car.tscn",
            4.5, 1.8};
}

void discard(const Variant& parent, const Car& car)
{
    // Leaving the tree at once frees the car's name for the next.
    if (car.root().call("get_parent").object() == parent.object()) {
        parent.call("remove_child", car.root());
    }
    car.root().call("queue_free");
}

} // namespace

void Cars::use(const Variant& scene, const Variant& typeScenes)
{
    m_scene = scene;
    m_typeScenes = typeScenes;
    m_sceneChanged = true;
}

void Cars::clear(const Variant& parent)
{
    for (const auto& [vehicle, car] : std::exchange(m_cars, {})) {
        discard(parent, *car);
    }
}

std::unique_ptr<Car> Cars::make(const KbTown* town, const KbVehicle& vehicle)
{
    KbVehicleType type{};
    kb_town_vehicle_type(town, vehicle.type, &type);
    const char* typeName = vehicle.role == KB_ROLE_CAR && vehicle.type == 0 ? "car" : type.name;
    const Variant ofType = m_typeScenes[typeName];
    const bool hasOwn = ofType.isA("PackedScene");
    if (const Variant scene = hasOwn ? ofType : m_scene; scene.object() != nullptr) {
        const Variant root = scene.call("instantiate");
        if (root.isA("Node3D")) {
            return std::make_unique<Car>(root, vehicle.name, Vector3{1, 1, 1});
        }
        printError(std::string("The root of ") + (hasOwn ? "a scene in type_scenes" : "vehicle_scene") +
                   " must be a Node3D. The add-on's own car is used instead.");
        root.call("queue_free");
        (hasOwn ? m_typeScenes : m_scene) = {};
    }
    const OwnModel model = ownModel(vehicle, type);
    const auto [own, isNew] = m_ownScenes.try_emplace(model.path);
    if (isNew) {
        own->second = singleton("ResourceLoader").call("load", model.path);
    }
    if (own->second.object() == nullptr) {
        return nullptr;
    }
    const Vector3 scale = fromRuntime({type.width / model.widthM, 1, type.length / model.lengthM});
    return std::make_unique<Car>(own->second.call("instantiate"), vehicle.name, scale);
}

std::vector<std::int32_t> Cars::show(const Variant& parent, const KbTown* town, const KbFleet* fleet)
{
    if (std::exchange(m_sceneChanged, false)) {
        clear(parent);
    }
    std::vector<std::int32_t> added;
    const std::int32_t lastCar = m_cars.empty() ? -1 : m_cars.rbegin()->first;
    const std::int32_t slots = std::max(kb_fleet_vehicle_slots(fleet), lastCar + 1);
    for (std::int32_t slot = 0; slot < slots; ++slot) {
        KbVehicle vehicle{};
        const bool exists = kb_fleet_vehicle(fleet, slot, &vehicle);
        if (const auto old = m_cars.find(slot); old != m_cars.end()) {
            if (exists && old->second->name() == vehicle.name) {
                old->second->show(vehicle, kb_fleet_time_s(fleet), m_setTransform);
                continue;
            }
            discard(parent, *m_cars.extract(old).mapped());
        }
        if (std::unique_ptr<Car> made = exists ? make(town, vehicle) : nullptr) {
            Car& car = *(m_cars[slot] = std::move(made));
            car.show(vehicle, kb_fleet_time_s(fleet), m_setTransform);
            car.root().call("set_meta", "kerbside_vehicle", slot);
            parent.call("add_child", car.root(), true);
            added.push_back(slot);
        }
    }
    return added;
}

void Cars::jumped() const
{
    for (const auto& [vehicle, car] : m_cars) {
        car->root().call("reset_physics_interpolation");
    }
}

Variant Cars::nodeOf(std::int32_t vehicle) const
{
    const auto found = m_cars.find(vehicle);
    return found != m_cars.end() && found->second->root().object() != nullptr ? found->second->root()
                                                                              : Variant();
}

bool Cars::contain(const Variant& node) const
{
    for (Variant part = node; part.object() != nullptr; part = part.call("get_parent")) {
        if (part.call("has_meta", "kerbside_vehicle").toBool()) {
            const auto vehicle = static_cast<std::int32_t>(part.call("get_meta", "kerbside_vehicle").toInt());
            return nodeOf(vehicle).object() == part.object();
        }
    }
    return false;
}

} // namespace kerbside::godot
