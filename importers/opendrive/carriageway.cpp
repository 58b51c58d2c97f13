#include "importers/opendrive/carriageway.h"

#include "importers/common/limits.h"

#include <limits>

namespace kerbside::opendrive {
namespace {

/// With tangents, this follows a 5 m radius to a few millimetres.
constexpr double sampleSpacingM = 3;
/// A lane that is never this wide is a leftover of the editor's.
constexpr double narrowestLaneM = 1;
/// A change of speed nearer than this to another change is folded into it.
constexpr double shortestPieceM = 10;

double sectionEnd(const Street& street, const Section& section)
{
    return &section == &street.sections.back() ? street.length : (&section + 1)->s;
}

Flow flowIn(const Street& street, const Section& section)
{
    const double length = sectionEnd(street, section) - section.s;
    const auto count = [length](const std::vector<Lane>& lanes, int& own, int& other) {
        for (const Lane& lane : lanes) {
            const double widest = std::max({std::abs(lane.width.at(0)), std::abs(lane.width.at(length / 2)),
                                            std::abs(lane.width.at(length))});
            if (lane.driven && widest >= narrowestLaneM) {
                own = std::min(own + 1, limits::lanes);
                other = std::max(other, lane.bothWays ? 1 : 0);
            }
        }
    };
    Flow flow;
    const bool rightHand = street.driveOn == Side::Right;
    count(rightHand ? section.right : section.left, flow.along, flow.against);
    count(rightHand ? section.left : section.right, flow.against, flow.along);
    return flow;
}

struct Cut {
    Vec3 middle;
    double widthM = 0;
};

/// Across the road from the outer edge of one outermost driving lane to the other's.
Cut cutAt(const Street& street, const Section& section, double s)
{
    double low = std::numeric_limits<double>::infinity();
    double high = -low;
    for (const double sign : {1.0, -1.0}) {
        double inner = 0;
        for (const Lane& lane : sign > 0 ? section.left : section.right) {
            const double value = std::abs(lane.width.at(std::max(0.0, s - section.s)));
            const double outer = lane.widthIsBorder ? std::max(inner, value) : inner + value;
            if (lane.driven) {
                low = std::min({low, sign * inner, sign * outer});
                high = std::max({high, sign * inner, sign * outer});
            }
            inner = outer;
        }
    }
    const double offset = street.laneOffset.at(s) + (low + high) / 2;
    const Geometry& geometry = recordAt(street.geometries, s);
    const Pose pose = geometry.poseAt(s - geometry.s);
    const Vec2 tilt = direction(street.superelevation.at(s));
    return {atHeight(pose.pos + pose.forward.left() * (offset * tilt.x),
                     street.elevation.at(s) + offset * tilt.y),
            high - low};
}

/// `leave` holds the rate of change of position with s.
RoadPoint sampleAt(const Street& street, double s, double from, double to)
{
    constexpr double nudgeM = 0.01;
    const double inset = std::min(nudgeM, (to - from) / 2);
    const double inside = std::max(from + inset, std::min(s, to - inset));
    const Section& section = recordAt(street.sections, inside);
    const Cut cut = cutAt(street, section, s);
    RoadPoint point;
    point.pos = cut.middle;
    point.widthM = limits::clampedWidth(cut.widthM);
    point.bank = wrapAngle(street.superelevation.at(s));
    point.leave =
        (cutAt(street, section, inside + inset).middle - cutAt(street, section, inside - inset).middle) *
        (0.5 / inset);
    // Where the file's own records do not meet, the rate is a jump, and only the line's heading is sound.
    if (!(point.leave->length() < 3)) {
        const Geometry& geometry = recordAt(street.geometries, s);
        point.leave = atHeight(geometry.poseAt(s - geometry.s).forward, 0);
    }
    return point;
}

bool isAlike(const RoadPoint& a, const RoadPoint& b, double apartM)
{
    constexpr double tolerance = 1e-4;
    return (*a.leave - *b.leave).length() < tolerance && std::abs(*a.widthM - *b.widthM) < tolerance &&
           std::abs(a.bank - b.bank) < tolerance && (a.pos + *a.leave * apartM - b.pos).length() < 0.01;
}

std::vector<RoadPoint> trace(const Street& street, double from, double to)
{
    // Only a road over 60 km long is sampled more thinly.
    constexpr int mostSteps = 20'000;
    const int steps = std::clamp(static_cast<int>(std::ceil((to - from) / sampleSpacingM)), 1, mostSteps);
    const double step = (to - from) / steps;
    std::vector<RoadPoint> points{sampleAt(street, from, from, to)};
    RoadPoint kept = points.back();
    double keptAt = from;
    RoadPoint here = sampleAt(street, from + step, from, to);
    for (int index = 1; index <= steps; ++index) {
        const double s = from + index * step;
        const RoadPoint next = index < steps ? sampleAt(street, s + step, from, to) : here;
        // A straight needs only its ends.
        if (index == steps || !isAlike(kept, here, s - keptAt) || !isAlike(here, next, step)) {
            points.back().leave = *kept.leave * (s - keptAt);
            points.push_back(here);
            points.back().arrive = *here.leave * (s - keptAt);
            points.back().leave.reset();
            kept = here;
            keptAt = s;
        }
        here = next;
    }
    return points;
}

Road roadAt(const Street& street, double s)
{
    const Section& section = recordAt(street.sections, s);
    const Flow flow = flowIn(street, section);
    Road road;
    road.name = street.name;
    road.joining = Joining::ByNode;
    road.lanesForward = flow.along;
    road.lanesBackward = flow.against;
    road.oneWay = flow.along == 0 || flow.against == 0;
    if (!street.types.empty()) {
        road.roadClass = recordAt(street.types, s).roadClass;
        road.speedMps = recordAt(street.types, s).speedMps;
    }
    // Cabs keep to the kerb-side lane, which is the last, and its own limit overrides the road's.
    for (const Lane& lane : flow.along > 0 && street.driveOn == Side::Right ? section.right : section.left) {
        road.speedMps = lane.driven && lane.speedMps ? lane.speedMps : road.speedMps;
    }
    return road;
}

} // namespace

Flow flowAt(const Street& street, End end)
{
    if (street.sections.empty()) {
        return {};
    }
    constexpr double insideM = 0.01;
    return flowIn(street, recordAt(street.sections, end == 0 ? insideM : street.length - insideM));
}

std::vector<Piece> piecesOf(const Street& street)
{
    constexpr double slightM = 0.02;
    std::vector<Piece> pieces;
    if (street.sections.empty() || street.geometries.empty() || street.length <= 0) {
        return pieces;
    }
    std::vector<double> changes{0, street.length};
    std::ranges::transform(street.sections, std::back_inserter(changes), &Section::s);
    std::ranges::transform(street.types, std::back_inserter(changes), &RoadType::s);
    std::erase_if(changes, [&](double s) { return s < 0 || s > street.length; });
    std::ranges::sort(changes);
    double longestM = 0;
    for (std::size_t index = 1; index < changes.size(); ++index) {
        const double from = changes[index - 1];
        const double to = changes[index];
        Road road = roadAt(street, (from + to) / 2);
        if (to - from < 1e-6 || road.lanesForward + road.lanesBackward == 0) {
            continue;
        }
        Piece* last = pieces.empty() || pieces.back().to < from - 1e-6 ? nullptr : &pieces.back();
        const bool sameFlow = last && (last->road.lanesForward > 0) == (road.lanesForward > 0) &&
                              (last->road.lanesBackward > 0) == (road.lanesBackward > 0);
        const bool isShort = last && std::min(to - from, last->to - last->from) < shortestPieceM;
        if (!sameFlow || (last->road.speedMps != road.speedMps && !isShort)) {
            pieces.push_back({std::move(road), from, to});
            longestM = to - from;
            continue;
        }
        last->to = to;
        if (to - from > longestM + slightM) {
            last->road = std::move(road);
            longestM = to - from;
        }
    }
    for (Piece& piece : pieces) {
        piece.road.points = trace(street, piece.from, piece.to);
    }
    return pieces;
}

} // namespace kerbside::opendrive
