#include "importers/unreal/placement.h"

#include "core/base/units.h"
#include "importers/common/limits.h"

#include <algorithm>

namespace kerbside::unreal {
namespace {

/// A mirrored parent mirrors its child's rotation too. The engine multiplies the two matrices, and takes the
/// scale back out of the product.
Eigen::Matrix3d combinedRotation(const Placement& parent, const Placement& child)
{
    if (parent.scale.minCoeff() >= 0 && child.scale.minCoeff() >= 0) {
        return parent.rotation * child.rotation;
    }
    Eigen::Matrix3d axes = parent.transform().linear() * child.transform().linear();
    for (int axis = 0; axis < 3; ++axis) {
        axes.col(axis) = axes.col(axis).normalized() * (parent.scale[axis] * child.scale[axis] < 0 ? -1 : 1);
    }
    return Eigen::Quaterniond(axes).normalized().toRotationMatrix();
}

Placement attached(const Placement& parent, const Object& component)
{
    const Vec3 location = component["relativelocation"].vector();
    const Vec3 scale = component["relativescale3d"].vector({1, 1, 1});
    Placement placement{asEigen(location), rotationOf(component["relativerotation"]), asEigen(scale),
                        parent.onSocket};
    if (!component["babsoluterotation"].flag()) {
        placement.rotation = combinedRotation(parent, placement);
    }
    if (!component["babsolutelocation"].flag()) {
        placement.origin = parent.transform() * placement.origin;
    }
    if (!component["babsolutescale"].flag()) {
        placement.scale = placement.scale.cwiseProduct(parent.scale);
    }
    return placement;
}

} // namespace

Eigen::Affine3d Placement::transform() const
{
    return Eigen::Translation3d(origin) * Eigen::Matrix3d(rotation * scale.asDiagonal());
}

Eigen::Matrix3d rotationOf(const Value& rotator)
{
    const auto turn = [&rotator](std::string_view angle, const Eigen::Vector3d& axis) {
        return Eigen::AngleAxisd(fromDegrees(rotator[angle].number()), axis);
    };
    // A positive pitch lifts the nose, and a positive roll lowers the right side.
    return (turn("Yaw", {0, 0, 1}) * turn("Pitch", {0, -1, 0}) * turn("Roll", {-1, 0, 0})).toRotationMatrix();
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
        const std::string socket = (*link)["attachsocketname"].string();
        placement.onSocket = placement.onSocket || (link != root && !socket.empty() && socket != "None");
    }
    return placement;
}

} // namespace kerbside::unreal
