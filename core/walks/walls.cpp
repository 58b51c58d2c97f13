#include "core/walks/walls.h"

#include <algorithm>
#include <array>

namespace kerbside {
namespace {

/// Most houses are one run, and a river's bank is many, of which a walk meets only a few.
constexpr std::size_t mostWallsInRun = 16;
constexpr double shortestWallM = 0.001;
/// A little under the clearance, so that a leg from one corner to the next does not touch the wall between.
constexpr double touchingM = wallClearanceM - 0.01;

/// The part of a line that lies within a gateway, if any. A line along a gateway's side lies outside it.
std::optional<LinePart> partWithin(const Gateway& gateway, Vec2 from, Vec2 to)
{
    constexpr double insetM = 1e-6;
    const Vec2 start = gateway.local(from);
    const Vec2 change = gateway.local(to) - start;
    LinePart part;
    const auto clip = [&part](double at, double by, double halfM) {
        if (by == 0) {
            return std::abs(at) < halfM;
        }
        const auto [enters, leaves] = std::minmax({(-halfM - at) / by, (halfM - at) / by});
        part = {std::max(part.from, enters), std::min(part.to, leaves)};
        return part.from < part.to;
    };
    const bool meets = clip(start.x, change.x, gateway.halfLengthM - insetM) &&
                       clip(start.y, change.y, gateway.halfWidthM - insetM);
    return meets ? std::optional(part) : std::nullopt;
}

class RunBuilder {
public:
    RunBuilder(const Obstruction& obstruction, std::size_t index) : m_obstruction(obstruction), m_index(index)
    {
    }

    /// Adds as much of a wall as lies in no gateway. What a gateway takes out of a building's ring is an
    /// archway.
    void add(Vec2 from, Vec2 to, bool isOfRing)
    {
        std::vector<LinePart> gaps;
        for (const Gateway& gateway : m_obstruction.gateways) {
            if (const std::optional<LinePart> part = partWithin(gateway, from, to)) {
                gaps.push_back(*part);
            }
        }
        std::ranges::sort(gaps, {}, &LinePart::from);
        double done = 0;
        for (const LinePart gap : gaps) {
            if (gap.from > done) {
                append(mix(from, to, done), mix(from, to, gap.from), m_boundary.walls);
            }
            if (gap.to > done && isOfRing && m_obstruction.kind == ObstructionKind::Building) {
                append(mix(from, to, std::max(done, gap.from)), mix(from, to, gap.to), m_boundary.archways);
            }
            done = std::max(done, gap.to);
        }
        append(mix(from, to, done), to, m_boundary.walls);
    }

    Boundary take() { return std::move(m_boundary); }

private:
    void append(Vec2 from, Vec2 to, std::vector<WallRun>& runs) const
    {
        if (distance(from, to) < shortestWallM) {
            return;
        }
        const bool continues = !runs.empty() && runs.back().points.back() == from &&
                               runs.back().points.front() != from &&
                               runs.back().points.size() <= mostWallsInRun;
        if (!continues) {
            runs.push_back({{from}, {from, from}, m_index, m_obstruction.kind});
        }
        runs.back().points.push_back(to);
        runs.back().bounds.include(to);
    }

