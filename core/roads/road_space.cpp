#include "core/roads/road_space.h"

#include "core/roads/road_rules.h"

#include <algorithm>
#include <limits>
#include <map>

namespace kerbside {
namespace {

constexpr double onSurfaceM = 1e-3;

} // namespace

RoadSpace::RoadSpace(std::shared_ptr<const Level> level, const Settings& settings)
    : m_level(std::move(level)), m_after(m_level->roads.size())
{
    std::vector<Box> boxes;
    for (const Road& road : m_level->roads) {
        const RoadId id = m_lines.add(RoadLine(road, roadWidthM(road, settings)));
        for (std::size_t span = 0; span < m_lines[id].spanCount(); ++span) {
            m_spans.push_back({id, span});
            boxes.push_back(m_lines[id].boundsOf(span));
        }
    }
    m_index = BoxIndex(boxes);
    linkSections();
}

void RoadSpace::linkSections()
{
    std::map<int, std::vector<RoadId>> roadsOf;
    for (const RoadId id : m_level->roads.ids()) {
        if (const std::optional<int> section = m_level->roads[id].section;
            section && m_lines[id].lengthM() > 0) {
            roadsOf[*section].push_back(id);
        }
    }
    for (const auto& [section, roads] : roadsOf) {
        m_sections.push_back(section);
        const auto later = roadsOf.upper_bound(section);
        const std::vector<RoadId>& next = (later == roadsOf.end() ? roadsOf.begin() : later)->second;
        for (const RoadId road : roads) {
            const RoadFrame end = m_lines[road].frameAt(static_cast<double>(m_lines[road].spanCount()));
            for (const RoadId other : next) {
                if ((m_lines[other].frameAt(0).pos - end.pos).length() <= end.widthM) {
                    m_after[road].push_back(other);
                }
            }
        }
    }
}

RoadCoord RoadSpace::atKey(RoadId road, double key, double offsetM) const
{
    const RoadLine& line = m_lines[road];
    const auto last = static_cast<double>(line.spanCount());
    key = line.isClosed() ? key - last * std::floor(key / last) : std::clamp(key, 0.0, last);
    const RoadFrame frame = line.frameAt(key);
    offsetM = std::clamp(offsetM, -frame.widthM / 2, frame.widthM / 2);
    return {road,    m_level->roads[road].section,     key, line.distanceAt(key),
            offsetM, frame.pos + frame.right * offsetM};
}

RoadCoord RoadSpace::atDistance(RoadId road, double distanceM, double offsetM) const
{
    return atKey(road, m_lines[road].keyAt(distanceM), offsetM);
}

RoadCoord RoadSpace::beside(RoadId road, double key, Vec2 point) const
{
    const RoadFrame frame = m_lines[road].frameAt(key);
    const Vec2 right = frame.right.xy();
    return atKey(road, key, (point - frame.pos.xy()).dot(right) / std::max(right.dot(right), 1e-12));
}

RoadCoord RoadSpace::follow(RoadId road, double key, Vec2 point) const
{
    const RoadLine& line = m_lines[road];
    const RoadCoord walked = beside(road, line.keyFollowing(point, key), point);
    const double awayM = distance(walked.pos.xy(), point);
    // One that cuts inside a sharp corner never crosses the end of its span.
    const std::size_t next = static_cast<std::size_t>(walked.key) + 1;
    if (awayM < onSurfaceM || (next >= line.spanCount() && !line.isClosed())) {
        return walked;
    }
    const RoadCoord round = beside(road, line.keyBeside(point, next % line.spanCount()), point);
    return distance(round.pos.xy(), point) < awayM ? round : walked;
}

std::optional<RoadCoord> RoadSpace::nearest(Vec2 point, double reachM, std::optional<double> z) const
{
    // Decks are further apart than this, and the roads of one junction are not.
    constexpr double sameDeckM = 2;
    // On the surface of several, the nearest centre wins.
    constexpr double centreWeight = 1e-4;

    std::vector<std::size_t> nearby;
    m_index.search(Box::around(point, reachM), nearby);
    std::vector<RoadCoord> found;
    double topZ = std::numeric_limits<double>::lowest();
    for (const std::size_t index : nearby) {
        const auto [road, span] = m_spans[index];
        const RoadCoord coord = beside(road, m_lines[road].keyBeside(point, span), point);
        const double awayM = distance(coord.pos.xy(), point);
        if (awayM <= reachM + onSurfaceM) {
            found.push_back(coord);
            topZ = awayM <= onSurfaceM ? std::max(topZ, coord.pos.z) : topZ;
        }
    }
    const auto costOf = [&](const RoadCoord& coord) {
        const double heightM = z ? std::abs(coord.pos.z - *z) : topZ - coord.pos.z;
        return distance(coord.pos.xy(), point) + std::max(heightM - sameDeckM, 0.0) * 10 +
               centreWeight * std::abs(coord.offsetM);
    };
    const auto best = std::ranges::min_element(found, {}, costOf);
    return best == found.end() ? std::nullopt : std::optional(*best);
}

std::optional<double> RoadSpace::progressAt(const RoadCoord& coord) const
{
    const double lengthM = m_lines[coord.road].lengthM();
    if (!coord.section || lengthM == 0) {
        return std::nullopt;
    }
    const auto before = std::ranges::lower_bound(m_sections, *coord.section) - m_sections.begin();
    return static_cast<double>(before) + coord.distanceM / lengthM;
}

} // namespace kerbside
