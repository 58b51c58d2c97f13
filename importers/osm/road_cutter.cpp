#include "importers/osm/road_cutter.h"

#include "importers/common/account.h"
#include "importers/common/limits.h"
#include "importers/common/words.h"
#include "importers/osm/access.h"
#include "importers/osm/missing_lanes.h"
#include "importers/osm/street_tags.h"

#include <fmt/core.h>

#include <limits>
#include <unordered_map>

namespace kerbside::osm {
namespace {

/// How far short of a barrier a road ends.
constexpr double barrierGapM = 1;
/// What a refuse lorry needs, and so what most turning circles are built to.
constexpr double usualTurningCircleM = 15;

struct NodeUse {
    int visits = 0;
    /// Of those, the visits where a way carries on through.
    int passes = 0;
    /// Its lights or its sign have been added to the level.
    bool isMarked = false;
};

/// The part of a line between two cuts, and what the nodes along it ask of a cab.
struct Run {
    std::vector<RoadPoint> points;
    std::vector<Passage> passages;
};

std::optional<double> turningCircleOf(const Tags& tags)
{
    if (!isOneOf(tags["highway"], {"turning_circle", "turning_loop"})) {
        return std::nullopt;
    }
    const double statedM = parseLength(tags["diameter"], 1).value_or(0);
    return statedM > 0 && statedM <= limits::widthM ? statedM : usualTurningCircleM;
}

class RoadCutter {
public:
    RoadCutter(const std::vector<Highway>& highways, const NodeSource& nodes, Level& level)
        : m_nodes(nodes), m_level(level)
    {
        for (const Highway& highway : highways) {
            for (const std::vector<ObjectId>& line : highway.lines) {
                for (std::size_t index = 0; index < line.size(); ++index) {
                    NodeUse& use = m_uses[line[index]];
                    ++use.visits;
                    use.passes += index > 0 && index + 1 < line.size() ? 1 : 0;
                }
            }
        }
    }

    void add(const Highway& highway)
    {
        const TaggedRoad tagged = roadFromTags(*highway.tags);
        std::vector<RoadId>& roads = m_cut.roadsOfHighway.emplace_back();
        std::vector<Run> runs;
        bool incomplete = false;
        for (std::vector<ObjectId> line : highway.lines) {
            line.erase(std::ranges::unique(line).begin(), line.end());
            if (tagged.reversed) {
                std::ranges::reverse(line);
            }
            incomplete = !cut(line, runs) || incomplete;
        }
        if (runs.empty()) {
            skip(m_level, "road", incomplete ? "its nodes are not in the file" : "it has under two points",
                 highway.label);
            return;
        }
        if (incomplete) {
            skip(m_level, "road section",
                 "its nodes are not in the file, so only the rest of the road is used", highway.label);
        }
        accountForUnusedTags(tagged, highway.label, m_level);
        for (Run& run : runs) {
            Road road = roadAlong(std::move(run), tagged.road);
            road.id = roads.empty() || highway.id.empty()
                          ? highway.id
                          : fmt::format("{}.{}", highway.id, roads.size() + 1);
            roads.push_back(m_level.roads.add(std::move(road)));
            m_cut.layers.add(tagged.layer);
            m_cut.levels.add(tagged.level);
        }
        addLaneArrows(*highway.tags, tagged.reversed, m_level.roads[roads.front()],
                      m_level.roads[roads.back()], highway.label, m_level);
        addControls(highway);
    }

    CutRoads take() { return std::move(m_cut); }

private:
    void addControls(const Highway& highway)
    {
        for (const std::vector<ObjectId>& line : highway.lines) {
            for (const ObjectId id : line) {
                const Tags* tags = m_nodes.tags(id);
                const std::optional<Control> control = tags != nullptr ? controlAt(*tags) : std::nullopt;
                const std::optional<Vec3> pos = control ? m_nodes.position(id) : std::nullopt;
                if (pos && !std::exchange(m_uses.at(id).isMarked, true)) {
                    m_level.junctions.push_back({*pos, *control, true});
                }
            }
        }
    }

