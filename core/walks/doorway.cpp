#include "core/walks/doorway.h"

#include <algorithm>
#include <array>
#include <limits>
#include <numbers>

namespace kerbside {
namespace {

constexpr double exitSpacingM = 4;
/// These two bound the work for a door in a shopping centre or a rail yard.
constexpr std::size_t mostExitsTried = 400;
constexpr std::size_t mostExits = 64;
/// What each metre to a wall costs on top of its length, once the wall is no longer near the door.
constexpr double farWallCharge = 4;
/// A door on a fence, a quay or railway land leaves by the nearest edge, give or take this much.
constexpr double nearestEdgeM = 0.5;

/// A door on a wall is an entrance, and keeps to that wall. A door in the middle may use the front or back.
double nearbyGiven(double nearestWallM)
{
    return 3 + 3 * nearestWallM;
}

bool leavesWithin(const WalkMap& map, const std::vector<std::size_t>& own, const WalkLeg& leg, double nearbyM)
{
    return std::ranges::all_of(own, [&](std::size_t obstruction) {
        const double limitM =
            map.obstruction(obstruction).kind == ObstructionKind::Building ? nearbyM : nearestEdgeM;
        return std::ranges::all_of(map.runsOf(obstruction), [&](const WallRun& run) {
            return std::ranges::all_of(leg.crossingsM(run),
                                       [limitM](double alongM) { return alongM <= limitM; });
        });
    });
}

double nearestWallM(const WalkMap& map, const std::vector<std::size_t>& own, Vec2 door)
{
    double leastM = std::numeric_limits<double>::infinity();
    for (const std::size_t obstruction : own) {
        for (const WallRun& run : map.runsOf(obstruction)) {
            for (std::size_t i = 1; i < run.points.size(); ++i) {
                leastM = std::min(leastM, distanceToSegment(run.points[i - 1], run.points[i], door));
            }
        }
    }
    return leastM;
}

struct PossibleExit {
    Vec2 pos;
    double distanceM = 0;
    ObstructionKind kind = ObstructionKind::Building;
};

/// On both sides of each wall: opposite the door, and at intervals in case a neighbour covers that spot.
void addPossibleExits(const WallRun& run, Vec2 door, std::vector<PossibleExit>& exits)
{
    constexpr double mostPerWall = 50;
    for (std::size_t i = 1; i < run.points.size(); ++i) {
        const Vec2 from = run.points[i - 1];
        const Vec2 to = run.points[i];
        const Vec2 aside = (to - from).unit().left() * wallClearanceM;
        const auto addAt = [&](double fraction) {
            for (const Vec2 pos : {mix(from, to, fraction) + aside, mix(from, to, fraction) - aside}) {
                exits.push_back({pos, distance(door, pos), run.kind});
            }
        };
        addAt(nearestFraction(from, to, door));
        const int count =
            static_cast<int>(std::min(std::ceil(distance(from, to) / exitSpacingM), mostPerWall));
        for (int step = 0; step < count; ++step) {
            addAt((step + 0.5) / count);
        }
    }
}

} // namespace

double crossingChargeM(ObstructionKind kind)
{
    constexpr std::array<double, 4> chargesM{15, 100, 150, 200};
    return chargesM.at(static_cast<std::size_t>(kind));
}

Doorway::Doorway(const WalkMap& map, Vec2 door) : m_map(&map), m_door(door), m_own(map.obstructionsAt(door))
{
    if (m_own.empty()) {
        m_exits.push_back({door});
    } else {
        m_nearbyM = nearbyGiven(nearestWallM(map, m_own, door));
        findExits();
    }
}

bool Doorway::owns(std::size_t obstruction) const
{
    return std::ranges::binary_search(m_own, obstruction);
}

bool Doorway::leavesNearby(const WalkLeg& leg) const
{
    return leavesWithin(*m_map, m_own, leg, m_nearbyM);
}

DoorExit Doorway::straightTo(Vec2 point) const
{
    const WalkLeg leg(m_door, point);
    const bool leavesOwn = leavesNearby(leg);
    DoorExit exit{point, leg.lengthM()};
    for (const std::size_t index : m_map->runsTouching(leg)) {
        const WallRun& run = m_map->run(index);
        const bool isHome = owns(run.obstruction) && (leavesOwn || run.kind == ObstructionKind::Building);
        if (const std::size_t walls = isHome ? 0 : leg.crossingsM(run).size(); walls > 0) {
            // Crossing an obstruction takes two walls.
            exit.costM += static_cast<double>(walls) * crossingChargeM(run.kind) / 2;
            exit.crosses = std::max(run.kind, exit.crosses.value_or(run.kind));
        }
    }
    return exit;
}

std::vector<DoorExit> Doorway::escapes() const
{
    constexpr int directions = 32;
    constexpr double reachM = 100;
    constexpr int mostEachWay = 3;
    std::vector<DoorExit> found;
    for (int turn = 0; turn < directions; ++turn) {
        const Vec2 heading = direction(2 * std::numbers::pi * turn / directions);
        const WalkLeg ray(m_door, m_door + heading * reachM);
        std::vector<double> wallsM;
        for (const std::size_t index : m_map->runsTouching(ray)) {
            std::ranges::copy(ray.crossingsM(m_map->run(index)), std::back_inserter(wallsM));
        }
        std::ranges::sort(wallsM);
        int kept = 0;
        for (std::size_t i = 0; i < wallsM.size() && kept < mostEachWay; ++i) {
            const double beyondM = wallsM[i] + 2 * wallClearanceM;
            const bool isLastThere = i + 1 == wallsM.size() || wallsM[i + 1] > beyondM;
            if (isLastThere && m_map->obstructionsAt(m_door + heading * beyondM).empty()) {
                found.push_back(straightTo(m_door + heading * beyondM));
                ++kept;
            }
        }
    }
    // Fences alone are climbed wherever that is best, and not only in these directions.
    std::erase_if(found, [](const DoorExit& exit) { return exit.crosses <= ObstructionKind::Fence; });
    return found;
}

void Doorway::findExits()
{
    std::vector<PossibleExit> possible;
    for (const std::size_t obstruction : m_own) {
        for (const WallRun& run : m_map->runsOf(obstruction)) {
            addPossibleExits(run, m_door, possible);
        }
    }
    std::ranges::stable_sort(possible, {}, &PossibleExit::distanceM);
    possible.resize(std::min(possible.size(), mostExitsTried));
    Box all{m_door, m_door};
    for (const PossibleExit& exit : possible) {
        all.include(exit.pos);
    }
    const std::vector<std::size_t> nearby = m_map->runsNear(all.grown(wallClearanceM));

    for (const PossibleExit& exit : possible) {
        const bool isPastNearestEdge = exit.kind != ObstructionKind::Building && !m_exits.empty() &&
                                       exit.distanceM > distance(m_door, m_exits.front().pos) + nearestEdgeM;
        if (m_exits.size() == mostExits || isPastNearestEdge ||
            std::ranges::any_of(m_own,
                                [&](std::size_t own) { return m_map->obstruction(own).blocks(exit.pos); })) {
            continue;
        }
        const WalkLeg spot(exit.pos, exit.pos);
        const WalkLeg leg(m_door, exit.pos);
        int fences = 0;
        const bool isBlocked = std::ranges::any_of(nearby, [&](std::size_t index) {
            const WallRun& run = m_map->run(index);
            if (!leg.bounds().overlaps(run.bounds) || !(owns(run.obstruction) ? spot : leg).touches(run)) {
                return false;
            }
            ++fences;
            return run.kind != ObstructionKind::Fence;
        });
        if (isBlocked) {
            continue;
        }
        // A wall that is shared with a neighbour is no way out, so nearness goes by the first open one.
        m_nearbyM = m_exits.empty() ? std::max(m_nearbyM, nearbyGiven(exit.distanceM)) : m_nearbyM;
        const double chargeM = farWallCharge * std::max(0.0, exit.distanceM - m_nearbyM) +
                               fences * crossingChargeM(ObstructionKind::Fence);
        m_exits.push_back({exit.pos, exit.distanceM + chargeM,
                           fences > 0 ? std::optional(ObstructionKind::Fence) : std::nullopt});
    }
}

bool isPlainlyStraight(const WalkMap& map, Vec2 door, Vec2 end)
{
    const WalkLeg leg(door, end);
    const std::vector<std::size_t> touched = map.runsTouching(leg);
    const std::vector<std::size_t> archways = map.archwaysOn(leg);
    if (touched.empty() && archways.empty()) {
        return true;
    }
    const std::vector<std::size_t> own = map.obstructionsAt(door);
    const auto isOwn = [&own](std::size_t obstruction) {
        return std::ranges::binary_search(own, obstruction);
    };
    return std::ranges::all_of(touched, [&](std::size_t run) { return isOwn(map.run(run).obstruction); }) &&
           std::ranges::all_of(archways, isOwn) &&
           leavesWithin(map, own, leg, nearbyGiven(nearestWallM(map, own, door)));
}

} // namespace kerbside
