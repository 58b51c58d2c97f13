#include "core/network/layout/meetings.h"

#include "core/base/input_error.h"
#include "core/base/parallel.h"
#include "core/network/layout/limits.h"

#include <fmt/core.h>

#include <algorithm>
#include <atomic>
#include <map>

namespace kerbside {
namespace {

/// Lets a limit that is met exactly hold in every frame, whatever the conversion rounded.
constexpr double roundingM = 1e-6;

bool mayWeld(const Road& a, const Road& b)
{
    return a.joining != Joining::ByNode || b.joining != Joining::ByNode;
}

bool mayMeetSideOn(const Road& a, const Road& b)
{
    return mayWeld(a, b) && a.joining != Joining::AtEnds && b.joining != Joining::AtEnds;
}

class MeetingSearch {
public:
    MeetingSearch(const Level& level, const TracedRoads& roads, const SegmentIndex& index,
                  const RuleSettings& rules, const Progress& progress)
        : m_level(level), m_roads(roads), m_index(index), m_rules(rules), m_progress(progress)
    {
    }

    std::vector<Meeting> meetingsOf(RoadId road) const
    {
        std::vector<Meeting> meetings;
        const std::vector<CentrePoint>& points = m_roads[road].line.points;
        if (m_level.roads[road].joining == Joining::ByShape) {
            std::vector<std::size_t> nearby;
            for (std::size_t i = 0; i + 1 < points.size(); ++i) {
                const std::size_t before = meetings.size();
                addCrossings({road, &points[i], &points[i + 1]}, nearby, meetings);
                count(meetings.size() - before);
            }
        }
        if (m_roads[road].usable() && !m_level.roads[road].closed) {
            const std::size_t before = meetings.size();
            addEndMeetings(road, points.front(), meetings);
            addEndMeetings(road, points.back(), meetings);
            count(meetings.size() - before);
        }
        return meetings;
    }

private:
    void count(std::size_t meetings) const
    {
        m_progress.throwIfCancelled();
        if (meetings > 0 && m_found.fetch_add(meetings) + meetings > limits::meetings) {
            throw InputError(m_level.source, "",
                             fmt::format("its roads cross or touch in more places than the limit of {}. Look "
                                         "for copies of one road, or bake a part of the town",
                                         limits::meetings / 2));
        }
    }

    bool isLevel(Vec3 a, Vec3 b) const { return std::abs(a.z - b.z) <= m_rules.crossingHeightM + roundingM; }

    /// A road is always next to itself. It meets itself only where it has come back round.
    bool isSamePlace(RoadSpot a, RoadSpot b, double withinM) const
    {
        return a.road == b.road &&
               gapAlongM(m_level.roads[a.road], m_roads[a.road], a.alongM, b.alongM) < withinM;
    }

    void addCrossings(const RoadSegment& own, std::vector<std::size_t>& nearby,
                      std::vector<Meeting>& found) const
    {
        m_index.search(own.box(), nearby);
        const Vec2 ownSpan = (own.to->pos - own.from->pos).xy();
        for (const std::size_t index : nearby) {
            const RoadSegment& other = m_index.segments()[index];
            const Vec2 otherSpan = (other.to->pos - other.from->pos).xy();
            const double sine = ownSpan.cross(otherSpan);
            if (!mayMeetSideOn(m_level.roads[own.road], m_level.roads[other.road]) ||
                std::abs(sine) <= 1e-6 * ownSpan.length() * otherSpan.length()) {
                continue;
            }
            const Vec2 between = (other.from->pos - own.from->pos).xy();
            const double ownFraction = between.cross(otherSpan) / sine;
            const double otherFraction = between.cross(ownSpan) / sine;
            if (std::max(std::abs(ownFraction - 0.5), std::abs(otherFraction - 0.5)) > 0.5 + 1e-9) {
                continue;
            }
            const CentrePoint here = own.at(ownFraction);
            const CentrePoint there = other.at(otherFraction);
            const Meeting meeting{{own.road, here.alongM}, {other.road, there.alongM}};
            if (isLevel(here.pos, there.pos) && !isSamePlace(meeting.a, meeting.b, here.widthM)) {
                found.push_back(meeting);
            }
        }
    }

