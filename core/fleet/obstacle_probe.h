// The careful driver's obstacle probe: a sphere swept level along the lane, a set height above it.
#pragma once

#include "core/bake.h"
#include "core/fleet/swerve.h"
#include "core/geometry/box_index.h"

#include <vector>

namespace kerbside {

class ObstacleProbe {
public:
    explicit ObstacleProbe(const Bake& bake);

    bool hasObstacles() const { return !m_bake.level->obstacles.empty(); }
    /// One for each obstacle that the sphere would touch, by distances along the lane.
    std::vector<Swerve> swervesOn(const Lane& lane) const;

private:
    const Bake& m_bake;
    BoxIndex m_index;
};

} // namespace kerbside
