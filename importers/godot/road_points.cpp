#include "importers/godot/road_points.h"

#include "importers/common/account.h"
#include "importers/common/joints.h"
#include "importers/common/limits.h"
#include "importers/common/scene.h"

#include <algorithm>
#include <array>
#include <set>

namespace kerbside::godot {
namespace {

/// A point has a side that faces its local +Z, called next, and one that faces away, called prior.
enum Facing : std::size_t { Next, Prior };

constexpr std::array<std::string_view, 2> linkKeys{"next_pt_init", "prior_pt_init"};
constexpr std::array<std::string_view, 2> handleKeys{"next_mag", "prior_mag"};

/// The add-on's own defaults.
constexpr double defaultHandle = 5;
constexpr double defaultLaneWidth = 4;

struct Lanes {
    /// How many carry traffic out through each side. The add-on's "forward" lanes leave by prior.
    std::array<int, 2> leaving{};
    double width = 0;
    /// From the point along its local +X to the middle of the road.
    double shift = 0;
    /// 1 where they are laid out for right-hand traffic, -1 for left-hand, and 0 for one-way.
    int hand = 0;
    /// A lane with no traffic lies between others.
    bool hasMedian = false;
};

/// A script that extends the add-on's, or that is named only by its uid, is known by its links.
bool isRoadPoint(const Node& node)
{
    return externalOf(node["script"]).path.ends_with("road_point.gd") || node[linkKeys[Next]] ||
           node[linkKeys[Prior]];
}

Lanes lanesOf(const Node& point)
{
    constexpr double forward = 1;
    constexpr double backward = 2;
    constexpr double both = 3;
    const std::vector<double> kinds = point["traffic_dir"]
                                          ? point["traffic_dir"].numbers()
                                          : std::vector{backward, backward, forward, forward};
    const auto count = [&kinds](double kind) {
        return static_cast<int>(std::min<std::ptrdiff_t>(std::ranges::count(kinds, kind), limits::lanes));
    };
    const double laneWidth = point["lane_width"].number(defaultLaneWidth);
    Lanes lanes;
    lanes.leaving = {std::max(count(backward), count(both)), std::max(count(forward), count(both))};
    // Lanes are listed along the local +X. Those at the edges that have no traffic are no part of the road.
    const auto isDriven = [](double kind) { return kind != 0; };
    const auto first = std::ranges::find_if(kinds, isDriven);
    const auto last = std::max(first, std::find_if(kinds.rbegin(), kinds.rend(), isDriven).base());
    lanes.width = static_cast<double>(last - first) * laneWidth;
    lanes.shift = static_cast<double>((first - kinds.begin()) - (kinds.end() - last)) * laneWidth / 2;
    lanes.hasMedian = !std::all_of(first, last, isDriven);
    if (count(forward) > 0 && count(backward) > 0) {
        lanes.hand = std::ranges::find(kinds, backward) < std::ranges::find(kinds, forward) ? 1 : -1;
    }
    if (point["alignment"].number(0) == 1) {
        lanes.shift += (count(forward) - count(backward)) * laneWidth / (lanes.hand < 0 ? -2 : 2);
    }
    return lanes;
}

/// One side of a point, or a procedural junction, which has no sides.
struct Port {
    NodeId node;
    Facing facing = Next;

    Port opposite() const { return {node, facing == Next ? Prior : Next}; }
    auto operator<=>(const Port&) const = default;
};

class RoadTracer {
public:
    RoadTracer(const SceneTree& tree, const Placements& placements, Space space, const Progress& progress,
               Level& level)
        : m_tree(tree), m_placements(placements), m_space(space), m_level(level)
    {
        for (const NodeId id : tree.nodes().ids()) {
            progress.throwIfCancelled();
            m_joints.add();
            if (isRoadPoint(node(id))) {
                m_lanes.emplace(id, lanesOf(node(id)));
            }
        }
        int hand = 0;
        for (const auto& [id, lanes] : m_lanes) {
            link({id, Next});
            link({id, Prior});
            hand += lanes.hand;
            if (lanes.hasMedian) {
                skip(level, "median", "a lane with no traffic between others counts as road", node(id).path);
            }
        }
        if (hand != 0) {
            level.settings["rules.driveOn"] = hand > 0 ? "right" : "left";
        }
        for (const NodeId id : tree.nodes().ids()) {
            progress.throwIfCancelled();
            joinEdges(id);
        }
    }

    std::vector<GeneratedRoad> roads()
    {
        std::vector<GeneratedRoad> found;
        // Open chains are traced from their ends first, so that what is left over is loops.
        for (const bool loops : {false, true}) {
            for (const auto& [from, to] : m_links) {
                if (!m_traced.contains(from) && (loops || !passesThrough(from))) {
                    found.push_back(trace(from));
                }
            }
        }
        for (const auto& [id, lanes] : m_lanes) {
            if (!m_links.contains({id, Next}) && !m_links.contains({id, Prior})) {
                skip(m_level, "road point", "it is linked to no other", node(id).path);
            }
        }
        std::erase_if(found, [this](const GeneratedRoad& generated) {
            const bool undriven = generated.road.lanesForward == 0;
            if (undriven) {
                skip(m_level, "road", "no lane runs the same way at both its ends",
                     node(generated.points[0]).path);
            }
            return undriven;
        });
        return found;
    }

private:
    const Node& node(NodeId id) const { return m_tree.nodes()[id]; }
    static NodeKey keyOf(NodeId id) { return static_cast<NodeKey>(id.index()); }
    NodeId target(Port port) const
    {
        return m_tree.find(port.node, node(port.node)[linkKeys.at(port.facing)].string());
    }

