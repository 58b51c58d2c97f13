// Places a child's coordinates in its parent's, in whatever frame a file uses.
#pragma once

#include "core/geometry/vec.h"

namespace kerbside {

struct Transform {
    /// The child's axes, as its parent sees them.
    Vec3 x{1, 0, 0};
    Vec3 y{0, 1, 0};
    Vec3 z{0, 0, 1};
    Vec3 origin;

    Vec3 vector(Vec3 local) const { return x * local.x + y * local.y + z * local.z; }
    Vec3 point(Vec3 local) const { return origin + vector(local); }

    Transform operator*(const Transform& child) const
    {
        return {vector(child.x), vector(child.y), vector(child.z), point(child.origin)};
    }
};

} // namespace kerbside