    const Obstruction& m_obstruction;
    std::size_t m_index;
    Boundary m_boundary;
};

/// The two corners of a square end, for a wall that reaches `end` heading `along`.
void addEnd(Vec2 end, Vec2 along, std::vector<WallCorner>& corners)
{
    corners.push_back({end + (along - along.left()) * wallClearanceM, along, along.left()});
    corners.push_back({end + (along + along.left()) * wallClearanceM, along.left(), -along});
}

void addBend(Vec2 point, Vec2 in, Vec2 out, std::vector<WallCorner>& corners)
{
    // Past about 100 degrees, one corner would stand too far out.
    constexpr double sharpCosine = -0.17;
    constexpr double straightSine = 1e-6;
    if (in.dot(out) < sharpCosine) {
        addEnd(point, in, corners);
        addEnd(point, -out, corners);
    } else if (const double turn = in.cross(out); std::abs(turn) > straightSine) {
        const double outwardsM = (turn > 0 ? -wallClearanceM : wallClearanceM) / (1 + in.dot(out));
        corners.push_back({point + (in + out).left() * outwardsM, in, out});
    }
}

} // namespace

Boundary boundaryOf(const Obstruction& obstruction, std::size_t index)
{
    RunBuilder runs(obstruction, index);
    for (const RingSection& section : obstruction.sections) {
        for (std::size_t i = 1; i < section.points.size(); ++i) {
            runs.add(section.points[i - 1], section.points[i], true);
        }
    }
    for (const Gateway& gateway : obstruction.gateways) {
        const Vec2 along = gateway.along * gateway.halfLengthM;
        const Vec2 across = gateway.along.left() * gateway.halfWidthM;
        const std::array offsets{-along - across, along - across, along + across, across - along};
        for (std::size_t i = 0; i < offsets.size(); ++i) {
            const Vec2 from = gateway.centre + offsets[i];
            const Vec2 to = gateway.centre + offsets[(i + 1) % offsets.size()];
            for (const LinePart part : obstruction.enclosedParts(from, to)) {
                runs.add(mix(from, to, part.from), mix(from, to, part.to), false);
            }
        }
    }
    return runs.take();
}

std::vector<WallCorner> cornersOf(const WallRun& run)
{
    const std::vector<Vec2>& points = run.points;
    std::vector<WallCorner> corners;
    corners.reserve(points.size() + 2);
    const Vec2 first = (points[1] - points[0]).unit();
    Vec2 in = first;
    for (std::size_t i = 1; i + 1 < points.size(); ++i) {
        const Vec2 out = (points[i + 1] - points[i]).unit();
        addBend(points[i], in, out, corners);
        in = out;
    }
    if (points.front() == points.back()) {
        addBend(points.front(), in, first, corners);
    } else {
        addEnd(points.front(), -first, corners);
        addEnd(points.back(), in, corners);
    }
    return corners;
}

std::optional<double> WalkLeg::crossingM(Vec2 a, Vec2 b) const
{
    if ((a.y > 0) == (b.y > 0)) {
        return std::nullopt;
    }
    const double alongM = mix(a.x, b.x, a.y / (a.y - b.y));
    return alongM >= 0 && alongM <= m_lengthM ? std::optional(alongM) : std::nullopt;
}

inline bool WalkLeg::isBeyondReach(Vec2 a, Vec2 b) const
{
    return std::min(a.y, b.y) >= touchingM || std::max(a.y, b.y) <= -touchingM ||
           std::max(a.x, b.x) <= -touchingM || std::min(a.x, b.x) >= m_lengthM + touchingM;
}

bool WalkLeg::touchesAWall(const WallRun& run) const
{
    Vec2 last = local(run.points.front());
    for (std::size_t i = 1; i < run.points.size(); ++i) {
        const Vec2 next = local(run.points[i]);
        if (!isBeyondReach(last, next) && touchM(last, next)) {
            return true;
        }
        last = next;
    }
    return false;
}

std::optional<double> WalkLeg::touchM(Vec2 a, Vec2 b) const
{
    if (const std::optional<double> alongM = crossingM(a, b)) {
        return alongM;
    }
    // Two segments that do not cross are nearest at an end of one of them.
    for (const double alongM :
         {0.0, std::clamp(a.x, 0.0, m_lengthM), std::clamp(b.x, 0.0, m_lengthM), m_lengthM}) {
        const Vec2 point{alongM, 0};
        if (const Vec2 gap = mix(a, b, nearestFraction(a, b, point)) - point;
            gap.dot(gap) < touchingM * touchingM) {
            return alongM;
        }
    }
    return std::nullopt;
}

std::optional<double> WalkLeg::touchM(const WallRun& run) const
{
    std::optional<double> firstM;
    Vec2 last = local(run.points.front());
    for (std::size_t i = 1; i < run.points.size(); ++i) {
        const Vec2 next = local(run.points[i]);
        if (const std::optional<double> alongM =
                isBeyondReach(last, next) ? std::nullopt : touchM(last, next)) {
            firstM = std::min(*alongM, firstM.value_or(*alongM));
        }
        last = next;
    }
    return firstM;
}

std::vector<double> WalkLeg::crossingsM(const WallRun& run) const
{
    std::vector<double> found;
    for (std::size_t i = 1; i < run.points.size() && m_bounds.overlaps(run.bounds); ++i) {
        if (const std::optional<double> alongM = crossingM(local(run.points[i - 1]), local(run.points[i]))) {
            found.push_back(*alongM);
        }
    }
    return found;
}

} // namespace kerbside
