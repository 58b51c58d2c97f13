#include "app/editor/drawing/colour_scale.h"

#include <algorithm>
#include <cmath>

namespace kerbside::editor {

Colour scaleColour(double value, double lowest, double highest)
{
    constexpr std::array<Colour, 5> scale{{{0x5a3d9a}, {0x3b6fa8}, {0x21a08f}, {0x6ece58}, {0xfde725}}};
    const double share = (value - lowest) / std::max(highest - lowest, 1.0);
    const double at = std::clamp(share, 0.0, 0.9999) * (scale.size() - 1);
    const auto step = static_cast<std::size_t>(at);
    return scale.at(step).towards(scale.at(step + 1), at - std::floor(at));
}

void drawColourScale(const View& view, Mesh& mesh)
{
    constexpr int steps = 40;
    for (int step = 0; step <= steps; ++step) {
        const Pose at{{view.sizePx.x * step / steps, view.centre.y}, {1, 0}};
        mesh.box(at, {}, {view.sizePx.x / steps, view.centre.y}, 0.1, {scaleColour(step, 0, steps), 1});
    }
}

Colour groupColour(std::size_t group)
{
    constexpr std::array<Colour, 8> colours{
        {{0x5aa9ff}, {0xe69f00}, {0x2bb58a}, {0xcc79a7}, {0xf0e442}, {0xd55e00}, {0xb8c0cc}, {0x2f66b0}}};
    return colours.at(group % colours.size());
}

} // namespace kerbside::editor
