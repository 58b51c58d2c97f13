#include "core/ground/brinks.h"

#include <cmath>
#include <limits>

namespace kerbside {
namespace {

/// The ground is looked at no more often than this along a lane.
constexpr double soundingM = 5;

} // namespace

std::vector<EdgeId> raisedEdges(const Level& level, const Graph& graph)
{
    double lowestZ = std::numeric_limits<double>::max();
    Table<RoadId, bool> statesDrop(level.roads.size());
    for (const RoadId id : level.roads.ids()) {
        for (const RoadPoint& point : level.roads[id].points) {
            const double z = isBuried(level, level.roads[id], point.pos.z) ? 0 : point.pos.z;
            lowestZ = std::min(lowestZ, z - point.dropM.value_or(0));
            statesDrop[id] = statesDrop[id] || point.dropM >= leastDropM;
        }
    }
    for (const Place& place : level.places) {
        lowestZ = std::min(lowestZ, place.pos.z);
    }
    std::vector<EdgeId> raised;
    for (const EdgeId id : graph.edges.ids()) {
        const Edge& edge = graph.edges[id];
        const auto isHigh = [lowestZ](const Waypoint& point) { return point.pos.z >= lowestZ + leastDropM; };
        if (statesDrop[edge.road] || std::ranges::any_of(edge.lane.waypoints, isHigh)) {
            raised.push_back(id);
        }
    }
    return raised;
}

Brink brinkOf(const Lane& lane, const Ground& ground, const Settings& settings)
{
    const double reachM = settings.probe.swerveM + settings.cab.widthM / 2;
    const double kerbSide = sideSign(settings.rules.driveOn);
    const int soundings = static_cast<int>(std::ceil(lane.lengthM() / soundingM));
    Brink brink;
    for (int i = 0; i < soundings; ++i) {
        const Waypoint point = lane.at(lane.lengthM() * (i + 0.5) / soundings);
        for (const double side : {kerbSide, -kerbSide}) {
            const double overM = reachM - (side == kerbSide ? point.kerbM : point.widthM - point.kerbM);
            const Vec2 wheel = point.pos.xy() + direction(point.heading).left() * (side * reachM);
            if (const double fallM = overM > 0.01 ? ground.fallM(point.pos, wheel) : 0; fallM >= leastDropM) {
                brink.include({point.pos, lane.lengthM() / soundings, fallM, overM});
                break;
            }
        }
    }
    return brink;
}

} // namespace kerbside
