#include "core/ground/ground.h"

#include "core/roads/centreline.h"

#include <algorithm>
#include <limits>

namespace kerbside {
namespace {

/// Roads and doors further away than this say nothing of the ground at a point.
constexpr double nearbyM = 50;

/// Ground that falls away no more steeply than the roads on it climb is a hillside, within these limits.
constexpr double gentlestHillside = 0.02;
constexpr double steepestHillside = 0.25;

/// Surfaces closer together than this are one deck.
constexpr double sameDeckM = 1;

/// Between a point that states its drop and one that does not, the nearer decides.
std::optional<double> dropBetween(std::optional<double> from, std::optional<double> to, double fraction)
{
    if (from && to) {
        return mix(*from, *to, fraction);
    }
    return fraction < 0.5 ? from : to;
}

/// The drop that a road's points state, at each point of one of its stretches.
std::vector<std::optional<double>> statedDrops(const Road& road, const TracedRoad& traced,
                                               const Stretch& stretch)
{
    const double lengthM = traced.line.lengthM();
    const auto roadM = [&](double fraction) {
        const double alongM = mix(stretch.roadFromM, stretch.roadToM, fraction);
        return road.closed ? std::fmod(alongM, lengthM) : alongM;
    };
    const auto fractionOf = [&stretch](const CentrePoint& point) {
        return point.alongM / std::max(stretch.centre.back().alongM, 1e-9);
    };
    // A two-way stretch may run against the order of its road's points.
    double againstM = 0;
    for (const CentrePoint& point : stretch.centre) {
        againstM += planDistance(point.pos, traced.line.at(roadM(fractionOf(point))).pos) -
                    planDistance(point.pos, traced.line.at(roadM(1 - fractionOf(point))).pos);
    }
    std::vector<std::optional<double>> drops;
    for (const CentrePoint& point : stretch.centre) {
        const double alongM = roadM(againstM > 0 ? 1 - fractionOf(point) : fractionOf(point));
        const auto after = static_cast<std::size_t>(
            std::upper_bound(traced.pointsM.begin() + 1, traced.pointsM.end(), alongM) -
            traced.pointsM.begin());
        const bool last = after == road.points.size();
        const double fromM = traced.pointsM[after - 1];
        const double spanM = (last ? lengthM : traced.pointsM[after]) - fromM;
        const RoadPoint& from = road.points[after - 1];
        const RoadPoint& beyond = road.closed ? road.points.front() : from;
        const RoadPoint& to = last ? beyond : road.points[after];
        drops.push_back(
            dropBetween(from.dropM, to.dropM, spanM > 0 ? std::min((alongM - fromM) / spanM, 1.0) : 0));
    }
    return drops;
}

} // namespace

double swerveRoomM(const Waypoint& point, double side, const Settings& settings)
{
    const double toEdgeM =
        side == sideSign(settings.rules.driveOn) ? point.kerbM : point.widthM - point.kerbM;
    return std::max(toEdgeM - settings.cab.widthM / 2, 0.0);
}

bool isBuried(const Level& level, const Road& road, double z)
{
    return level.origin && road.joining == Joining::ByNode && z < 0;
}

std::optional<double> Ground::Slab::dropAt(double fraction) const
{
    return dropBetween(fromDropM, toDropM, fraction);
}

Ground::Ground(std::shared_ptr<const Level> level, std::shared_ptr<const Graph> graph)
    : m_level(std::move(level)), m_graph(std::move(graph))
{
    addStretches();
    addJunctions();
    std::vector<Box> boxes;
    for (const Slab& slab : m_slabs) {
        Box box;
        box.include(slab.from.pos.xy());
        box.include(slab.to.pos.xy());
        boxes.push_back(box.grown(std::max(slab.from.widthM, slab.to.widthM) / 2));
    }
    m_slabIndex = BoxIndex(boxes);

    boxes.clear();
    for (const Place& place : m_level->places) {
        boxes.push_back(Box::around(place.pos.xy(), 0));
    }
    m_doorIndex = BoxIndex(boxes);

    boxes.clear();
    for (const Obstacle& obstacle : m_level->obstacles) {
        boxes.push_back(Box::around(obstacle.pos.xy(), obstacle.radiusM));
    }
    m_obstacleIndex = BoxIndex(boxes);
}

void Ground::addStretches()
{
    Table<RoadId, TracedRoad> traced(m_level->roads.size());
    for (const RoadId id : m_level->roads.ids()) {
        const Road& road = m_level->roads[id];
        if (std::ranges::any_of(road.points,
                                [](const RoadPoint& point) { return point.dropM.has_value(); })) {
            traced[id] = traceRoad(road, 0);
        }
    }
    for (const Stretch& stretch : m_graph->stretches) {
        const Road& road = m_level->roads[stretch.road];
        const std::vector<std::optional<double>> drops =
            traced[stretch.road].usable() ? statedDrops(road, traced[stretch.road], stretch)
                                          : std::vector<std::optional<double>>(stretch.centre.size());
        for (std::size_t i = 1; i < stretch.centre.size(); ++i) {
            const CentrePoint& from = stretch.centre[i - 1];
            const CentrePoint& to = stretch.centre[i];
            m_slabs.push_back({.from = from,
                               .to = to,
                               .fromDropM = drops[i - 1],
                               .toDropM = drops[i],
                               .buried = isBuried(*m_level, road, std::min(from.pos.z, to.pos.z))});
        }
    }
}

void Ground::addJunctions()
{
    for (const Junction& junction : m_graph->junctions) {
        CentrePoint middle{junction.pos};
        for (const EdgeId edge : junction.in) {
            const Waypoint& mouth = m_graph->edges[edge].lane.waypoints.back();
            middle.widthM =
                std::max(middle.widthM, 2 * (planDistance(junction.pos, mouth.pos) + mouth.kerbM));
        }
        m_slabs.push_back({.from = middle, .to = middle, .junction = true});
    }
}

std::optional<double> Ground::deckAt(Vec2 point, double lowZ, double highZ) const
{
    std::vector<std::size_t> found;
    m_slabIndex.search(Box::around(point, 0), found);
    std::optional<double> topZ;
    double topGapM = 0;
    for (const std::size_t index : found) {
        const Slab& slab = m_slabs[index];
        const double fraction = slab.fractionAt(point);
        const Vec3 centre = mix(slab.from.pos, slab.to.pos, fraction);
        const double gapM = distance(centre.xy(), point);
        if (gapM > mix(slab.from.widthM, slab.to.widthM, fraction) / 2 || centre.z < lowZ ||
            centre.z > highZ) {
            continue;
        }
        // On a slope the slabs' round ends overlap, and the one whose centre is nearest gives the true
        // height.
        const double rankM = slab.junction ? gapM + nearbyM : gapM;
        if (!topZ || centre.z > *topZ + sameDeckM || (centre.z > *topZ - sameDeckM && rankM < topGapM)) {
            topZ = centre.z;
            topGapM = rankM;
        }
    }
    return topZ;
}

double Ground::lowestNear(Vec2 point, const std::vector<std::size_t>& slabs) const
{
    double hillside = gentlestHillside;
    std::vector<Vec3> marks;
    for (const std::size_t index : slabs) {
        const Slab& slab = m_slabs[index];
        if (slab.junction || slab.buried) {
            continue;
        }
        const double runM = std::max(planDistance(slab.from.pos, slab.to.pos), 0.1);
        hillside = std::clamp(std::abs(slab.to.pos.z - slab.from.pos.z) / runM, hillside, steepestHillside);
        const double fraction = slab.fractionAt(point);
        marks.push_back(mix(slab.from.pos, slab.to.pos, fraction));
        marks.back().z -= slab.dropAt(fraction).value_or(0);
    }
    std::vector<std::size_t> doors;
    m_doorIndex.search(Box::around(point, nearbyM), doors);
    for (const std::size_t index : doors) {
        marks.push_back(m_level->places[PlaceId(index)].pos);
    }
    double lowestZ = std::numeric_limits<double>::max();
    for (const Vec3 mark : marks) {
        lowestZ = std::min(lowestZ, mark.z + hillside * distance(mark.xy(), point));
    }
    return lowestZ;
}

double Ground::terrainAt(Vec3 nearby) const
{
    std::vector<std::size_t> found;
    m_slabIndex.search(Box::around(nearby.xy(), nearbyM), found);
    double roadZ = nearby.z;
    std::optional<double> dropM;
    double leastM = std::numeric_limits<double>::max();
    for (const std::size_t index : found) {
        const Slab& slab = m_slabs[index];
        const double fraction = slab.fractionAt(nearby.xy());
        const Vec3 centre = mix(slab.from.pos, slab.to.pos, fraction);
        if (!slab.junction && (centre - nearby).length() < leastM) {
            leastM = (centre - nearby).length();
            roadZ = centre.z;
            dropM = slab.dropAt(fraction);
        }
    }
    return dropM ? roadZ - *dropM : std::min(roadZ, lowestNear(nearby.xy(), found));
}

double Ground::fallM(Vec3 from, Vec2 to) const
{
    if (deckAt(to, from.z - sameDeckM, from.z + sameDeckM)) {
        return 0;
    }
    return std::max(0.0, from.z - terrainAt(from));
}

std::vector<const Obstacle*> Ground::obstaclesIn(const Box& area) const
{
    std::vector<std::size_t> found;
    m_obstacleIndex.search(area, found);
    std::vector<const Obstacle*> obstacles;
    obstacles.reserve(found.size());
    for (const std::size_t index : found) {
        obstacles.push_back(&m_level->obstacles[index]);
    }
    return obstacles;
}

} // namespace kerbside
