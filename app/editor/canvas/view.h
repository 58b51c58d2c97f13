// Which part of the town is on screen. North is up, and pixels are Qt's device-independent ones.
#pragma once

#include "core/geometry/box.h"

namespace kerbside::editor {

struct View {
    Vec2 centre;
    double pxPerM = 1;
    Vec2 sizePx;

    bool operator==(const View&) const = default;

    Vec2 toScreen(Vec2 world) const
    {
        const Vec2 away = (world - centre) * pxPerM;
        return sizePx * 0.5 + Vec2{away.x, -away.y};
    }

    Vec2 toWorld(Vec2 screen) const
    {
        const Vec2 away = (screen - sizePx * 0.5) * (1 / pxPerM);
        return centre + Vec2{away.x, -away.y};
    }

    Box area(double marginPx = 0) const
    {
        return Box{toWorld({0, sizePx.y}), toWorld({sizePx.x, 0})}.grown(marginPx / pxPerM);
    }
};

} // namespace kerbside::editor
