// A* over the corners of walls, which are brought in only as they are met. A leg is tested when it is the
// most promising one left, and a run of wall that blocks a leg adds its corners to the search. The result is
// still the shortest walk: a shorter one round the known walls would have been tried first, and would have
// made known the wall that blocks it.
#include "core/walks/walk_search.h"

#include <algorithm>
#include <limits>
#include <queue>
#include <unordered_set>

namespace kerbside {
namespace {

constexpr double endless = std::numeric_limits<double>::infinity();
/// The work grows with the square of the corners, so a search gives up at this many.
constexpr std::size_t mostCorners = 3000;
/// A passage through another building may be private, or shut at night, so a walk goes this much further to
/// avoid each end of one.
constexpr double archwayChargeM = 30;

/// Whether a leg starts so near a corner, or one of its walls, that it may be clear without brushing past.
bool isAgainst(const WallCorner& corner, Vec2 leg)
{
    constexpr double onWallM = 0.02;
    return std::min(std::abs(leg.cross(corner.in)), std::abs(leg.cross(corner.out))) < onWallM ||
           leg.length() < 2 * wallClearanceM;
}

double leastLeftM(std::span<const WalkTarget> targets, Vec2 from)
{
    double leastM = endless;
    for (const WalkTarget& target : targets) {
        leastM = std::min(leastM, distanceToSegment(target.from, target.to, from) + target.handicapM);
    }
    return leastM;
}

class WalkSearch {
public:
    WalkSearch(const Doorway& doorway, std::span<const WalkTarget> targets, double limitM, bool climbsFences)
        : m_doorway(doorway), m_map(doorway.map()), m_targets(targets), m_limitM(limitM),
          m_climbsFences(climbsFences)
    {
    }

    std::optional<Walk> run(const std::vector<DoorExit>& exits);

private:
    using Index = std::uint32_t;
    static constexpr Index theDoor = 0;

    struct Point {
        /// Its directions are zero for the door and its exits, which a walk may leave in any direction.
        WallCorner corner;
        /// The least that is left to walk.
        double aheadM = 0;
        /// These three are known once it is reached.
        double costM = 0;
        Index previous = theDoor;
        std::optional<ObstructionKind> crosses;
        /// It is reached, or lies against a wall and never will be.
        bool done = false;
        const WallRun* lastBlocker = nullptr;
    };

    enum class Task : std::uint8_t { AdmitCorner, WalkToPoint, WalkToTarget };

    struct Step {
        /// The least that a whole walk by this step could cost.
        double boundM = 0;
        double costM = 0;
        Index from = theDoor;
        Index to = 0;
        Task task = Task::WalkToPoint;
        /// The leg is known to be passable, and its cost includes any charges.
        bool tested = false;
        std::optional<ObstructionKind> crosses;

        bool operator<(const Step& other) const { return boundM > other.boundM; }
    };

    Vec2 posOf(Index point) const { return m_points[point].corner.pos; }
    Vec2 endOf(const Step& step) const;
    bool stops(const WallRun& run) const { return !m_climbsFences || run.kind != ObstructionKind::Fence; }
    Index addPoint(const WallCorner& corner);
    void push(const Step& step);
    void aimAtTargets(Index from);
    bool turnsRoundItsCorner(const Point& point, Vec2 heading) const;
    void link(Index from, Index to);
    void learn(const WallRun& run);
    const WallRun* blockerOf(const Step& step, const WalkLeg& leg, int& fences);
    bool passes(Step step);
    void reach(const Step& step);
    Walk walkEndingWith(const Step& last) const;