    void link(Port from)
    {
        const NodeId other = target(from);
        if (!other || other == from.node) {
            if (!node(from.node)[linkKeys.at(from.facing)].string().empty()) {
                skip(m_level, "road link", "it names a point that is not in the scene", node(from.node).path);
            }
            return;
        }
        // Next usually meets prior, but two points that face each other meet next to next.
        Port to = Port{other, from.facing}.opposite();
        if (m_lanes.contains(other)) {
            to = target(to) != from.node && target(to.opposite()) == from.node ? to.opposite() : to;
            m_links.emplace(to, from);
        } else if (!node(other)["edge_points"]) {
            // An open edge links to its own container.
            return;
        }
        m_links[from] = to;
    }

    /// A container lists its open ends, and the end in another container that each one meets.
    void joinEdges(NodeId container)
    {
        const auto others = node(container)["edge_containers"].items();
        const auto targets = node(container)["edge_rp_targets"].items();
        const auto locals = node(container)["edge_rp_locals"].items();
        for (std::size_t index = 0; index < std::min({others.size(), targets.size(), locals.size()});
             ++index) {
            const NodeId here = m_tree.find(container, locals[index].string());
            const NodeId there =
                m_tree.find(m_tree.find(container, others[index].string()), targets[index].string());
            if (here && there) {
                m_joints.join(keyOf(here), keyOf(there));
            }
        }
    }

    /// The lanes out of a port and back into it, over the segment that starts there.
    std::array<int, 2> flowFrom(Port from) const
    {
        const Port to = m_links.at(from);
        const Lanes& here = m_lanes.at(from.node);
        const std::array own{here.leaving.at(from.facing), here.leaving.at(from.opposite().facing)};
        if (!m_lanes.contains(to.node)) {
            return own;
        }
        const Lanes& there = m_lanes.at(to.node);
        return {std::min(own[0], there.leaving.at(to.opposite().facing)),
                std::min(own[1], there.leaving.at(to.facing))};
    }

    /// The road carries on unchanged on the other side of this port's point.
    bool passesThrough(Port port) const
    {
        if (!m_lanes.contains(port.node) || !m_links.contains(port) || !m_links.contains(port.opposite()) ||
            !m_lanes.contains(m_links.at(port).node) || !m_lanes.contains(m_links.at(port.opposite()).node)) {
            return false;
        }
        const auto behind = flowFrom(port.opposite());
        return flowFrom(port) == std::array{behind[1], behind[0]};
    }

    RoadPoint pointAt(NodeId id)
    {
        const auto lanes = m_lanes.find(id);
        const Eigen::Affine3d& world = m_placements[id.index()];
        const Eigen::Vector3d middle(lanes == m_lanes.end() ? 0 : lanes->second.shift, 0, 0);
        RoadPoint point;
        point.pos = m_space.toMetres(toVec3(world * middle));
        point.node = m_joints.keyOf(keyOf(id));
        if (lanes != m_lanes.end()) {
            const double widthM = m_space.toMetres(lanes->second.width * world.linear().col(0).norm());
            point.widthM = limits::clampedWidth(widthM);
        }
        return point;
    }

    /// A Bezier handle is a third of a Hermite tangent.
    std::optional<Vec3> tangentOut(Port port, double sign) const
    {
        if (!m_lanes.contains(port.node)) {
            return std::nullopt;
        }
        const double handle = node(port.node)[handleKeys.at(port.facing)].number(defaultHandle);
        return m_space.toMetres(toVec3(m_placements[port.node.index()].linear().col(2)) *
                                (3 * handle * (port.facing == Next ? sign : -sign)));
    }

    GeneratedRoad trace(Port from)
    {
        GeneratedRoad generated{{}, {from.node}};
        Road& road = generated.road;
        const auto flow = flowFrom(from);
        road.lanesForward = flow[0];
        road.lanesBackward = flow[1];
        road.oneWay = flow[0] == 0 || flow[1] == 0;
        road.points.push_back(pointAt(from.node));
        for (bool more = true; more;) {
            const Port to = m_links.at(from);
            m_traced.insert({from, to});
            road.points.back().leave = tangentOut(from, 1);
            RoadPoint point = pointAt(to.node);
            point.arrive = tangentOut(to, -1);
            point.widthM = point.widthM ? point.widthM : road.points.back().widthM;
            road.points.push_back(point);
            generated.points.push_back(to.node);
            from = to.opposite();
            more = passesThrough(from) && !m_traced.contains(from);
        }
        road.widthM = road.points.front().widthM;
        if (road.lanesForward == 0) {
            reverse(road);
        }
        return generated;
    }

    const SceneTree& m_tree;
    const Placements& m_placements;
    Space m_space;
    Level& m_level;
    std::map<NodeId, Lanes> m_lanes;
    /// From a side of a point, to where its segment ends.
    std::map<Port, Port> m_links;
    std::set<Port> m_traced;
    Joints m_joints;
};

} // namespace

std::vector<GeneratedRoad> generatedRoads(const SceneTree& tree, const Placements& placements, Space space,
                                          const Progress& progress, Level& level)
{
    return RoadTracer(tree, placements, space, progress, level).roads();
}

} // namespace kerbside::godot
