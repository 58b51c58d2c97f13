// The colours of the perspective view, which shows the town by day.
#pragma once

#include "app/editor/base/map_style.h"

namespace kerbside::editor::daylight {

constexpr Colour haze{0xcddbe6};
constexpr Colour lowSky{0xa9c9e8};
constexpr Colour highSky{0x5f97d3};

constexpr Colour land{0x9aa888};
constexpr Colour green{0x7fa56a};
constexpr Colour water{0x5f93b8};
constexpr Colour railLand{0x98928a};
constexpr Colour ballast{0x7b746d};
constexpr Colour paving{0xbdb8ae};
constexpr Colour earth{0x86976f};

constexpr Colour asphalt{0x585d66};
constexpr Colour pavement{0xaaa9a5};
constexpr Colour kerb{0xd6d4ce};
constexpr Colour concrete{0xb9b8b2};
constexpr Colour paint{0xf1f1ec};

constexpr std::array<Colour, 6> walls{
    {{0xd9cdb8}, {0xc49a84}, {0xe2ddd2}, {0xb98b78}, {0xcfc2a6}, {0xbfc3c6}}};
constexpr Colour roof{0x66666b};
constexpr Colour door{0x3d5568};
constexpr Colour barrier{0x8a7f70};

constexpr Colour glass{0x24313f};
constexpr Colour rubber{0x1b1d21};
constexpr Colour metal{0xc3c8cf};
constexpr Colour trim{0x2f333a};
constexpr Colour shade{0x34383f};

} // namespace kerbside::editor::daylight
