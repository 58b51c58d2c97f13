#include "importers/opendrive/opendrive.h"

#include "core/base/input_error.h"
#include "importers/common/account.h"
#include "importers/common/joints.h"
#include "importers/common/limits.h"
#include "importers/common/scene.h"
#include "importers/opendrive/carriageway.h"
#include "importers/opendrive/lane_links.h"

#include <fmt/core.h>

#include <map>
#include <set>

namespace kerbside::opendrive {
namespace {

class LevelBuilder {
public:
    LevelBuilder(const Network& network, const Progress& progress, Level& level)
        : m_network(network), m_progress(progress), m_level(level)
    {
    }

    void build()
    {
        const Links links = followLinks(m_network, m_progress, m_level);
        for (std::size_t index = 0; index < m_network.streets.size(); ++index) {
            if (links.laid[index]) {
                addRoads(index, links.cuts[index]);
            }
        }
        setDrivingSide();
        for (const Transfer& transfer : links.transfers) {
            if (!join(transfer.from, transfer.to) && !transfer.listedAs.empty()) {
                skip(m_level, "junction connection", "it does not lead from one driving lane to another",
                     transfer.listedAs);
            }
        }
        for (Road& road : m_level.roads) {
            m_joints.settle(road);
        }
        addLaneLinks(links.transfers);
        dropStubs();
        banMissingTurns();
    }

private:
    /// The roads at a mouth: the same one twice where it is two-way, and only one where it is one-way.
    struct Arm {
        RoadId arriving;
        RoadId leaving;
        NodeKey node = 0;
    };

    const Street& street(Mouth mouth) const { return m_network.streets[mouth.street]; }

    bool isAtJunction(Mouth mouth) const
    {
        return mouth.s == street(mouth).sAt(mouth.end) && street(mouth).links.at(mouth.end).toJunction;
    }

    void setDrivingSide()
    {
        const auto leftHand = std::ranges::count(m_network.streets, Side::Left, &Street::driveOn);
        const auto rightHand = std::ssize(m_network.streets) - leftHand;
        const Side side = leftHand > rightHand ? Side::Left : Side::Right;
        m_level.settings["rules.driveOn"] = sideName(side);
        if (leftHand > 0 && rightHand > 0) {
            report(m_level, Severity::Warning, "driving-side",
                   fmt::format("{} has {} left-hand and {} right-hand roads; all are driven on the {}",
                               m_level.source, leftHand, rightHand, sideName(side)));
        }
    }

    void addRoads(std::size_t index, const std::set<double>& cuts)
    {
        const Street& source = m_network.streets[index];
        std::vector<Piece> pieces = piecesOf(source, cuts, m_progress, m_level);
        if (pieces.empty()) {
            skip(m_level, "road", "it has no driving lane, or no length", source.id);
        }
        const bool inRoundabout = std::ranges::all_of(source.links, [this](const Link& link) {
            return link.toJunction && m_network.roundaboutJunctions.contains(link.id);
        });
        for (std::size_t number = 0; number < pieces.size(); ++number) {
            Piece& piece = pieces[number];
            const Mouth start{index, piece.from, 0};
            const Mouth end{index, piece.to, 1};
            m_arms[start].node = m_joints.add();
            m_arms[end].node = m_joints.add();
            for (Road& road : piece.roads) {
                road.id = number == 0 ? source.id : fmt::format("{}.{}", source.id, number + 1);
                if (piece.roads.size() > 1) {
                    road.id += road.lanesForward > 0 ? ":forward" : ":backward";
                } else {
                    road.roundabout = inRoundabout && road.oneWay;
                }
                addRoad(std::move(road), m_arms[start], m_arms[end]);
            }
            const Mouth before{index, piece.from, 1};
            join(before, start);
            join(start, before);
        }
    }

    void addRoad(Road road, Arm& start, Arm& end)
    {
        m_points += road.points.size();
        if (m_points > limits::sceneObjects) {
            throw InputError(m_level.source, "road " + road.id,
                             fmt::format("the roads are over the limit of {} points", limits::sceneObjects));
        }
        road.points.front().node = start.node;
        road.points.back().node = end.node;
        const RoadId id(m_level.roads.size());
        if (road.lanesBackward > 0) {
            end.leaving = id;
            start.arriving = id;
        }
        if (road.lanesForward > 0) {
            start.leaving = id;
            end.arriving = id;
        } else {
            reverse(road);
        }
        m_level.roads.add(std::move(road));
    }

    bool join(Mouth from, Mouth to)
    {
        if (!m_arms.contains(from) || !m_arms.contains(to)) {
            return false;
        }
        m_joints.join(m_arms[from].node, m_arms[to].node);
        m_allowed.emplace(from, to);
        return true;
    }

