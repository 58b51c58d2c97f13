#include "core/runtime/motion/body.h"

#include "core/runtime/base/angles.h"
#include "core/runtime/motion/movers.h"

#include <algorithm>

namespace kerbside {

double fullLock(const CabSettings& cab)
{
    const double axleRadiusM =
        std::sqrt(cab.turningRadiusM * cab.turningRadiusM - cab.wheelbaseM * cab.wheelbaseM / 4);
    return std::atan(cab.wheelbaseM / axleRadiusM);
}

void Body::move(Controls controls, const CabSettings& cab, double lock, double seconds)
{
    Movers<1> alone;
    alone.take(0, *this, controls, cab, lock, seconds);
    alone.roll();
    alone.giveBack(0, *this);
}

} // namespace kerbside