    const Doorway& m_doorway;
    const WalkMap& m_map;
    std::span<const WalkTarget> m_targets;
    double m_limitM;
    bool m_climbsFences;
    std::vector<Point> m_points;
    std::vector<Index> m_admitted;
    std::vector<Index> m_reached;
    std::vector<const WallRun*> m_known;
    std::unordered_set<const WallRun*> m_isKnown;
    std::priority_queue<Step> m_steps;
};

Vec2 WalkSearch::endOf(const Step& step) const
{
    return step.task == Task::WalkToTarget ? m_targets[step.to].nearestTo(posOf(step.from)) : posOf(step.to);
}

WalkSearch::Index WalkSearch::addPoint(const WallCorner& corner)
{
    m_points.push_back({corner, leastLeftM(m_targets, corner.pos)});
    return static_cast<Index>(m_points.size() - 1);
}

void WalkSearch::push(const Step& step)
{
    if (step.boundM <= m_limitM) {
        m_steps.push(step);
    }
}

void WalkSearch::aimAtTargets(Index from)
{
    // So that a straight walk beats the same line by way of an exit.
    const double favourM = from == theDoor ? 0.001 : 0;
    for (Index to = 0; to < m_targets.size(); ++to) {
        const WalkTarget& target = m_targets[to];
        const double costM = m_points[from].costM + distanceToSegment(target.from, target.to, posOf(from)) +
                             target.handicapM - favourM;
        push({costM, costM, from, to, Task::WalkToTarget});
    }
}

/// A walk that turned away from a corner would be shorter without that corner.
bool WalkSearch::turnsRoundItsCorner(const Point& point, Vec2 heading) const
{
    constexpr double straight = 1e-6;
    const Vec2 arriving = point.corner.pos - posOf(point.previous);
    return !point.corner.isBrushedBy(arriving) ||
           arriving.cross(heading) * arriving.cross(point.corner.out - point.corner.in) > -straight;
}

void WalkSearch::link(Index from, Index to)
{
    const Point& start = m_points[from];
    const Point& end = m_points[to];
    const Vec2 heading = end.corner.pos - start.corner.pos;
    const bool fromExit = start.corner.in == Vec2();
    if (fromExit ? end.corner.isBrushedBy(heading) || isAgainst(end.corner, heading)
                 : start.corner.isBrushedBy(heading) && end.corner.isBrushedBy(heading) &&
                       turnsRoundItsCorner(start, heading)) {
        const double costM = start.costM + heading.length();
        push({costM + end.aheadM, costM, from, to});
    }
}

void WalkSearch::learn(const WallRun& run)
{
    if (!m_isKnown.insert(&run).second) {
        return;
    }
    m_known.push_back(&run);
    for (const WallCorner& corner : cornersOf(run)) {
        if (const double awayM = distance(m_doorway.door(), corner.pos); awayM <= m_limitM) {
            const Index point = addPoint(corner);
            push({.boundM = awayM + m_points[point].aheadM, .to = point, .task = Task::AdmitCorner});
        }
    }
}

/// A known run where one blocks the leg, since that is quick to find. Otherwise the first that the leg meets.
const WallRun* WalkSearch::blockerOf(const Step& step, const WalkLeg& leg, int& fences)
{
    const auto counts = [&](const WallRun& run) {
        return step.from != theDoor || !m_doorway.owns(run.obstruction);
    };
    const auto blocks = [&](const WallRun* run) {
        return run != nullptr && stops(*run) && leg.touches(*run) && counts(*run);
    };
    for (const Index end : {step.from, step.task == Task::WalkToPoint ? step.to : step.from}) {
        if (blocks(m_points[end].lastBlocker)) {
            return m_points[end].lastBlocker;
        }
    }
    if (const auto known = std::ranges::find_if(m_known, blocks); known != m_known.end()) {
        // What has blocked one leg is likely to block the next.
        std::rotate(m_known.begin(), known, known + 1);
        return m_known.front();
    }
    const WallRun* first = nullptr;
    double firstM = endless;
    for (const std::size_t index : m_map.runsTouching(leg)) {
        const WallRun& run = m_map.run(index);
        if (counts(run) && !stops(run)) {
            learn(run);
            ++fences;
        } else if (const double touchM = leg.touchM(run).value_or(endless); counts(run) && touchM < firstM) {
            first = &run;
            firstM = touchM;
        }
    }
    return first;
}

/// Tests a step's leg. A leg that climbs fences or uses an archway goes back in the queue at its full cost.
bool WalkSearch::passes(Step step)
{
    const Vec2 end = endOf(step);
    const WalkLeg leg(posOf(step.from), end);
    if (step.from == theDoor && !m_doorway.leavesNearby(leg)) {
        return false;
    }
    int fences = 0;
    if (const WallRun* blocker = blockerOf(step, leg, fences)) {
        learn(*blocker);
        m_points[step.from].lastBlocker = blocker;
        if (step.task == Task::WalkToPoint) {
            m_points[step.to].lastBlocker = blocker;
            m_points[step.to].done = blocker->bounds.overlaps(Box::around(end, wallClearanceM)) &&
                                     WalkLeg(end, end).touches(*blocker);
        }
        return false;
    }
    double chargeM = fences * crossingChargeM(ObstructionKind::Fence);
    for (const std::size_t building : m_map.archwaysOn(leg)) {
        if (!m_doorway.owns(building)) {
            chargeM += archwayChargeM;
            for (const WallRun& run : m_map.runsOf(building)) {
                learn(run);
            }
        }
    }
    if (chargeM > 0) {
        step.boundM += chargeM;
        step.costM += chargeM;
        step.tested = true;
        step.crosses = fences > 0 ? std::optional(ObstructionKind::Fence) : std::nullopt;
        push(step);
    }
    return chargeM == 0;
}

void WalkSearch::reach(const Step& step)
{
    Point& point = m_points[step.to];
    point.costM = step.costM;
    point.previous = step.from;
    point.crosses = std::max(step.crosses, m_points[step.from].crosses);
    point.done = true;
    m_reached.push_back(step.to);
    std::erase_if(m_admitted, [this](Index corner) { return m_points[corner].done; });
    for (const Index corner : m_admitted) {
        link(step.to, corner);
    }
    aimAtTargets(step.to);
}

Walk WalkSearch::walkEndingWith(const Step& last) const
{
    Walk walk{.end = endOf(last),
              .target = last.to,
              .crosses = std::max(last.crosses, m_points[last.from].crosses)};
    for (Index point = last.from; point != theDoor; point = m_points[point].previous) {
        if (posOf(point) != m_doorway.door()) {
            walk.via.push_back(posOf(point));
        }
    }
    std::ranges::reverse(walk.via);
    return walk;
}

std::optional<Walk> WalkSearch::run(const std::vector<DoorExit>& exits)
{
    constexpr std::size_t usualCorners = 64;
    m_points.reserve(exits.size() + usualCorners);
    aimAtTargets(addPoint({m_doorway.door()}));
    for (const DoorExit& exit : exits) {
        if (!exit.crosses || m_climbsFences) {
            const Index point = addPoint({exit.pos});
            push({exit.costM + m_points[point].aheadM, exit.costM, theDoor, point, Task::WalkToPoint, true,
                  exit.crosses});
        }
    }
    while (!m_steps.empty() && m_admitted.size() + m_reached.size() < mostCorners) {
        const Step step = m_steps.top();
        m_steps.pop();
        if (step.task == Task::AdmitCorner) {
            m_admitted.push_back(step.to);
            for (const Index from : m_reached) {
                link(from, step.to);
            }
        } else if (step.task == Task::WalkToPoint) {
            if (!m_points[step.to].done && (step.tested || passes(step))) {
                reach(step);
            }
        } else if (step.tested || passes(step)) {
            return walkEndingWith(step);
        }
    }
    return std::nullopt;
}

} // namespace

double lengthThrough(Vec2 from, const std::vector<Vec2>& via, Vec2 to)
{
    double lengthM = 0;
    for (const Vec2 corner : via) {
        lengthM += distance(from, corner);
        from = corner;
    }
    return lengthM + distance(from, to);
}

std::optional<Walk> shortestWalk(const Doorway& doorway, std::span<const WalkTarget> targets, double limitM)
{
    return WalkSearch(doorway, targets, limitM, false).run(doorway.exits());
}

Walk leastBadWalk(const Doorway& doorway, std::span<const WalkTarget> targets, double limitM)
{
    // Most shut-in doors need only climb a fence, which is settled if it costs less than breaking one wall.
    const double oneWallM =
        leastLeftM(targets, doorway.door()) + crossingChargeM(ObstructionKind::Building) / 2;
    if (std::optional<Walk> walk = WalkSearch(doorway, targets, oneWallM, true).run(doorway.exits())) {
        return std::move(*walk);
    }
    std::vector<DoorExit> exits = doorway.escapes();
    exits.insert(exits.end(), doorway.exits().begin(), doorway.exits().end());
    const double worstChargeM = crossingChargeM(ObstructionKind::Water);
    if (std::optional<Walk> walk = WalkSearch(doorway, targets, limitM + worstChargeM, true).run(exits)) {
        return std::move(*walk);
    }
    // What shuts the door in is far from it, or very wide.
    Walk best;
    double leastM = endless;
    for (std::size_t target = 0; target < targets.size(); ++target) {
        const DoorExit line = doorway.straightTo(targets[target].nearestTo(doorway.door()));
        if (line.costM + targets[target].handicapM < leastM) {
            leastM = line.costM + targets[target].handicapM;
            best = {{}, line.pos, target, line.crosses};
        }
    }
    return best;
}

} // namespace kerbside
