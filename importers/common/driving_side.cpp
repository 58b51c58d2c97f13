#include "importers/common/driving_side.h"

#include "core/base/disjoint_sets.h"
#include "core/base/text.h"
#include "core/base/units.h"
#include "importers/common/account.h"
#include "importers/common/projection.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <span>

namespace kerbside {
namespace {

constexpr std::initializer_list<std::int32_t> leftHandRings{
#include "importers/common/left_hand_regions.inc"
};
constexpr double stepsPerDegree = 10'000;

/// The outlines may be this far from the true border.
constexpr double borderErrorM = 3000;
/// Enough roads to say where most of a town is.
constexpr std::size_t mostSamples = 100;

/// Whether a line due east from the point crosses the ring an odd number of times.
bool encloses(std::span<const std::int32_t> ring, Vec2 point)
{
    const auto corner = [ring](std::size_t at) {
        return Vec2{static_cast<double>(ring[at]), static_cast<double>(ring[at + 1])};
    };
    bool inside = false;
    Vec2 from = corner(ring.size() - 2);
    for (std::size_t at = 0; at < ring.size(); at += 2) {
        const Vec2 to = corner(at);
        if ((from.y > point.y) != (to.y > point.y) &&
            point.x < mix(from.x, to.x, (point.y - from.y) / (to.y - from.y))) {
            inside = !inside;
        }
        from = to;
    }
    return inside;
}

struct Whereabouts {
    Side side = Side::Left;
    bool nearBorder = false;
};

/// Absent for a made-up map, which has no origin or was drawn at longitude 0, latitude 0, far out at sea.
std::optional<Whereabouts> whereaboutsOf(const Level& level)
{
    if (!level.origin || (std::abs(level.origin->longitude) < 1 && std::abs(level.origin->latitude) < 1)) {
        return std::nullopt;
    }
    const Projection projection(*level.origin);
    const auto isLeft = [&](Vec2 pos) { return drivingSideAt(projection.toDegrees(pos)) == Side::Left; };
    const std::size_t samples = std::min(level.roads.size(), mostSamples);
    std::size_t left = 0;
    Box box;
    for (std::size_t sample = 0; sample < samples; ++sample) {
        const Road& road = level.roads[RoadId(sample * level.roads.size() / samples)];
        const Vec2 pos = road.points[road.points.size() / 2].pos.xy();
        left += isLeft(pos) ? 1 : 0;
        box.include(pos);
    }
    const bool mostlyLeft = 2 * left >= samples;
    bool nearBorder = left > 0 && left < samples;
    for (int degrees = 0; degrees < 360; degrees += 30) {
        const Vec2 beyond = direction(fromDegrees(degrees)) * (box.size().length() / 2 + borderErrorM);
        nearBorder = nearBorder || isLeft(box.centre() + beyond) != mostlyLeft;
    }
    return Whereabouts{mostlyLeft ? Side::Left : Side::Right, nearBorder};
}

/// The roads of each roundabout, which may be drawn in several pieces.
std::map<std::size_t, std::vector<const Road*>> roundaboutsOf(const Level& level)
{
    std::vector<const Road*> pieces;
    DisjointSets sets;
    std::map<std::array<double, 2>, std::size_t> pieceEndingAt;
    for (const Road& road : level.roads) {
        if (road.roundabout) {
            const std::size_t piece = sets.add();
            pieces.push_back(&road);
            for (const Vec3 end : {road.points.front().pos, road.points.back().pos}) {
                sets.join(piece, pieceEndingAt.try_emplace({end.x, end.y}, piece).first->second);
            }
        }
    }
    std::map<std::size_t, std::vector<const Road*>> roundabouts;
    for (std::size_t piece = 0; piece < pieces.size(); ++piece) {
        roundabouts[sets.find(piece)].push_back(pieces[piece]);
    }
    return roundabouts;
}

/// The area that traffic sweeps about the roundabout's middle, which is positive anticlockwise.
double sweptAreaM2(const std::vector<const Road*>& roundabout)
{
    Vec2 sum;
    std::size_t count = 0;
    for (const Road* road : roundabout) {
        for (const RoadPoint& point : road->points) {
            sum = sum + point.pos.xy();
            ++count;
        }
    }
    const Vec2 middle = sum * (1.0 / static_cast<double>(count));
    double areaM2 = 0;
    for (const Road* road : roundabout) {
        const std::vector<RoadPoint>& points = road->points;
        for (std::size_t index = 1; index < points.size() + (road->closed ? 1 : 0); ++index) {
            areaM2 +=
                (points[index - 1].pos.xy() - middle).cross(points[index % points.size()].pos.xy() - middle) /
                2;
        }
    }
    return areaM2;
}

struct RoundaboutVote {
    /// Traffic that drives on the left goes round clockwise.
    Side side = Side::Left;
    std::size_t agreeing = 0;
    std::size_t disagreeing = 0;
};

RoundaboutVote voteOfRoundabouts(const Level& level)
{
    // A scrap of ring too short to curve has no sense of rotation.
    constexpr double leastAreaM2 = 10;
    std::size_t clockwise = 0;
    std::size_t anticlockwise = 0;
    for (const auto& [first, roads] : roundaboutsOf(level)) {
        const double areaM2 = sweptAreaM2(roads);
        clockwise += areaM2 < -leastAreaM2 ? 1 : 0;
        anticlockwise += areaM2 > leastAreaM2 ? 1 : 0;
    }
    return {clockwise >= anticlockwise ? Side::Left : Side::Right, std::max(clockwise, anticlockwise),
            std::min(clockwise, anticlockwise)};
}

} // namespace

Side drivingSideAt(Vec2 degrees)
{
    std::int32_t region = 0;
    bool inside = false;
    for (std::span rest(leftHandRings.begin(), leftHandRings.size()); !rest.empty();) {
        if (rest[0] != region && inside) {
            break;
        }
        region = rest[0];
        const auto ring = rest.subspan(2, 2 * static_cast<std::size_t>(rest[1]));
        inside = inside != encloses(ring, degrees * stepsPerDegree);
        rest = rest.subspan(2 + ring.size());
    }
    return inside ? Side::Left : Side::Right;
}

void inferDrivingSide(Level& level)
{
    const std::optional<Whereabouts> where = whereaboutsOf(level);
    const RoundaboutVote vote = voteOfRoundabouts(level);
    // Well inside a country, one roundabout that runs the other way is a slip of the mapper's.
    const bool roundaboutsDecide =
        !where || where->nearBorder ? vote.agreeing > vote.disagreeing
                                    : vote.side != where->side && vote.agreeing >= 2 + 3 * vote.disagreeing;
    std::string reason;
    if (roundaboutsDecide) {
        level.inferredSide = vote.side;
        reason = fmt::format("The map has {} running {}", counted(vote.agreeing, "roundabout"),
                             vote.side == Side::Left ? "clockwise" : "anticlockwise");
    } else if (where) {
        level.inferredSide = where->side;
        reason = fmt::format("The map lies at longitude {:.2f}, latitude {:.2f}{}", level.origin->longitude,
                             level.origin->latitude,
                             where->nearBorder ? ", near a border where the side changes" : "");
    } else {
        return;
    }
    report(level, Severity::Note, "driving-side",
           fmt::format("{}, so its traffic is taken to drive on the {}, unless the project says otherwise.",
                       reason, sideName(*level.inferredSide)),
           "To choose the side, set rules.driveOn. Until you do, a project from Kerbside 0.1 drives on the "
           "left.");
}

} // namespace kerbside
