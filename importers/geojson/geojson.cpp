#include "importers/geojson/geojson.h"

#include "importers/common/account.h"
#include "importers/common/doors.h"
#include "importers/common/scene.h"
#include "importers/common/words.h"
#include "importers/geojson/coordinates.h"
#include "importers/geojson/highways.h"
#include "importers/geojson/scenery.h"
#include "importers/osm/heights.h"
#include "importers/osm/passages.h"
#include "importers/osm/place_tags.h"

#include <fmt/core.h>

namespace kerbside::geojson {
namespace {

void setPoints(Road& road, const Line& line)
{
    for (const Vec3 pos : line) {
        if (road.points.empty() || road.points.back().pos != pos) {
            road.points.emplace_back().pos = pos;
        }
    }
}

bool leavesTheGround(const Road& road)
{
    return std::ranges::any_of(road.points, [](const RoadPoint& point) { return point.pos.z != 0; });
}

class FeatureReader {
public:
    FeatureReader(Space space, const Context& context, Level& level)
        : m_space(space), m_vocabulary(space, context), m_context(context), m_level(level)
    {
    }

    void read(const std::vector<Feature>& features, const Progress& progress)
    {
        const bool isMap = std::ranges::any_of(features, isHighway);
        const osm::CutRoads highways = addHighways(features, m_level, progress);
        const bool highwaysAreFlat = std::ranges::none_of(m_level.roads, leavesTheGround);
        std::vector<SceneObject> lines;
        SceneryReader scenery(features, m_space, m_level);
        std::vector<Marks> marks(features.size());
        std::vector<bool> isScenery(features.size());
        for (std::size_t index = 0; index < features.size(); ++index) {
            progress.throwIfCancelled();
            const Feature& feature = features[index];
            if (!isHighway(feature) || !feature.points.empty() || !feature.polygons.empty()) {
                marks[index] = marksOf(feature);
            }
            isScenery[index] = marks[index].isRoad != true && scenery.add(feature, marks[index]);
            marks[index].area.reset();
            if (!isHighway(feature) && !isScenery[index]) {
                addLines(feature, marks[index], isMap, lines);
            }
        }
        addScene(std::move(lines), m_context.settings.paths, m_level);
        m_roadsHaveHeights = m_level.origin && std::ranges::any_of(m_level.roads, leavesTheGround);

        const Level* town = m_level.roads.empty() ? m_context.town() : nullptr;
        const DoorFinder doors(town ? town->roads : m_level.roads);
        for (std::size_t index = 0; index < features.size(); ++index) {
            progress.throwIfCancelled();
            addDoors(features[index], std::move(marks[index]), isScenery[index], doors);
        }
        if (std::ranges::any_of(m_level.roads, leavesTheGround)) {
            scenery.standOn(doors);
        }
        if (highwaysAreFlat) {
            osm::setHeights(highways.layers, m_level, progress);
        }
        osm::addPassages(highways.levels, scenery.raised(), m_level);
    }

private:
    Marks marksOf(const Feature& feature) const
    {
        std::vector<std::string> tags;
        tags.reserve(feature.properties.size());
        for (const auto& [key, value] : feature.properties) {
            tags.push_back(sameWord(key, "tags") ? value : fmt::format("{}:{}", key, value));
        }
        return m_vocabulary.read(tags);
    }

    static void addLines(const Feature& feature, const Marks& marks, bool isMap,
                         std::vector<SceneObject>& lines)
    {
        for (std::size_t index = 0; index < feature.lines.size(); ++index) {
            SceneObject object{partId(feature, index), feature.label, {}, marks, Road()};
            object.pos = feature.lines[index].front();
            // Among highways, a line with no such tag is a boundary or a power line.
            object.marks.isRoad = isMap ? std::optional(object.marks.isRoad == true) : object.marks.isRoad;
            setPoints(*object.spline, feature.lines[index]);
            lines.push_back(std::move(object));
        }
    }

    void addDoors(const Feature& feature, Marks marks, bool isScenery, const DoorFinder& doors)
    {
        std::vector<Wall> walls;
        for (const auto& [ring, holes] : feature.polygons) {
            for (std::size_t index = 1; index < ring.size(); ++index) {
                walls.push_back({ring[index - 1].xy(), ring[index].xy()});
            }
        }
        if (feature.points.empty() && walls.empty()) {
            if (feature.lines.empty()) {
                skip(m_level, "feature", "it has no geometry", feature.label);
            }
            return;
        }
        // A school's "class" or "width" is not a road's, and no fault.
        if (!marks.obstacle) {
            marks.unreadable.clear();
        }
        const std::vector<Place> mapped = osm::placesFromTags(mapTags(feature));
        if (marks.addresses.empty()) {
            for (const Place& place : mapped) {
                if (!place.address.empty()) {
                    marks.addresses.push_back(place.address);
                }
            }
        }
        marks.landmark = marks.landmark || (!mapped.empty() && mapped.front().landmark);
        // A layer of points is a layer of destinations, named or not. A polygon may be a field or a lake.
        const bool isDestination = !marks.obstacle && !marks.hasSignals && !feature.points.empty() &&
                                   feature.property("highway").empty() && feature.property("barrier").empty();
        if (!isDestination && !marks.obstacle && !marks.hasSignals && !marks.landmark &&
            marks.addresses.empty()) {
            if (!isScenery) {
                skip(m_level, "feature", "it is not an address, a landmark or an obstacle", feature.label);
            }
            return;
        }
        std::vector<Vec3> spots = feature.points;
        if (spots.empty()) {
            const std::string street(marks.addresses.empty() ? "" : streetOfAddress(marks.addresses.front()));
            const Line& outline = feature.polygons.front().outline;
            spots.push_back(atHeight(doors.door(walls, street), outline.empty() ? 0 : outline.front().z));
        }
        for (std::size_t index = 0; index < spots.size(); ++index) {
            if (m_roadsHaveHeights && !feature.hasHeights) {
                spots[index].z = doors.heightNear(spots[index].xy());
            }
            SceneObject object{partId(feature, index), "Place " + feature.label, spots[index], marks, {}};
            object.certainPlace = isDestination;
            addScene({object}, ImportPaths::Centrelines, m_level);
        }
    }

    Space m_space;
    Vocabulary m_vocabulary;
    const Context& m_context;
    Level& m_level;
    bool m_roadsHaveHeights = false;
};

} // namespace

bool isGeoJson(const Json& root)
{
    const auto type = root.is(JsonKind::Object) ? root.find("type") : std::nullopt;
    return type && type->is(JsonKind::Text) &&
           (root.find("features") || root.find("geometry") || root.find("coordinates") ||
            root.find("geometries"));
}

Level readLevel(const Json& root, const std::string& file, const Context& context, const Progress& progress)
{
    Level level;
    level.source = file;
    std::vector<Feature> features = readFeatures(root, progress);
    retagGeofabrikRoads(features);
    const Space space = toMetres(features, root, context, level, progress);
    FeatureReader(space, context, level).read(features, progress);
    return level;
}

} // namespace kerbside::geojson
