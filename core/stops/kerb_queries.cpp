// The questions that a stop being dragged asks of the kerbs.
#include "core/stops/kerb_search.h"

#include <algorithm>
#include <limits>

namespace kerbside {

std::vector<Kerb> nearbyKerbs(const Stops& stops, PlaceId place)
{
    return stops.search->kerbsNear(place, stops.search->settings().stops.maxWalkM);
}

Kerb judgeKerb(const Stops& stops, PlaceId place, LanePoint at)
{
    return stops.search->judge(stops.search->level().places[place].pos, at);
}

Stop stopAt(const Stops& stops, LanePoint at)
{
    Stop stop = stops.search->judge({}, at).stop;
    stop.walkM = 0;
    return stop;
}

std::vector<KerbRun> kerbRuns(const Stops& stops, PlaceId place, double reachM)
{
    constexpr double stepM = 0.5;
    const Vec2 door = stops.search->level().places[place].pos.xy();
    std::vector<KerbRun> runs;
    for (const EdgeId edge : stops.search->edgesNear(door, reachM)) {
        const double lengthM = stops.search->graph().edges[edge].lane.lengthM();
        const int steps = static_cast<int>(lengthM / stepM) + 1;
        bool running = false;
        for (int step = 0; step < steps; ++step) {
            const double fromM = lengthM * step / steps;
            const double toM = lengthM * (step + 1) / steps;
            const Kerb kerb = judgeKerb(stops, place, {edge, (fromM + toM) / 2});
            const bool within = kerb.stop.walkM <= reachM;
            if (within && running && runs.back().refusal == kerb.refusal) {
                runs.back().toM = toM;
            } else if (within) {
                runs.push_back({edge, fromM, toM, kerb.refusal});
            }
            running = within;
        }
    }
    return runs;
}

std::optional<LanePoint> kerbAt(const Stops& stops, Vec2 point, double reachM, std::optional<double> z)
{
    const double levelM = stops.search->settings().stops.maxHeightM;
    std::optional<LanePoint> nearest;
    std::pair<bool, double> least{true, std::numeric_limits<double>::max()};
    for (const EdgeId edge : stops.search->edgesNear(point, reachM)) {
        const LanePoint at{edge, stops.search->graph().edges[edge].lane.nearest(point).alongM};
        const Vec3 kerb = stopAt(stops, at).kerb;
        const std::pair apart(z && std::abs(kerb.z - *z) > levelM, distance(kerb.xy(), point));
        if (apart.second <= reachM && apart < least) {
            least = apart;
            nearest = at;
        }
    }
    return nearest;
}

} // namespace kerbside