    /// The nearest point of each road that passes level with an end.
    std::map<RoadId, CentrePoint> nearestPoints(RoadId road, const CentrePoint& end) const
    {
        std::vector<std::size_t> nearby;
        m_index.search(Box::around(end.pos.xy(), m_rules.weldM + roundingM), nearby);
        std::map<RoadId, CentrePoint> nearest;
        for (const std::size_t index : nearby) {
            const RoadSegment& other = m_index.segments()[index];
            const CentrePoint point = other.nearest(end.pos.xy());
            if (!isLevel(end.pos, point.pos) || isSamePlace({road, end.alongM}, {other.road, point.alongM},
                                                            2 * (end.widthM + m_rules.weldM))) {
                continue;
            }
            const auto [kept, isNew] = nearest.try_emplace(other.road, point);
            if (!isNew && planDistance(end.pos, point.pos) < planDistance(end.pos, kept->second.pos)) {
                kept->second = point;
            }
        }
        return nearest;
    }

    bool landsOn(const CentrePoint& end, RoadId other, const CentrePoint& point) const
    {
        if (planDistance(end.pos, point.pos) > point.widthM / 2 + roundingM) {
            return false;
        }
        // A carriageway stops square, so an end that lies beyond another's has not landed on it.
        const Centreline& line = m_roads[other].line;
        const bool atAnEnd = point.alongM < roundingM || point.alongM > line.lengthM() - roundingM;
        if (m_level.roads[other].closed || !atAnEnd) {
            return true;
        }
        const std::size_t segment = line.segmentAt(point.alongM);
        const Vec2 along = (line.points[segment + 1].pos - line.points[segment].pos).xy().unit();
        return std::abs((end.pos - point.pos).xy().dot(along)) <= m_rules.weldM / 2;
    }

    /// Where a road crosses another just before its end, the end is an overshoot of that crossing.
    static RoadSpot landing(RoadSpot end, RoadSpot nearest, double widthM, const std::vector<Meeting>& found)
    {
        for (const Meeting& crossing : found) {
            if (crossing.b.road == nearest.road && std::abs(crossing.a.alongM - end.alongM) <= widthM &&
                std::abs(crossing.b.alongM - nearest.alongM) <= widthM) {
                return crossing.b;
            }
        }
        return nearest;
    }

    void addEndMeetings(RoadId road, const CentrePoint& end, std::vector<Meeting>& found) const
    {
        const RoadSpot spot{road, end.alongM};
        const std::map<RoadId, CentrePoint> nearest = nearestPoints(road, end);
        if (nearest.size() >= limits::roadsAtOneEnd) {
            throw InputError(
                m_level.source, roadLabel(m_level.roads[road]),
                fmt::format(
                    "{} roads meet at one of its ends, and the limit is {}. Look for copies of one road",
                    nearest.size() + 1, limits::roadsAtOneEnd));
        }
        for (const auto& [other, point] : nearest) {
            const Road& otherRoad = m_level.roads[other];
            const std::vector<CentrePoint>& points = m_roads[other].line.points;
            bool welded = false;
            for (const CentrePoint* otherEnd : {&points.front(), &points.back()}) {
                if (mayWeld(m_level.roads[road], otherRoad) && !otherRoad.closed && otherEnd != &end &&
                    isLevel(end.pos, otherEnd->pos) &&
                    planDistance(end.pos, otherEnd->pos) <= m_rules.weldM + roundingM) {
                    found.push_back({spot, {other, otherEnd->alongM}});
                    welded = true;
                }
            }
            if (!welded && mayMeetSideOn(m_level.roads[road], otherRoad) && landsOn(end, other, point)) {
                found.push_back({spot, landing(spot, {other, point.alongM}, point.widthM, found)});
            }
        }
    }

    const Level& m_level;
    const TracedRoads& m_roads;
    const SegmentIndex& m_index;
    const RuleSettings& m_rules;
    const Progress& m_progress;
    mutable std::atomic<std::size_t> m_found = 0;
};

} // namespace

double gapAlongM(const Road& road, const TracedRoad& traced, double aM, double bM)
{
    const double gapM = std::abs(aM - bM);
    return road.closed ? std::min(gapM, traced.line.lengthM() - gapM) : gapM;
}

std::vector<Meeting> findMeetings(const Level& level, const TracedRoads& roads, const SegmentIndex& index,
                                  const RuleSettings& rules, const Progress& progress)
{
    const auto hasTopology = [](const Road& road) { return road.joining == Joining::ByNode; };
    if (std::ranges::all_of(level.roads, hasTopology)) {
        return {};
    }
    const MeetingSearch search(level, roads, index, rules, progress);
    Table<RoadId, std::vector<Meeting>> byRoad(roads.size());
    parallelFor<RoadId>(roads.size(), progress, [&](RoadId road) { byRoad[road] = search.meetingsOf(road); });
    std::vector<Meeting> meetings;
    for (const std::vector<Meeting>& found : byRoad) {
        meetings.insert(meetings.end(), found.begin(), found.end());
    }
    return meetings;
}

} // namespace kerbside
