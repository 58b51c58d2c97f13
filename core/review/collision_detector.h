// Watches for bodies that pass through an obstacle or a building.
#pragma once

#include "core/ground/buildings.h"
#include "core/review/detector.h"

namespace kerbside {

class CollisionDetector : public Detector {
public:
    explicit CollisionDetector(const Level& level);

    void watch(ReviewContext& context, const Track& track) override;

private:
    /// What stands round one vehicle, which is looked up again every few lengths.
    struct Surroundings {
        std::optional<Vec2> lookedUpAt;
        std::vector<Buildings::Entry> buildings;
        std::vector<const Obstacle*> obstacles;
        Episode episode;
        double insideM = 0;
    };

    void lookUp(Surroundings& nearby, Vec2 pos, double reachM) const;
    bool isInBuilding(const ReviewContext& context, const Track& track, const Surroundings& nearby) const;

    const Level& m_level;
    Buildings m_buildings;
    BoxIndex m_obstacles;
    std::vector<Surroundings> m_vehicles;
};

} // namespace kerbside
