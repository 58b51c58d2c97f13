#include "core/review/detectors.h"

#include "core/review/collision_detector.h"
#include "core/review/congestion_meter.h"
#include "core/review/driving_detector.h"
#include "core/review/herd_detector.h"
#include "core/review/orbit_detector.h"
#include "core/review/overlap_detector.h"
#include "core/review/red_light_detector.h"
#include "core/review/skip_detector.h"
#include "core/review/standing_detector.h"

namespace kerbside {

std::vector<std::unique_ptr<Detector>> makeDetectors(const ReviewContext& context)
{
    std::vector<std::unique_ptr<Detector>> all;
    all.push_back(std::make_unique<ForEachVehicle<DrivingDetector>>());
    all.push_back(std::make_unique<ForEachVehicle<OrbitDetector>>());
    all.push_back(std::make_unique<ForEachVehicle<SkipDetector>>());
    if (!context.graph.signalSets.empty()) {
        all.push_back(std::make_unique<ForEachVehicle<RedLightDetector>>());
    }
    all.push_back(std::make_unique<OverlapDetector>());
    if (const Level& level = *context.bake.level; !level.obstacles.empty() || !level.areas.empty()) {
        all.push_back(std::make_unique<CollisionDetector>(level));
    }
    all.push_back(std::make_unique<StandingDetector>(context));
    // After the standing detector, which sets each track's `hasReasonToStand` and `isParked`.
    all.push_back(std::make_unique<HerdDetector>());
    all.push_back(std::make_unique<CongestionMeter>());
    return all;
}

} // namespace kerbside
