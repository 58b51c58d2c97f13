#include "importers/godot/godot.h"

#include "importers/common/account.h"
#include "importers/common/limits.h"
#include "importers/common/scene.h"
#include "importers/common/words.h"
#include "importers/godot/road_points.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace kerbside::godot {
namespace {

/// Its groups, and its metadata as "key:value". A list gives a tag for each item.
std::vector<std::string> tagsOf(const Node& node)
{
    constexpr std::string_view prefix = "metadata/";
    std::vector<std::pair<std::string, Value>> metadata = node["__meta__"].entries();
    for (const auto& [key, value] : node.properties) {
        if (key.starts_with(prefix)) {
            metadata.emplace_back(key.substr(prefix.size()), value);
        }
    }
    std::vector<std::string> tags = node.groups;
    for (const auto& [key, value] : metadata) {
        const bool isList =
            value.text.starts_with('[') || value.text.find("Array") < value.text.find_first_of("\"(");
        for (const Value& item : isList ? value.items() : std::vector{value}) {
            if (!key.starts_with('_')) {
                tags.push_back(sameWord(key, "tags") ? item.string() : key + ":" + item.string());
            }
        }
    }
    return tags;
}

/// Each point is saved as its in-handle, its out-handle and its position, the handles relative to it.
Road roadAlong(const Section& curve, const Transform& world, Space space)
{
    Values data;
    for (auto& [key, value] : valueIn(curve.properties, "_data").entries()) {
        data[std::move(key)] = value;
    }
    const Value points = valueIn(data, "points");
    const std::vector<double> numbers = points.numbers();
    const std::vector<double> tilts = valueIn(data, "tilts").numbers();
    const std::size_t axes = points.text.find("Vector2Array") == std::string_view::npos ? 3 : 2;
    if (numbers.size() % (3 * axes) != 0) {
        points.fail(fmt::format("a curve needs {} numbers a point, but this has {} in all", 3 * axes,
                                numbers.size()));
    }
    const auto vector = [&](std::size_t index) {
        const std::size_t at = index * axes;
        return Vec3{numbers[at], axes == 3 ? numbers[at + 1] : 0, numbers[at + axes - 1]};
    };
    Road road;
    road.closed = valueIn(curve.properties, "closed").text == "true";
    road.points.resize(numbers.size() / (3 * axes));
    for (std::size_t index = 0; index < road.points.size(); ++index) {
        const std::size_t next = (index + 1) % road.points.size();
        road.points[index].pos = space.toMetres(world.point(vector(3 * index + 2)));
        // A tilt turns the right hand about the direction of travel, which lifts the left edge.
        road.points[index].bank = index < tilts.size() ? wrapAngle(tilts[index]) : 0;
        const Vec3 out = vector(3 * index + 1);
        const Vec3 in = vector(3 * next);
        if ((next > 0 || road.closed) && (out != Vec3{} || in != Vec3{})) {
            road.points[index].leave = space.toMetres(world.vector(out * 3));
            road.points[next].arrive = space.toMetres(world.vector(in * -3));
        }
    }
    return road;
}

class SceneReader {
public:
    SceneReader(const Source& source, const Context& context, Level& level)
        : m_level(level), m_space(Frame::Godot, context.settings.unitM), m_vocabulary(m_space, context),
          m_tree(source, level)
    {
        addGeneratedRoads();
        const bool generated = !m_objects.empty();
        bool flat = false;
        for (const Node& node : m_tree.nodes()) {
            SceneObject object{node.path,
                               node.name,
                               m_space.toMetres(node.world.origin),
                               m_vocabulary.read(tagsOf(node), node.name),
                               {}};
            if (generated && std::ranges::count(node.groups, "road_lanes") > 0) {
                skip(level, "path", "it is one lane of a road that is read from its RoadPoints", node.path);
            } else if (isOneOf(node.type, {"Path", "Path2D", "Path3D"})) {
                object.spline = pathOf(node);
                flat = flat || node.type == "Path2D";
                // Beside generated roads, an untagged path is more likely a camera's than a road.
                object.marks.isRoad =
                    generated ? std::optional(object.marks.isRoad == true) : object.marks.isRoad;
            }
            m_objects.push_back(std::move(object));
        }
        if (flat && context.settings.unitM == 0) {
            report(level, Severity::Note, "pixel-size",
                   source.name + " has 2D paths, which are read at one metre a pixel",
                   "Set import.unitM to the length of a pixel.");
        }
        addScene(std::move(m_objects), context.settings.paths, level);
    }

private:
    std::optional<Road> pathOf(const Node& node)
    {
        const Section* curve = m_tree.resource(node["curve"]);
        if (curve == nullptr) {
            skip(m_level, "path", "it has no curve that can be read", node.path);
            return std::nullopt;
        }
        Road road = roadAlong(*curve, node.world, m_space);
        road.name = node.name;
        countRoad(road, node["curve"]);
        return road;
    }

    /// A few small files that instance each other can describe more points than memory holds.
    void countRoad(const Road& road, const Value& curve)
    {
        m_points += road.points.size();
        if (m_points > limits::sceneObjects) {
            curve.fail(
                fmt::format("the scene's paths are over the limit of {} points", limits::sceneObjects));
        }
    }

    /// A road takes the tags of its container, and then those of its first point.
    void addGeneratedRoads()
    {
        std::set<std::string> ids;
        for (GeneratedRoad& generated : generatedRoads(m_tree, m_space, m_level)) {
            const Node& first = m_tree.nodes()[generated.points.front()];
            std::vector<std::string> tags =
                first.parent ? tagsOf(m_tree.nodes()[first.parent]) : std::vector<std::string>();
            std::ranges::move(tagsOf(first), std::back_inserter(tags));
            const std::string id = ids.insert(first.path).second ? first.path : first.path + "/prior";
            SceneObject object{id, first.name, {}, m_vocabulary.read(tags), std::move(generated.road), true};
            object.marks.takePlaceFrom({});
            m_objects.push_back(std::move(object));
        }
    }

    Level& m_level;
    Space m_space;
    Vocabulary m_vocabulary;
    SceneTree m_tree;
    std::vector<SceneObject> m_objects;
    std::size_t m_points = 0;
};

} // namespace

Level readLevel(const Source& source, const Context& context)
{
    Level level;
    level.source = source.name;
    level.frame = Frame::Godot;
    const SceneReader reader(source, context, level);
    return level;
}

} // namespace kerbside::godot
