#include "importers/opendrive/opendrive.h"

#include "core/base/input_error.h"
#include "importers/common/account.h"
#include "importers/common/joints.h"
#include "importers/common/limits.h"
#include "importers/common/scene.h"
#include "importers/opendrive/carriageway.h"

#include <fmt/core.h>

#include <map>
#include <set>

namespace kerbside::opendrive {
namespace {

/// One end of a road that is outside the junctions.
struct Mouth {
    std::size_t street = 0;
    End end = 0;

    auto operator<=>(const Mouth&) const = default;
};

class LevelBuilder {
public:
    explicit LevelBuilder(const Source& source) : m_network(readNetwork(source))
    {
        m_level.source = source.name;
        for (std::size_t index = 0; index < m_network.streets.size(); ++index) {
            m_indexOf.emplace(m_network.streets[index].id, index);
        }
    }

    Level build(const Progress& progress)
    {
        std::size_t leftHand = 0;
        for (std::size_t index = 0; index < m_network.streets.size(); ++index) {
            progress.throwIfCancelled();
            addRoads(index);
            leftHand += m_network.streets[index].driveOn == Side::Left ? 1 : 0;
        }
        setDrivingSide(leftHand, m_network.streets.size() - leftHand);
        followLinks();
        for (const Connection& connection : m_network.connections) {
            follow(connection);
        }
        for (Road& road : m_level.roads) {
            m_joints.settle(road);
        }
        dropStubs();
        banMissingTurns();
        return std::move(m_level);
    }

private:
    struct Arm {
        RoadId road;
        NodeKey node = 0;
    };

    const Street& street(Mouth mouth) const { return m_network.streets[mouth.street]; }

    void setDrivingSide(std::size_t leftHand, std::size_t rightHand)
    {
        const Side side = leftHand > rightHand ? Side::Left : Side::Right;
        m_level.settings["rules.driveOn"] = sideName(side);
        if (leftHand > 0 && rightHand > 0) {
            report(m_level, Severity::Warning, "driving-side",
                   fmt::format("{} has {} left-hand and {} right-hand roads; all are driven on the {}",
                               m_level.source, leftHand, rightHand, sideName(side)));
        }
    }

    void addRoads(std::size_t index)
    {
        constexpr double touchingM = 1e-3;
        const Street& source = m_network.streets[index];
        if (source.connecting) {
            return;
        }
        std::vector<Piece> pieces = piecesOf(source);
        if (pieces.empty()) {
            skip(m_level, "road", "it has no driving lane, or no length", source.id);
        }
        NodeKey last = 0;
        for (std::size_t number = 0; number < pieces.size(); ++number) {
            Piece& piece = pieces[number];
            const bool follows = number > 0 && piece.from - pieces[number - 1].to < touchingM;
            const NodeKey first = follows ? last : m_joints.add();
            last = m_joints.add();
            piece.road.id = number == 0 ? source.id : fmt::format("{}.{}", source.id, number + 1);
            piece.road.points.front().node = first;
            piece.road.points.back().node = last;
            if (piece.road.lanesForward == 0) {
                reverse(piece.road);
            }
            const RoadId road = m_level.roads.add(std::move(piece.road));
            if (piece.from < touchingM) {
                m_arms[{index, 0}] = {road, first};
            }
            if (piece.to > source.length - touchingM) {
                m_arms[{index, 1}] = {road, last};
            }
        }
    }

