// The C interface: what the fleet does not drive.
#include "core/runtime/base/angles.h"
#include "core/runtime/host/handles.h"

using namespace kerbside;
using namespace kerbside::runtime;

bool kb_fleet_set_obstacle(KbFleet* fleet, int64_t id, const KbObstacle* obstacle)
{
    const KbTown& town = fleet->town;
    const Vec3 pos = town.inward(obstacle->position);
    const Vec2 forward = town.inward(obstacle->forward).xy();
    const Outline outline{{pos.xy(), forward.length() > 1e-9 ? forward.unit() : Vec2{1, 0}},
                          town.inward(obstacle->length) / 2,
                          town.inward(obstacle->width) / 2,
                          town.inward(obstacle->radius)};
    constexpr double furthestM = 1e8;
    constexpr double largestM = 1e4;
    const auto isSize = [](double metres) { return metres >= 0 && metres < largestM; };
    const bool isInReach = pos.length() < furthestM && forward.length() < furthestM;
    if (!isInReach || !isSize(outline.halfLengthM) || !isSize(outline.halfWidthM) ||
        !isSize(outline.radiusM)) {
        return false;
    }
    Traffic& traffic = fleet->fleet->careful()->traffic();
    traffic.obstacles().set(id, outline, pos.z, traffic.now());
    return true;
}

bool kb_fleet_remove_obstacle(KbFleet* fleet, int64_t id)
{
    return fleet->fleet->careful()->traffic().obstacles().remove(id);
}

bool kb_fleet_set_viewer(KbFleet* fleet, const KbViewer* viewer)
{
    if (viewer == nullptr) {
        fleet->fleet->setViewer(std::nullopt);
        return true;
    }
    const KbTown& town = fleet->town;
    const Vec2 forward = town.inward(viewer->forward).xy();
    // A camera that looks straight down sees all round.
    const bool looksDown = !(forward.length() > 1e-3 * town.inward(viewer->forward).length());
    const Viewer own{{town.inward(viewer->position).xy(), looksDown ? Vec2{1, 0} : forward.unit()},
                     town.inward(viewer->radius),
                     town.inward(viewer->sight),
                     looksDown ? pi : fromDegrees(viewer->field_of_view_deg) / 2};
    const bool isSound =
        std::isfinite(own.pose.pos.length() + own.pose.forward.length() + own.radiusM + own.sightM) &&
        own.radiusM > 0 && own.sightM >= 0 && own.halfAngle >= 0;
    if (isSound) {
        fleet->fleet->setViewer(own);
    }
    return isSound;
}

bool kb_fleet_set_road_closed(KbFleet* fleet, int32_t road, bool closed)
{
    const auto id = idFromHost<RoadId>(road);
    if (!fleet->fleet->town().roads.contains(id)) {
        return false;
    }
    fleet->fleet->careful()->traffic().closures().setClosed(id, closed);
    return true;
}

bool kb_fleet_is_road_closed(const KbFleet* fleet, int32_t road)
{
    const auto id = idFromHost<RoadId>(road);
    return fleet->fleet->town().roads.contains(id) &&
           fleet->fleet->careful()->traffic().closures().isClosed(id);
}
