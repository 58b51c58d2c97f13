#include "importers/unreal/placement.h"

#include "core/base/units.h"
#include "importers/common/limits.h"

#include <algorithm>

namespace kerbside::unreal {
namespace {

Placement attached(const Placement& parent, const Object& component)
{
    const Vec3 location = component["relativelocation"].vector();
    const Transform rotation = rotationOf(component["relativerotation"]);
    const Vec3 scale = component["relativescale3d"].vector({1, 1, 1});
    Placement placement;
    placement.rigid = component["babsoluterotation"].flag() ? rotation : parent.rigid * rotation;
    placement.rigid.origin =
        component["babsolutelocation"].flag() ? location : parent.transform().point(location);
    placement.scale =
        component["babsolutescale"].flag()
            ? scale
            : Vec3{scale.x * parent.scale.x, scale.y * parent.scale.y, scale.z * parent.scale.z};
    return placement;
}

} // namespace

Transform rotationOf(const Value& rotator)
{
    const Vec2 pitch = direction(fromDegrees(rotator["Pitch"].number()));
    const Vec2 yaw = direction(fromDegrees(rotator["Yaw"].number()));
    const Vec2 roll = direction(fromDegrees(rotator["Roll"].number()));
    const Transform yawed{{yaw.x, yaw.y, 0}, {-yaw.y, yaw.x, 0}, {0, 0, 1}, {}};
    const Transform pitched{{pitch.x, 0, pitch.y}, {0, 1, 0}, {-pitch.y, 0, pitch.x}, {}};
    const Transform rolled{{1, 0, 0}, {0, roll.x, -roll.y}, {0, roll.y, roll.x}, {}};
    return yawed * pitched * rolled;
}

Placement placementOf(const Actor& actor, const Object& component, const Placement& base)
{
    // The root's own AttachParent is in another actor, and the export has already undone that attachment.
    const Object* root = actor.object(actor["rootcomponent"].objectName());
    std::vector<const Object*> chain{&component};
    while (chain.back() != root) {
        const Value parentName = (*chain.back())["attachparent"];
        const Object* parent = actor.object(parentName.objectName());
        if (parent == nullptr) {
            // A native component's attachment is left out when it is the class's own.
            if (root != nullptr) {
                chain.push_back(root);
            }
            break;
        }
        if (chain.size() >= limits::nesting) {
            parentName.fail("components are attached in a circle, or over the limit of " +
                            std::to_string(limits::nesting) + " deep");
        }
        chain.push_back(parent);
    }
    std::ranges::reverse(chain);
    Placement placement = base;
    for (const Object* link : chain) {
        placement = attached(placement, *link);
    }
    return placement;
}

} // namespace kerbside::unreal
