#include "importers/osm/crossings.h"

#include "core/geometry/box_index.h"
#include "core/level/names.h"
#include "importers/common/vocabulary.h"

#include <algorithm>

namespace kerbside::osm {
namespace {

/// About as far as a ramp stays too high or too low to step onto from a door.
constexpr double rampReachM = 60;

Box boxOf(const Span& span)
{
    Box box;
    box.include(span.start);
    box.include(span.end);
    return box;
}

/// How far along each of two spans they cross.
std::optional<std::pair<double, double>> crossingOf(const Span& a, const Span& b)
{
    const Vec2 alongA = a.end - a.start;
    const Vec2 alongB = b.end - b.start;
    const double area = alongA.cross(alongB);
    if (area == 0 || a.from == b.from || a.from == b.to || a.to == b.from || a.to == b.to) {
        return std::nullopt;
    }
    const double onA = (b.start - a.start).cross(alongB) / area;
    const double onB = (b.start - a.start).cross(alongA) / area;
    if (onA < 0 || onA > 1 || onB < 0 || onB > 1) {
        return std::nullopt;
    }
    return std::pair(onA * a.length(), onB * b.length());
}

/// Counts the doors near a spot whose addresses name a road.
class StreetDoors {
public:
    explicit StreetDoors(const Level& level) : m_level(level)
    {
        std::vector<Box> boxes;
        boxes.reserve(level.places.size());
        for (const Place& place : level.places) {
            boxes.push_back(Box::around(place.pos.xy(), 0));
        }
        m_index = BoxIndex(boxes);
    }

    std::ptrdiff_t count(RoadId road, Vec2 spot) const
    {
        const std::string key = nameKey(m_level.roads[road].name);
        if (key.empty()) {
            return 0;
        }
        std::vector<std::size_t> nearby;
        m_index.search(Box::around(spot, rampReachM), nearby);
        return std::ranges::count_if(nearby, [&](std::size_t index) {
            const Place& place = m_level.places[PlaceId(index)];
            return nameKey(place.street.empty() ? streetOfAddress(place.address) : place.street) == key;
        });
    }

private:
    const Level& m_level;
    BoxIndex m_index;
};

void spareTheDoors(const std::vector<Span>& spans, const Level& level, std::vector<Crossing>& crossings,
                   const Progress& progress)
{
    const StreetDoors doors(level);
    for (Crossing& crossing : crossings) {
        progress.throwIfCancelled();
        const Span& upper = spans[crossing.upper.span];
        const Vec2 spot = upper.start + (upper.end - upper.start).unit() * crossing.upper.alongM;
        const std::ptrdiff_t above = doors.count(upper.road, spot);
        const std::ptrdiff_t below = doors.count(spans[crossing.lower.span].road, spot);
        crossing.dips = above == below ? crossing.dips : above > below;
    }
}

} // namespace

std::vector<Crossing> findCrossings(const std::vector<Span>& spans, const Level& level,
                                    const Progress& progress)
{
    std::vector<std::size_t> layered;
    std::vector<Box> boxes;
    for (std::size_t index = 0; index < spans.size(); ++index) {
        if (spans[index].layer != 0) {
            layered.push_back(index);
            boxes.push_back(boxOf(spans[index]));
        }
    }
    const BoxIndex layeredIndex(boxes);
    std::vector<Crossing> crossings;
    std::vector<std::size_t> nearby;
    for (std::size_t index = 0; index < spans.size(); ++index) {
        progress.throwIfCancelled();
        const Span& span = spans[index];
        layeredIndex.search(boxOf(span), nearby);
        for (const std::size_t position : nearby) {
            const Span& other = spans[layered[position]];
            // Two layered spans find each other, so only the lower of them makes the crossing.
            const bool counts = other.layer > span.layer || span.layer == 0;
            if (const auto alongM = counts ? crossingOf(span, other) : std::nullopt) {
                const SpanPoint own{index, alongM->first};
                const SpanPoint others{layered[position], alongM->second};
                crossings.push_back(other.layer > span.layer ? Crossing{others, own, span.layer < 0}
                                                             : Crossing{own, others, true});
            }
        }
    }
    if (!crossings.empty()) {
        spareTheDoors(spans, level, crossings, progress);
    }
    return crossings;
}

} // namespace kerbside::osm