    /// Where a road comes to a mouth, or leaves it.
    RoadEnd endAt(Mouth mouth, bool arriving) const
    {
        const Arm& arm = m_arms.at(mouth);
        const Road& road = m_level.roads[arriving ? arm.arriving : arm.leaving];
        const bool isLast = road.oneWay ? arriving : mouth.end == 1;
        const std::size_t index = isLast ? road.points.size() - 1 : 0;
        const Vec2 along = forwardAt(road, index).xy().unit();
        return {road.points[index].pos, isLast == arriving ? along : -along};
    }

    /// A junction may have a connecting road for each lane, so the lanes of one turn are gathered together.
    void addLaneLinks(const std::vector<Transfer>& transfers)
    {
        std::map<std::pair<Mouth, Mouth>, std::vector<LanePair>> byTurn;
        for (const Transfer& transfer : transfers) {
            if (m_allowed.contains({transfer.from, transfer.to}) && m_arms.at(transfer.from).arriving &&
                m_arms.at(transfer.to).leaving) {
                std::ranges::copy(lanesFromKerb(m_network, transfer, m_progress),
                                  std::back_inserter(byTurn[{transfer.from, transfer.to}]));
            }
        }
        for (const auto& [mouths, pairs] : byTurn) {
            const auto hasLanes = [this](RoadId id) {
                return std::max(m_level.roads[id].lanesForward, m_level.roads[id].lanesBackward) > 1;
            };
            if (!pairs.empty() &&
                (hasLanes(m_arms.at(mouths.first).arriving) || hasLanes(m_arms.at(mouths.second).leaving))) {
                m_level.laneLinks.push_back({endAt(mouths.first, true), endAt(mouths.second, false), pairs});
            }
        }
    }

    /// A town's edge has stubs for show: a few metres that touch a junction, which has no path to them.
    /// Anything longer is kept, so that the bake reports the missing connection.
    void dropStubs()
    {
        constexpr double longestStubM = 25;
        Joints groups = m_joints;
        for (const Road& road : m_level.roads) {
            groups.join(*road.points.front().node, *road.points.back().node);
        }
        std::set<Mouth> connected;
        for (const auto& [from, to] : m_allowed) {
            connected.insert({from, to});
        }
        std::map<NodeKey, double> lengthOf;
        std::set<NodeKey> shutOff;
        for (const auto& [mouth, arm] : m_arms) {
            lengthOf[groups.keyOf(arm.node)] += mouth.end == 0 ? -mouth.s : mouth.s;
            if (isAtJunction(mouth) && !connected.contains(mouth)) {
                shutOff.insert(groups.keyOf(arm.node));
            }
        }
        Table<RoadId, Road> kept;
        Table<RoadId, RoadId> moved;
        for (Road& road : m_level.roads) {
            const NodeKey group = groups.keyOf(*road.points.front().node);
            if (shutOff.contains(group) && lengthOf[group] < longestStubM) {
                skip(m_level, "road", "a stub to which its junction has no connection", road.id);
                moved.add({});
            } else {
                moved.add(kept.add(std::move(road)));
            }
        }
        m_level.roads = std::move(kept);
        for (auto& [mouth, arm] : m_arms) {
            arm.arriving = arm.arriving ? moved[arm.arriving] : RoadId();
            arm.leaving = arm.leaving ? moved[arm.leaving] : RoadId();
        }
    }

    void banMissingTurns()
    {
        constexpr std::size_t mostArms = 64;
        std::map<NodeKey, std::vector<Mouth>> mouthsAt;
        for (const auto& [mouth, arm] : m_arms) {
            mouthsAt[m_joints.keyOf(arm.node)].push_back(mouth);
        }
        for (const auto& [node, mouths] : mouthsAt) {
            m_progress.throwIfCancelled();
            if (mouths.size() > mostArms) {
                throw InputError(m_level.source, "road " + street(mouths.front()).id,
                                 fmt::format("its junction has over the limit of {} arms", mostArms));
            }
            for (const Mouth from : mouths) {
                for (const Mouth to : mouths) {
                    const RoadId arriving = m_arms[from].arriving;
                    const RoadId leaving = m_arms[to].leaving;
                    // Turning back is a matter for the U-turn rule, except across an unbroken median.
                    const bool mayTurnBack = from == to && (mouths.size() == 1 || isAtJunction(from));
                    if (arriving && leaving && arriving != leaving && !mayTurnBack &&
                        !m_allowed.contains({from, to})) {
                        m_level.turnRules.push_back({fmt::format("{} to {}", street(from).id, street(to).id),
                                                     TurnRule::Kind::Ban,
                                                     {arriving, leaving},
                                                     {node}});
                    }
                }
            }
        }
    }

    const Network& m_network;
    const Progress& m_progress;
    Level& m_level;
    std::map<Mouth, Arm> m_arms;
    std::set<std::pair<Mouth, Mouth>> m_allowed;
    Joints m_joints;
    std::size_t m_points = 0;
};

} // namespace

Level readLevel(const Source& source, const Progress& progress)
{
    Level level;
    level.source = source.name;
    const Network network = readNetwork(source, progress, level);
    LevelBuilder(network, progress, level).build();
    return level;
}

} // namespace kerbside::opendrive
