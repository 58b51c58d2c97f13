#include "core/walks/walk_map.h"

#include "core/base/parallel.h"

#include <algorithm>

namespace kerbside {
namespace {

Box boundsOf(const WayOver& way)
{
    return WalkLeg(way.from.xy(), way.to.xy()).bounds();
}

template <class Item, class Bounds>
BoxIndex indexOf(const std::vector<Item>& items, const Bounds& bounds)
{
    std::vector<Box> boxes(items.size());
    std::ranges::transform(items, boxes.begin(), bounds);
    return BoxIndex(boxes);
}

} // namespace

WalkMap::WalkMap(const Level& level, const std::vector<WayOver>& moreWays)
    : m_obstructions(obstructionsOf(level))
{
    if (m_obstructions.empty()) {
        return;
    }
    std::vector<WayOver> ways = waysOf(level);
    ways.insert(ways.end(), moreWays.begin(), moreWays.end());
    BoxIndex wayIndex;
    sideBySide([&] { wayIndex = indexOf(ways, boundsOf); },
               [&] { m_obstructionIndex = indexOf(m_obstructions, &Obstruction::bounds); });

    std::vector<Boundary> boundaries(m_obstructions.size());
    parallelRuns(m_obstructions.size(), {}, [&](std::size_t first, std::size_t last) {
        std::vector<std::size_t> nearby;
        for (std::size_t index = first; index < last; ++index) {
            Obstruction& obstruction = m_obstructions[index];
            wayIndex.search(obstruction.bounds, nearby);
            for (const std::size_t way : nearby) {
                std::ranges::copy(obstruction.gatewaysFor(ways[way]),
                                  std::back_inserter(obstruction.gateways));
            }
            boundaries[index] = boundaryOf(obstruction, index);
        }
    });
    for (Boundary& boundary : boundaries) {
        m_firstRun.push_back(m_runs.size());
        std::ranges::move(boundary.walls, std::back_inserter(m_runs));
        std::ranges::move(boundary.archways, std::back_inserter(m_archways));
    }
    m_firstRun.push_back(m_runs.size());
    m_runIndex = indexOf(m_runs, &WallRun::bounds);
    m_archwayIndex = indexOf(m_archways, &WallRun::bounds);
}

std::span<const WallRun> WalkMap::runsOf(std::size_t obstruction) const
{
    return std::span(m_runs).subspan(m_firstRun[obstruction],
                                     m_firstRun[obstruction + 1] - m_firstRun[obstruction]);
}

std::vector<std::size_t> WalkMap::runsNear(const Box& area) const
{
    constexpr std::size_t usually = 32;
    std::vector<std::size_t> found;
    found.reserve(usually);
    m_runIndex.search(area, found);
    return found;
}

std::vector<std::size_t> WalkMap::runsTouching(const WalkLeg& leg) const
{
    std::vector<std::size_t> found = runsNear(leg.bounds());
    std::erase_if(found, [&](std::size_t index) { return !leg.touches(m_runs[index]); });
    return found;
}

std::vector<std::size_t> WalkMap::archwaysOn(const WalkLeg& leg) const
{
    std::vector<std::size_t> nearby;
    m_archwayIndex.search(leg.bounds(), nearby);
    std::vector<std::size_t> buildings;
    for (const std::size_t index : nearby) {
        buildings.insert(buildings.end(), leg.crossingsM(m_archways[index]).size(),
                         m_archways[index].obstruction);
    }
    return buildings;
}

std::vector<std::size_t> WalkMap::obstructionsAt(Vec2 point) const
{
    const WalkLeg spot(point, point);
    std::vector<std::size_t> found;
    m_obstructionIndex.search(spot.bounds(), found);
    std::erase_if(found, [&](std::size_t index) {
        return !m_obstructions[index].blocks(point) &&
               std::ranges::none_of(runsOf(index), [&spot](const WallRun& run) { return spot.touches(run); });
    });
    return found;
}

bool WalkMap::isCrossedBy(const WayOver& way) const
{
    std::vector<std::size_t> nearby;
    m_obstructionIndex.search(boundsOf(way), nearby);
    return std::ranges::any_of(
        nearby, [&](std::size_t index) { return !m_obstructions[index].gatewaysFor(way).empty(); });
}

} // namespace kerbside
