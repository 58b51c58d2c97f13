// Which part of the town is on screen. Pixels are Qt's device-independent ones.
#pragma once

#include "core/geometry/box.h"

#include <initializer_list>

namespace kerbside::editor {

struct View {
    Vec2 centre;
    double pxPerM = 1;
    Vec2 sizePx;
    /// The direction on the ground that is up the screen: north, except while riding along.
    Vec2 up{0, 1};

    bool operator==(const View&) const = default;

    /// A direction on the ground as it lies on the screen, with y up.
    Vec2 turned(Vec2 world) const { return {world.cross(up), world.dot(up)}; }

    Vec2 toScreen(Vec2 world) const
    {
        const Vec2 away = turned(world - centre) * pxPerM;
        return sizePx * 0.5 + Vec2{away.x, -away.y};
    }

    Vec2 toWorld(Vec2 screen) const
    {
        const Vec2 away = (screen - sizePx * 0.5) * (1 / pxPerM);
        return centre - up.left() * away.x - up * away.y;
    }

    Box area(double marginPx = 0) const
    {
        Box box;
        for (const Vec2 corner : {Vec2{}, Vec2{sizePx.x, 0}, Vec2{0, sizePx.y}, sizePx}) {
            box.include(toWorld(corner));
        }
        return box.grown(marginPx / pxPerM);
    }
};

} // namespace kerbside::editor
