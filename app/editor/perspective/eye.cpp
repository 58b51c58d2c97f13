#include "app/editor/perspective/eye.h"

#include "core/runtime/base/angles.h"

#include <algorithm>

namespace kerbside::editor {

Eye Eye::looking(Vec3 from, Vec3 towards, Vec2 sizePx, double fieldDeg, double farM)
{
    const Vec3 forward = (towards - from) * (1 / (towards - from).length());
    const Vec2 level = forward.xy().unit();
    return {{from, forward, atHeight(level.left(), 0), atHeight(level * -forward.z, forward.xy().length())},
            sizePx,
            std::max(sizePx.x, sizePx.y) / 2 / std::tan(fromDegrees(fieldDeg) / 2),
            farM};
}

Vec3 Eye::seen(Vec3 point) const
{
    const Vec3 away = point - pos();
    const auto along = [away](Vec3 axis) { return away.xy().dot(axis.xy()) + away.z * axis.z; };
    return {along(axes.forward), along(axes.left), along(axes.up)};
}

std::optional<Vec2> Eye::pixelOf(Vec3 point) const
{
    const Vec3 own = seen(point);
    return own.x > 0 ? std::optional(sizePx * 0.5 - Vec2{own.y, own.z} * (focalPx / own.x)) : std::nullopt;
}

bool Eye::sees(Vec3 centre, double radiusM) const
{
    const Vec3 own = seen(centre);
    const auto isWithin = [&](double acrossM, double sidePx) {
        const double outside = std::abs(acrossM) * focalPx - own.x * sidePx / 2;
        return outside < 0 ||
               outside * outside < radiusM * radiusM * (focalPx * focalPx + sidePx * sidePx / 4);
    };
    // What is under a couple of pixels across counts as unseen.
    return radiusM * focalPx > own.x && isWithin(own.y, sizePx.x) && isWithin(own.z, sizePx.y) &&
           own.length() < farM + radiusM;
}

} // namespace kerbside::editor
