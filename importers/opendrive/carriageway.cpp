#include "importers/opendrive/carriageway.h"

#include "core/base/input_error.h"
#include "importers/common/account.h"
#include "importers/common/limits.h"
#include "importers/opendrive/cross_section.h"

#include <fmt/core.h>

#include <span>
#include <tuple>

namespace kerbside::opendrive {
namespace {

/// With tangents, this follows a 5 m radius to a few millimetres.
constexpr double sampleSpacingM = 3;
/// A change of speed, class or lanes that lasts less far than this is folded into the road beside it.
constexpr double shortestPieceM = 10;
/// Lanes further than this from their reference line come from a wrong polynomial, which grows without bound.
constexpr double furthestLaneM = 1000;

/// One carriageway through slices that follow each other.
struct Course {
    const std::string& file;
    const Street& street;
    std::span<const Slice> slices;
    Carriageway Slice::*way;
};

struct Cut {
    Vec3 middle;
    double widthM = 0;
};

/// Across a carriageway, from one outer edge to the other.
Cut cutAt(const Course& course, const Slice& slice, double s)
{
    const Street& street = course.street;
    const auto [right, left] = edgesOf(*slice.section, slice.*course.way, s);
    const double leftM = street.laneOffset.at(s) + (right + left) / 2;
    if (!(std::abs(leftM) <= furthestLaneM)) {
        throw InputError(course.file, "road " + street.id,
                         fmt::format("at s = {:.0f} its lanes are over the limit of {:.0f} m from its "
                                     "reference line; check their widths and offset",
                                     s, furthestLaneM));
    }
    return {pointBeside(street.poseAt(s), street.elevation.at(s), street.superelevation.at(s), leftM),
            left - right};
}

/// `leave` holds the rate of change of position with s.
RoadPoint sampleAt(const Course& course, double s)
{
    constexpr double nudgeM = 0.01;
    const double from = course.slices.front().s;
    const double to = course.slices.back().to;
    const double inset = std::min(nudgeM, (to - from) / 2);
    const double inside = std::max(from + inset, std::min(s, to - inset));
    const Slice& slice = recordAt(course.slices, inside);
    const Cut cut = cutAt(course, slice, s);
    RoadPoint point;
    point.pos = cut.middle;
    point.widthM = limits::clampedWidth(cut.widthM);
    point.bank = wrapAngle(course.street.superelevation.at(s));
    point.leave =
        (cutAt(course, slice, inside + inset).middle - cutAt(course, slice, inside - inset).middle) *
        (0.5 / inset);
    // Where the file's own records do not meet, the rate is a jump, and only the line's heading is sound.
    if (!(point.leave->length() < 3)) {
        point.leave = atHeight(course.street.poseAt(s).forward, 0);
    }
    return point;
}

bool isAlike(const RoadPoint& a, const RoadPoint& b, double apartM)
{
    constexpr double tolerance = 1e-4;
    return (*a.leave - *b.leave).length() < tolerance && std::abs(*a.widthM - *b.widthM) < tolerance &&
           std::abs(a.bank - b.bank) < tolerance && (a.pos + *a.leave * apartM - b.pos).length() < 0.01;
}

std::vector<RoadPoint> trace(const Course& course)
{
    const double from = course.slices.front().s;
    const double to = course.slices.back().to;
    // Only a road over 60 km long is sampled more thinly.
    constexpr int mostSteps = 20'000;
    const int steps = std::clamp(static_cast<int>(std::ceil((to - from) / sampleSpacingM)), 1, mostSteps);
    const double step = (to - from) / steps;
    std::vector<RoadPoint> points{sampleAt(course, from)};
    RoadPoint kept = points.back();
    double keptAt = from;
    RoadPoint here = sampleAt(course, from + step);
    for (int index = 1; index <= steps; ++index) {
        const double s = from + index * step;
        const RoadPoint next = index < steps ? sampleAt(course, s + step) : here;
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

/// Slices that follow each other, by index.
struct Run {
    std::size_t first = 0;
    std::size_t last = 0;
    /// The one whose lanes and speed stand for all.
    std::size_t typical = 0;
};

auto traitsOf(const Slice& slice)
{
    const auto traits = [](const Carriageway& way) {
        return std::tuple(way.along, way.against, way.speedMps, way.accessOnly);
    };
    return std::tuple(slice.roadClass, slice.divided, traits(slice.divided ? slice.forward : slice.whole),
                      traits(slice.divided ? slice.backward : slice.whole));
}

std::vector<Run> runsOf(const std::vector<Slice>& slices, const std::set<double>& cuts)
{
    const auto lengthM = [&slices](const Run& run) { return slices[run.last].to - slices[run.first].s; };
    const auto carriesOn = [&](const Run& run) {
        const Slice& before = slices[run.last];
        const Slice& after = slices[run.last + 1];
        return !cuts.contains(after.s) && before.forward.exists() == after.forward.exists() &&
               before.backward.exists() == after.backward.exists();
    };
    std::vector<Run> alike;
    for (std::size_t index = 0; index < slices.size(); ++index) {
        if (index > 0 && carriesOn(alike.back()) && traitsOf(slices[index - 1]) == traitsOf(slices[index])) {
            alike.back().last = index;
        } else {
            alike.push_back({index, index, index});
        }
    }
    std::vector<Run> runs;
    double typicalM = 0;
    for (const Run& run : alike) {
        if (!runs.empty() && carriesOn(runs.back()) &&
            (std::min(lengthM(run), typicalM) < shortestPieceM ||
             traitsOf(slices[runs.back().typical]) == traitsOf(slices[run.typical]))) {
            runs.back().last = run.last;
            runs.back().typical = lengthM(run) > typicalM ? run.typical : runs.back().typical;
            typicalM = std::max(typicalM, lengthM(run));
        } else {
            runs.push_back(run);
            typicalM = lengthM(run);
        }
    }
    return runs;
}

Road roadAlong(const Course& course, const Slice& typical)
{
    const Carriageway& way = typical.*course.way;
    Road road;
    road.name = course.street.name;
    road.joining = Joining::ByNode;
    road.roadClass = typical.roadClass;
    road.lanesForward = way.along;
    road.lanesBackward = way.against;
    road.oneWay = way.along == 0 || way.against == 0;
    road.speedMps = way.speedMps;
    road.accessOnly = way.accessOnly;
    road.points = trace(course);
    return road;
}

} // namespace

std::vector<Piece> piecesOf(const Street& street, const std::set<double>& cuts, const Progress& progress,
                            Level& level)
{
    const std::vector<Slice> slices = slicesOf(street, cuts, progress);
    std::vector<Piece> pieces;
    bool speedsDiffer = false;
    for (const Run& run : runsOf(slices, cuts)) {
        progress.throwIfCancelled();
        const Slice& typical = slices[run.typical];
        const auto within = std::span(slices).subspan(run.first, run.last - run.first + 1);
        Piece piece{within.front().s, within.back().to, {}};
        if (typical.divided) {
            piece.roads.push_back(roadAlong({level.source, street, within, &Slice::forward}, typical));
            piece.roads.push_back(roadAlong({level.source, street, within, &Slice::backward}, typical));
        } else if (typical.whole.exists()) {
            piece.roads.push_back(roadAlong({level.source, street, within, &Slice::whole}, typical));
            speedsDiffer = speedsDiffer || (!piece.roads.front().oneWay &&
                                            typical.forward.speedMps != typical.backward.speedMps);
        } else {
            continue;
        }
        pieces.push_back(std::move(piece));
    }
    if (speedsDiffer) {
        skip(level, "speed limit", "the two directions differ, and the lower limit applies to both",
             "road " + street.id);
    }
    if (std::ranges::any_of(slices, &Slice::hasSideLanes)) {
        skip(level, "lane", "a divider parts it from the other lanes that run its way", "road " + street.id);
    }
    return pieces;
}

} // namespace kerbside::opendrive
