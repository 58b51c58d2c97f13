// The fields of the plain structs that a saved fleet holds. Each is bound by name, so a new one fails to
// compile.
#pragma once

#include "core/runtime/base/archive.h"
#include "core/runtime/base/fare.h"
#include "core/runtime/base/run.h"
#include "core/runtime/network/network.h"

namespace kerbside {

inline void persist(Archive& archive, Vec2& value)
{
    auto& [x, y] = value;
    archive(x, y);
}

inline void persist(Archive& archive, Vec3& value)
{
    auto& [x, y, z] = value;
    archive(x, y, z);
}

inline void persist(Archive& archive, Pose& value)
{
    auto& [pos, forward] = value;
    archive(pos, forward);
}

inline void persist(Archive& archive, LanePoint& value)
{
    auto& [edge, alongM] = value;
    archive(edge, alongM);
}

inline void persist(Archive& archive, Ride& value)
{
    auto& [from, to, travel, quote, requestedAt, vehicle, pickedUpAt, completedAt, charge, awaitsBoarding,
           cancelled, cabArrivedAt, gaveUp, price] = value;
    archive(from, to, travel, quote, requestedAt, vehicle, pickedUpAt, completedAt, charge, awaitsBoarding,
            cancelled, cabArrivedAt, gaveUp, price);
}

} // namespace kerbside
