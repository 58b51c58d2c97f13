// Where an Unreal component stands in the world, in Unreal's own coordinates.
#pragma once

#include "importers/common/transform.h"
#include "importers/unreal/t3d_text.h"

namespace kerbside::unreal {

/// Unreal keeps scale apart from rotation, so that a chain of parents never shears.
struct Placement {
    Transform rigid;
    Vec3 scale{1, 1, 1};

    Transform transform() const
    {
        return {rigid.x * scale.x, rigid.y * scale.y, rigid.z * scale.z, rigid.origin};
    }
};

/// From "(Pitch=,Yaw=,Roll=)" in degrees.
Transform rotationOf(const Value& rotator);

/// Follows AttachParent within the actor, whose root stands at `base`.
Placement placementOf(const Actor& actor, const Object& component, const Placement& base);

} // namespace kerbside::unreal
