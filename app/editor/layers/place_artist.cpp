#include "app/editor/layers/place_artist.h"

#include "app/editor/drawing/edit_symbols.h"
#include "app/editor/drawing/symbols.h"

#include <algorithm>

namespace kerbside::editor {
namespace {

enum Sheet { Walks, Doors, Landmarks };

} // namespace

double landmarksFromPxPerM(const Town& town)
{
    constexpr std::size_t fewLandmarks = 40;
    return town.landmarks <= fewLandmarks ? 0 : 1.0;
}

PlaceArtist::PlaceArtist(TownPtr town)
    : m_town(std::move(town)), m_landmarksFromPxPerM(landmarksFromPxPerM(*m_town))
{
}

std::vector<Box> PlaceArtist::features() const
{
    std::vector<Box> boxes(m_town->places.begin(), m_town->places.end());
    for (const Obstacle& obstacle : m_town->level().obstacles) {
        boxes.push_back(Box::around(obstacle.pos.xy(), obstacle.radiusM));
    }
    return boxes;
}

void PlaceArtist::draw(std::size_t feature, Detail detail, Sheets& sheets) const
{
    const Level& level = m_town->level();
    if (feature < level.places.size()) {
        drawPlace(PlaceId(feature), detail, sheets);
    } else if (detail >= Detail::Street) {
        drawObstacle(level.obstacles[feature - level.places.size()], sheets);
    }
}

std::optional<Key> PlaceArtist::keyOf(std::size_t feature) const
{
    // An obstacle's drawing depends on the roads above it.
    if (feature >= m_town->level().places.size()) {
        return std::nullopt;
    }
    const Place& place = m_town->level().places[PlaceId(feature)];
    const Verdict& verdict = m_town->stops().verdicts[PlaceId(feature)];
    const Key door = Key().with(place.pos, place.landmark, verdict.disabled, m_landmarksFromPxPerM);
    return verdict.stop ? door.with(verdict.stop->kerb, verdict.stop->walkM, verdict.walkVia) : door;
}

void PlaceArtist::drawObstacle(const Obstacle& obstacle, Sheets& sheets) const
{
    const Vec2 centre = obstacle.pos.xy();
    const Pen pen{style::obstacle, obstacle.radiusM, 2, 0, stopsFromPxPerM};
    std::vector<std::size_t> nearby;
    m_town->stretches.search(Box::around(centre, 0), nearby);
    const bool underDeck = std::ranges::any_of(nearby, [&](std::size_t index) {
        const CentrePoint road = nearestOn(m_town->graph().stretches[StretchId(index)].centre, centre);
        return distance(road.pos.xy(), centre) < road.widthM / 2 &&
               road.pos.z >= obstacle.pos.z + obstacle.heightM;
    });
    if (underDeck) {
        // Only its shadow, so that a pillar is not taken for something standing in the road above.
        sheets[Doors].dot(centre, pen.coloured(style::shadow.faded(0.3)));
    } else {
        sheets[Doors].dot(centre, pen);
        sheets[Doors].dot(centre, pen.outline(style::obstacle.towards(style::ground, 0.7), -1.2));
    }
}

void PlaceArtist::drawPlace(PlaceId id, Detail detail, Sheets& sheets) const
{
    const Place& place = m_town->level().places[id];
    const std::optional<Stop>& stop = m_town->stops().verdicts[id].stop;
    const Vec2 door = place.pos.xy();
    if (stop && detail >= Detail::Street) {
        // Long walks are fainter, or those of a pedestrian precinct would bury it.
        const double strength = std::clamp(7 / std::max(stop->walkM, 1.0), 0.13, 0.55);
        const Pen pen{style::stop.faded(strength), 0.04, 0.5, 0, stopsFromPxPerM};
        if (const std::vector<Vec2>& via = m_town->stops().verdicts[id].walkVia; via.empty()) {
            sheets[Walks].line(door, stop->kerb.xy(), pen);
        } else {
            sheets[Walks].line(pathOfWalk(place.pos, via, stop->kerb), pen, Ends::Flat);
        }
        sheets[Doors].dot(stop->kerb.xy(), {style::stop, 0.26, 1.4, 0, stopsFromPxPerM});
    }
    if (detail == Detail::Region && (!place.landmark || m_landmarksFromPxPerM > 0)) {
        return;
    }
    if (m_town->stops().verdicts[id].disabled) {
        return;
    }
    if (!stop) {
        drawCross(sheets[Landmarks], door, {style::error, 0.7, place.landmark ? 4.0 : 2.8});
        return;
    }
    if (detail == Detail::Town) {
        sheets[Doors].dot(door, {style::door.faded(0.7), 1.6, 1, 0, doorsFromPxPerM});
    } else if (detail > Detail::Town) {
        sheets[Doors].dot(door, {style::door, 0.36, 2});
    }
    if (place.landmark) {
        const Pen pen{style::landmark, 0.45, 4, 0, m_landmarksFromPxPerM};
        drawPin(sheets[Landmarks], door, pen);
        sheets[Landmarks].dot(door, pen.outline(style::ground, -2.5));
    }
}

} // namespace kerbside::editor