    Road roadAlong(Run run, Road road) const
    {
        road.points = std::move(run.points);
        road.points.shrink_to_fit();
        for (std::size_t index = 1; index + 1 < road.points.size(); ++index) {
            RoadPoint& point = road.points[index];
            if (m_uses.at(*point.node).visits == 1 && !point.turningCircleM) {
                point.node.reset();
            }
        }
        if (road.points.size() > 3 && road.points.front().node == road.points.back().node) {
            road.closed = true;
            road.points.pop_back();
        }
        for (const Passage& passage : run.passages) {
            road.accessOnly = road.accessOnly || passage.accessOnly;
            if (passage.maxWidthM) {
                road.maxWidthM = std::min(*passage.maxWidthM, road.maxWidthM.value_or(*passage.maxWidthM));
            }
        }
        return road;
    }

    /// A gate that is mapped on a junction closes the side road, not the road that runs past it.
    Passage passageOn(ObjectId id, bool wayEndsHere) const
    {
        const Tags* tags = m_nodes.tags(id);
        if (tags == nullptr) {
            return {};
        }
        const NodeUse& use = m_uses.at(id);
        return (wayEndsHere ? use.visits > 1 : use.visits == use.passes) ? passageAt(*tags) : Passage();
    }

    RoadPoint shortOf(Vec3 barrier, Vec3 towards)
    {
        const double apartM = planDistance(barrier, towards);
        RoadPoint point;
        point.pos = mix(barrier, towards, apartM > 3 * barrierGapM ? barrierGapM / apartM : 1.0 / 3);
        point.node = m_nextSpareKey++;
        point.closedOff = true;
        return point;
    }

    RoadPoint pointAt(Vec3 pos, ObjectId id) const
    {
        const Tags* tags = m_nodes.tags(id);
        RoadPoint point;
        point.pos = pos;
        point.node = id;
        point.turningCircleM = tags != nullptr ? turningCircleOf(*tags) : std::nullopt;
        return point;
    }

    /// Adds to `runs`, and returns whether every node of the line is known.
    bool cut(const std::vector<ObjectId>& line, std::vector<Run>& runs)
    {
        std::optional<Vec3> last;
        Passage lastPassage;
        bool running = false;
        bool complete = true;
        for (std::size_t index = 0; index < line.size(); ++index) {
            const std::optional<Vec3> here = m_nodes.position(line[index]);
            const Passage passage = passageOn(line[index], index == 0 || index + 1 == line.size());
            if (here && last) {
                if (!running) {
                    runs.emplace_back();
                    runs.back().points.push_back(lastPassage.blocked ? shortOf(*last, *here)
                                                                     : pointAt(*last, line[index - 1]));
                    keep(lastPassage, runs.back());
                }
                runs.back().points.push_back(passage.blocked ? shortOf(*here, *last)
                                                             : pointAt(*here, line[index]));
                keep(passage, runs.back());
            }
            running = here && last && !passage.blocked;
            complete = complete && here;
            last = here;
            lastPassage = passage;
        }
        return complete;
    }

    /// A run stops short of a node that blocks it, so that node's limits do not hold on the run.
    static void keep(const Passage& passage, Run& run)
    {
        if (!passage.blocked && (passage.accessOnly || passage.maxWidthM)) {
            run.passages.push_back(passage);
        }
    }

    const NodeSource& m_nodes;
    Level& m_level;
    CutRoads m_cut;
    std::unordered_map<ObjectId, NodeUse> m_uses;
    NodeKey m_nextSpareKey = std::numeric_limits<NodeKey>::min();
};

} // namespace

CutRoads cutIntoRoads(const std::vector<Highway>& highways, const NodeSource& nodes, Level& level,
                      const Progress& progress)
{
    RoadCutter cutter(highways, nodes, level);
    for (const Highway& highway : highways) {
        progress.throwIfCancelled();
        cutter.add(highway);
    }
    fillInMissingLanes(level);
    return cutter.take();
}

} // namespace kerbside::osm
