#include "importers/geojson/geojson.h"

#include "core/base/input_error.h"
#include "core/base/text.h"
#include "core/base/units.h"
#include "importers/common/account.h"
#include "importers/common/doors.h"
#include "importers/common/limits.h"
#include "importers/common/projection.h"
#include "importers/common/scene.h"
#include "importers/common/words.h"
#include "importers/geojson/features.h"
#include "importers/osm/heights.h"
#include "importers/osm/place_tags.h"
#include "importers/osm/road_tags.h"

#include <fmt/core.h>

#include <array>
#include <functional>

namespace kerbside::geojson {
namespace {

void forEachPosition(std::vector<Feature>& features, const std::function<void(Vec3&, const Feature&)>& visit)
{
    for (Feature& feature : features) {
        const auto each = [&](Line& line) {
            std::ranges::for_each(line, [&](Vec3& pos) { visit(pos, feature); });
        };
        each(feature.points);
        std::ranges::for_each(feature.lines, each);
        std::ranges::for_each(feature.outlines, each);
    }
}

/// The code at the end of the name in the old "crs" member, such as "27700" or "CRS84".
std::string systemCode(const Json& root)
{
    const auto system = root.find("crs");
    const auto properties =
        system && system->is(JsonKind::Object) ? system->find("properties") : std::nullopt;
    const auto name = properties ? properties->find("name") : std::nullopt;
    const std::string text = name ? name->text() : "";
    return text.substr(text.find_last_of(":/") + 1);
}

/// Web Mercator's metres are far from true, so they go back to degrees first.
void fromWebMercator(Vec3& pos, const Feature& /*feature*/)
{
    constexpr double radiusM = 6'378'137;
    pos = {toDegrees(pos.x / radiusM), toDegrees(std::atan(std::sinh(pos.y / radiusM))), pos.z};
}

void layFlat(std::vector<Feature>& features, const Context& context, Level& level)
{
    const bool hasLines =
        std::ranges::any_of(features, [](const Feature& feature) { return !feature.lines.empty(); });
    std::vector<Vec2> degrees;
    forEachPosition(features, [&](const Vec3& pos, const Feature& feature) {
        requireDegrees(pos.xy(), level.source, feature.label);
        if (!hasLines || !feature.lines.empty()) {
            degrees.push_back(pos.xy());
        }
    });
    level.origin = context.origin().value_or(centreOf(degrees));
    const Projection projection(*level.origin);
    forEachPosition(features, [&](Vec3& pos, const Feature&) {
        pos = atHeight(projection.toLocal(pos.xy(), level.source), pos.z);
    });
}

/// Moves every position into the internal frame, and returns the space that widths are in.
Space toMetres(std::vector<Feature>& features, const Json& root, const Context& context, Level& level)
{
    const std::string code = systemCode(root);
    const auto stated = root.find("frame");
    std::optional<Frame> frame = chosenFrame(context.settings);
    if (context.settings.frame == ImportFrame::Auto) {
        frame = stated && stated->is(JsonKind::Text) ? frameNamed(stated->text()) : std::nullopt;
        if (isOneOf(code, {"3857", "900913"})) {
            forEachPosition(features, fromWebMercator);
        } else if (!frame &&
                   !isOneOf(code, {"", "CRS84", "CRS84h", "4326", "4979", "4258", "4269", "4283"})) {
            frame = Frame::Metres;
            report(level, Severity::Note, "projected",
                   fmt::format("{} is in coordinate system {}, which is read as metres east and north",
                               level.source, code),
                   "If it is in feet, set import.unitM to 0.3048.");
        }
    }
    if (!frame) {
        layFlat(features, context, level);
        return Space(Frame::Metres);
    }
    const Space space(*frame, context.settings.unitM);
    level.frame = *frame;
    forEachPosition(features, [&](Vec3& pos, const Feature& feature) {
        pos = space.toMetres(pos);
        if (!limits::withinReach(pos)) {
            throw InputError(level.source, feature.label, limits::beyondReach());
        }
    });
    return space;
}

osm::Tags mapTags(const Feature& feature)
{
    osm::Tags tags;
    for (const auto& [key, value] : feature.properties) {
        tags.add(asciiLower(key), value);
    }
    return tags;
}

std::string partId(const Feature& feature, std::size_t index)
{
    return index == 0 || feature.id.empty() ? feature.id : fmt::format("{}.{}", feature.id, index + 1);
}

void setPoints(Road& road, const Line& line)
{
    for (const Vec3 pos : line) {
        if (road.points.empty() || road.points.back().pos != pos) {
            road.points.emplace_back().pos = pos;
        }
    }
}

class FeatureReader {
public:
    FeatureReader(Space space, const Context& context, Level& level)
        : m_vocabulary(space, context), m_context(context), m_level(level)
    {
    }

