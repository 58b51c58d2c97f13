// Round numbers for scale bars and axes.
#pragma once

#include <cmath>

namespace kerbside::editor {

/// The smallest of 1, 2, 5, 10, 20 and so on, or of their tenths, that is at least `least`.
inline double roundStep(double least)
{
    const double decade = std::pow(10, std::floor(std::log10(least)));
    for (const double multiple : {1.0, 2.0, 5.0}) {
        if (decade * multiple >= least) {
            return decade * multiple;
        }
    }
    return decade * 10;
}

} // namespace kerbside::editor
