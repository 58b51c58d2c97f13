// The C interface: vehicles.
#include "core/runtime/host/handles.h"

using namespace kerbside;
using namespace kerbside::runtime;

namespace {

/// The inner wheel turns further than the outer, so that both roll round the same centre.
double wheelAngle(double steering, double leftM, const CabSettings& cab)
{
    const double curvature = std::tan(steering) / cab.wheelbaseM;
    return std::atan2(cab.wheelbaseM * curvature, 1 - leftM * curvature);
}

} // namespace

int32_t kb_fleet_vehicle_slots(const KbFleet* fleet)
{
    return static_cast<std::int32_t>(fleet->fleet->jobs().size());
}

bool kb_fleet_vehicle(const KbFleet* fleet, int32_t vehicle, KbVehicle* out)
{
    const auto id = idFromHost<VehicleId>(vehicle);
    const Fleet& own = *fleet->fleet;
    if (!own.has(id)) {
        return false;
    }
    const Job& job = own.jobs()[id];
    const Cab& cab = own.careful()->cab(id);
    const CabSettings& size = cab.size(own.town());
    const Motion motion = fleet->clock.motionOf(id);
    const std::optional<Side> indicator =
        indicatorOf(cab, own.town(), own.careful()->traffic().wantedSide(id));
    const double slope = cab.slopeAt(motion.odometerM, own.town());
    const double level = 1 / std::sqrt(1 + slope * slope);
    const double halfTrackM = 0.42 * size.widthM;
    *out = {.role = static_cast<KbRole>(job.role),
            .type = hostIndex(job.type),
            .state = static_cast<KbVehicleState>(job.state),
            .ride = hostIndex(job.ride),
            .position = fleet->town.outward(motion.pos),
            .forward = fleet->town.outwardDirection(atHeight(motion.forward, slope) * level),
            .up = fleet->town.outwardDirection(atHeight(motion.forward * -slope, 1) * level),
            .speed_mps = motion.speedMps,
            .rolled_m = motion.rolledM,
            .left_wheel_rad = wheelAngle(motion.steering, halfTrackM, size),
            .right_wheel_rad = wheelAngle(motion.steering, -halfTrackM, size),
            .brake_lights = fleet->clock.isSlowing(id) || (cab.body.speedMps == 0 && !cab.isAtStop()),
            .reversing = cab.body.speedMps < 0,
            .left_indicator = indicator == Side::Left,
            .right_indicator = indicator == Side::Right,
            .bus_route = job.role == VehicleRole::Bus ? static_cast<std::int32_t>(job.route) : KB_NONE};
    static_assert(sizeof(out->name) == sizeof(own.nameOf(id)));
    std::ranges::copy(own.nameOf(id), out->name);
    return true;
}

int32_t kb_fleet_add_vehicle(KbFleet* fleet, KbRole role, const KbVec3* near_to)
{
    if (static_cast<unsigned>(role) > KB_ROLE_CAR) {
        return KB_NONE;
    }
    const VehicleId id = fleet->fleet->add(
        static_cast<VehicleRole>(role), near_to ? std::optional(fleet->town.inward(*near_to)) : std::nullopt);
    if (id) {
        fleet->clock.enrol(id);
    }
    return hostIndex(id);
}

bool kb_fleet_remove_vehicle(KbFleet* fleet, int32_t vehicle)
{
    const auto id = idFromHost<VehicleId>(vehicle);
    if (!fleet->fleet->has(id)) {
        return false;
    }
    fleet->fleet->remove(id);
    return true;
}

size_t kb_fleet_vehicle_route(const KbFleet* fleet, int32_t vehicle, KbVec3* points, size_t capacity)
{
    const auto id = idFromHost<VehicleId>(vehicle);
    return fleet->fleet->has(id)
               ? fleet->town.writePath(fleet->fleet->drivers().outlook(id).path, points, capacity)
               : 0;
}