    void read(const std::vector<Feature>& features)
    {
        const bool isMap = std::ranges::any_of(features, [](const Feature& feature) {
            return !feature.lines.empty() && !feature.property("highway").empty();
        });
        std::vector<SceneObject> lines;
        for (const Feature& feature : features) {
            if (!feature.lines.empty() && !feature.property("highway").empty()) {
                addHighway(feature);
            } else {
                addLines(feature, isMap, lines);
            }
        }
        joinHighways();
        addScene(std::move(lines), m_context.settings.paths, m_level);

        const Level* town = m_level.roads.empty() ? m_context.town() : nullptr;
        const DoorFinder doors(town ? town->roads : m_level.roads);
        for (const Feature& feature : features) {
            addDoors(feature, doors);
        }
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

    /// A line with a highway tag came from OpenStreetMap, and means what it would there.
    void addHighway(const Feature& feature)
    {
        const osm::Tags tags = mapTags(feature);
        if (const std::string_view reason = osm::whyUndrivable(tags); !reason.empty()) {
            skip(m_level, "road", reason, feature.label);
            return;
        }
        const osm::TaggedRoad tagged = osm::roadFromTags(tags);
        osm::accountForUnreadable(tagged, feature.label, m_level);
        for (std::size_t index = 0; index < feature.lines.size(); ++index) {
            Road road = tagged.road;
            road.id = partId(feature, index);
            setPoints(road, feature.lines[index]);
            closeIfRepeated(road);
            if (tagged.reversed) {
                std::ranges::reverse(road.points);
            }
            if (road.points.size() < 2) {
                skip(m_level, "road", "it has under two points", feature.label);
                continue;
            }
            m_level.roads.add(std::move(road));
            m_layers.add(tagged.layer);
        }
        if (!feature.property("osm_id").empty() || !feature.property("@id").empty()) {
            m_level.credit = osm::credit;
        }
    }

    /// Highways join where they share a vertex, and nowhere else.
    void joinHighways()
    {
        std::map<std::array<double, 3>, NodeKey> keys;
        bool hasHeights = false;
        for (Road& road : m_level.roads) {
            for (RoadPoint& point : road.points) {
                const std::array spot{point.pos.x, point.pos.y, point.pos.z};
                point.node = keys.try_emplace(spot, static_cast<NodeKey>(keys.size())).first->second;
                hasHeights = hasHeights || point.pos.z != 0;
            }
        }
        if (!hasHeights) {
            osm::setHeights(m_layers, m_level.roads);
        }
    }

    void addLines(const Feature& feature, bool isMap, std::vector<SceneObject>& lines) const
    {
        for (std::size_t index = 0; index < feature.lines.size(); ++index) {
            SceneObject object{partId(feature, index), feature.label, {}, marksOf(feature), Road()};
            object.pos = feature.lines[index].front();
            // Among highways, a line with no such tag is a river or a railway.
            object.marks.isRoad = isMap ? std::optional(object.marks.isRoad == true) : object.marks.isRoad;
            setPoints(*object.spline, feature.lines[index]);
            lines.push_back(std::move(object));
        }
    }

    void addDoors(const Feature& feature, const DoorFinder& doors)
    {
        std::vector<Wall> walls;
        for (const Line& ring : feature.outlines) {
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
        Marks marks = marksOf(feature);
        // A school's "class" or "width" is not a road's, and no fault.
        if (!marks.obstacle) {
            marks.unreadable.clear();
        }
        const auto mapped = osm::placeFromTags(mapTags(feature));
        if (mapped && !mapped->address.empty() && marks.addresses.empty()) {
            marks.addresses = {mapped->address};
        }
        marks.landmark = marks.landmark || (mapped && mapped->landmark);
        // A layer of points is a layer of destinations, named or not. A polygon may be a field or a lake.
        const bool isDestination = !marks.obstacle && !feature.points.empty() &&
                                   feature.property("highway").empty() && feature.property("barrier").empty();
        if (!isDestination && !marks.obstacle && !marks.landmark && marks.addresses.empty()) {
            skip(m_level, "feature", "it is not an address, a landmark or an obstacle", feature.label);
            return;
        }
        std::vector<Vec3> spots = feature.points;
        if (spots.empty()) {
            const std::string street(marks.addresses.empty() ? "" : streetOfAddress(marks.addresses.front()));
            spots.push_back(atHeight(doors.door(walls, street), feature.outlines.front().empty()
                                                                    ? 0
                                                                    : feature.outlines.front().front().z));
        }
        for (std::size_t index = 0; index < spots.size(); ++index) {
            SceneObject object{partId(feature, index), "Place " + feature.label, spots[index], marks, {}};
            object.certainPlace = isDestination;
            addScene({object}, ImportPaths::Centrelines, m_level);
        }
    }

    Vocabulary m_vocabulary;
    const Context& m_context;
    Level& m_level;
    Table<RoadId, int> m_layers;
};

} // namespace

bool isGeoJson(const Json& root)
{
    const auto type = root.is(JsonKind::Object) ? root.find("type") : std::nullopt;
    return type && type->is(JsonKind::Text) &&
           (root.find("features") || root.find("geometry") || root.find("coordinates") ||
            root.find("geometries"));
}

Level readLevel(const Json& root, const std::string& file, const Context& context)
{
    Level level;
    level.source = file;
    std::vector<Feature> features = readFeatures(root);
    const Space space = toMetres(features, root, context, level);
    FeatureReader(space, context, level).read(features);
    return level;
}

} // namespace kerbside::geojson
