// A piece of the town laid out on a picture, north up, with what every such picture draws.
#pragma once

#include "core/graph/graph.h"
#include "core/level/level.h"

#include <string>

namespace kerbside {

struct SvgSheet {
    Vec2 sizePx;
    Vec2 centre;
    double pxPerM = 1;

    Vec2 spotOf(Vec3 pos) const
    {
        const Vec2 away = (pos.xy() - centre) * pxPerM;
        return sizePx * 0.5 + Vec2{away.x, -away.y};
    }

    /// The opening tag, the title and the ground.
    std::string start(const std::string& title) const;
    /// Greens, water and buildings, dimmer than any road.
    std::string areas(const Level& level) const;
    /// Empty for a road that is off the sheet.
    std::string road(const Stretch& stretch, std::uint32_t rgb, double leastPx, const std::string& tip) const;
    std::string scaleBar() const;
};

} // namespace kerbside