    /// Where a link does not say which end it meets, it is the end that links back.
    std::optional<Mouth> linked(Mouth from) const
    {
        const Link& link = street(from).links.at(from.end);
        const auto other = m_indexOf.find(link.id);
        if (link.toJunction || link.id.empty() || other == m_indexOf.end()) {
            return std::nullopt;
        }
        const Link& back = m_network.streets[other->second].links[1];
        const bool atEnd = !back.toJunction && back.id == street(from).id;
        return Mouth{other->second, link.contact.value_or(atEnd ? 1 : 0)};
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

    void followLinks()
    {
        for (const auto& [mouth, arm] : m_arms) {
            const Link& link = street(mouth).links.at(mouth.end);
            const auto other = linked(mouth);
            if (other && street(*other).connecting) {
                joinThrough(mouth, *other);
            } else if (other) {
                join(mouth, *other);
                join(*other, mouth);
            } else if (!link.toJunction && !link.id.empty()) {
                skip(m_level, "road link", "it names a road that is not in the file", street(mouth).id);
            }
        }
    }

    /// Runs along connecting roads, if their lanes allow it, to the road on the far side.
    void joinThrough(Mouth from, Mouth entry)
    {
        std::optional<Mouth> at = entry;
        for (std::size_t depth = 0; at && street(*at).connecting; ++depth) {
            if (depth > limits::nesting || !flowAt(street(*at), at->end).leavesFrom(at->end)) {
                return;
            }
            at = linked({at->street, 1 - at->end});
        }
        if (!at || !join(from, *at)) {
            skip(m_level, "junction connection", "it does not lead from one driving lane to another",
                 street(entry).id);
        }
    }

    void follow(const Connection& connection)
    {
        const auto incoming = m_indexOf.find(connection.incoming);
        const auto next = m_indexOf.find(connection.next);
        if (incoming == m_indexOf.end() || next == m_indexOf.end()) {
            skip(m_level, "junction connection", "it names a road that is not in the file", connection.next);
            return;
        }
        const Mouth entry{next->second, connection.contact};
        const auto behind = linked(entry);
        const Link& successor = m_network.streets[incoming->second].links[1];
        const bool byItsEnd = successor.toJunction && successor.id == connection.junction;
        const Mouth from = behind && behind->street == incoming->second
                               ? *behind
                               : Mouth{incoming->second, byItsEnd ? End{1} : End{0}};
        joinThrough(from, entry);
        // A direct junction lists each pair of roads once, for traffic both ways.
        if (!street(entry).connecting) {
            join(entry, from);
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
            lengthOf[groups.keyOf(arm.node)] += street(mouth).length / 2;
            if (street(mouth).links.at(mouth.end).toJunction && !connected.contains(mouth)) {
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
            arm.road = moved[arm.road];
        }
        std::erase_if(m_arms, [](const auto& entry) { return !entry.second.road; });
    }

    void banMissingTurns()
    {
        constexpr std::size_t mostArms = 64;
        std::map<NodeKey, std::vector<Mouth>> mouthsAt;
        for (const auto& [mouth, arm] : m_arms) {
            mouthsAt[m_joints.keyOf(arm.node)].push_back(mouth);
        }
        for (const auto& [node, mouths] : mouthsAt) {
            if (mouths.size() > mostArms) {
                throw InputError(m_level.source, "road " + street(mouths.front()).id,
                                 fmt::format("its junction has over the limit of {} arms", mostArms));
            }
            for (const Mouth from : mouths) {
                for (const Mouth to : mouths) {
                    // Turning back along the same road is a matter for the U-turn rule.
                    if (from.street != to.street && !m_allowed.contains({from, to}) &&
                        flowAt(street(from), from.end).arrivesAt(from.end) &&
                        flowAt(street(to), to.end).leavesFrom(to.end)) {
                        m_level.turnRules.push_back({fmt::format("{} to {}", street(from).id, street(to).id),
                                                     TurnRule::Kind::Ban,
                                                     {m_arms[from].road, m_arms[to].road},
                                                     {node}});
                    }
                }
            }
        }
    }

    Network m_network;
    std::map<std::string, std::size_t> m_indexOf;
    std::map<Mouth, Arm> m_arms;
    std::set<std::pair<Mouth, Mouth>> m_allowed;
    Joints m_joints;
    Level m_level;
};

} // namespace

Level readLevel(const Source& source, const Progress& progress)
{
    return LevelBuilder(source).build(progress);
}

} // namespace kerbside::opendrive
