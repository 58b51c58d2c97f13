#include "core/runtime/town/read_network.h"

#include "core/runtime/routing/beacons.h"
#include "core/runtime/town/packed_waypoints.h"
#include "core/runtime/town/read_signals.h"

#include <utility>

namespace kerbside::runtime {
namespace {

constexpr double fastestMps = 500;
/// A Cost holds a lane's millimetres and its milliseconds in 32 bits each.
constexpr double longestLaneM = 1e6;
constexpr double longestLaneS = 1e6;

/// Not-a-number fails too.
bool areInRange(std::span<const Waypoint> waypoints)
{
    constexpr double furthestM = TownReader::furthestM;
    const Waypoint* before = &waypoints.front();
    const auto isInRange = [&before](const Waypoint& point) {
        const Waypoint& last = *std::exchange(before, &point);
        return std::abs(point.pos.x) <= furthestM && std::abs(point.pos.y) <= furthestM &&
               std::abs(point.pos.z) <= furthestM && point.alongM >= last.alongM &&
               point.afterS >= last.afterS && std::abs(point.heading) <= 1e3F &&
               std::abs(point.curvature) <= 1e9F && point.speedMps >= 0 && point.speedMps <= fastestMps &&
               point.widthM >= 0 && point.widthM <= furthestM && std::abs(point.kerbM) <= furthestM;
    };
    return before->alongM == 0 && before->afterS == 0 && waypoints.back().alongM <= longestLaneM &&
           waypoints.back().afterS <= longestLaneS && std::ranges::all_of(waypoints, isInRange);
}

class NetworkReader {
public:
    NetworkReader(const schema::Town& file, TownReader& reader, Town& town)
        : m_file(file), m_reader(reader), m_town(town), m_network(town.network)
    {
    }

    void read()
    {
        m_network.edges.reserve(m_file.edges()->size());
        m_network.turns.reserve(m_file.turns()->size());
        m_reader.each(m_file.roads(), [this](const schema::Road* road) {
            m_town.roads.add(
                {m_reader.text(road->id()), m_reader.text(road->name()),
                 m_reader.index<RoadId>(road->street(), m_file.roads()->size(), "a road's street")});
        });
        m_reader.each(m_file.junctions(),
                      [this](const schema::Junction* junction) { readJunction(*junction); });
        m_reader.require(m_file.edges()->size() > 0, "the list of edges");
        m_reader.each(m_file.edges(), [this](const schema::Edge* edge) { readEdge(*edge); });
        m_reader.each(m_file.turns(), [this](const schema::Turn* turn) { readTurn(*turn); });
        readExtraLanes();
        readSignals(m_file, m_reader, m_network);
        m_reader.each(m_file.states(), [this](const schema::State* state) { readState(*state); });
        m_reader.require(m_network.moves.edgeOf.size() >= m_network.edges.size(), "the list of states");
        readMoves();
        m_reader.require(m_lastRival < Lanes(m_network).size(), "a conflict");
        // There are never more regions than lengths to keep clear.
        if (m_reader.require(m_file.regions() <= m_keepClearCount, "the number of regions") &&
            !m_reader.fault()) {
            m_town.conflicts = ConflictMap(std::move(m_sharing), m_file.regions());
            measureChangeRoom();
            m_town.routing = routeCosts(m_network, m_tolled);
            m_town.beacons = std::make_shared<const Beacons>(m_network, m_town.routing);
        }
    }

private:
    void readJunction(const schema::Junction& from)
    {
        const char* const what = "a junction";
        Junction junction{.pos = m_reader.point(*from.pos()),
                          .arms = from.arms(),
                          .control = m_reader.choice(from.control(), Control::Signals, what)};
        m_reader.each(from.main_road(), [&](std::uint32_t edge) {
            junction.mainRoad.push_back(m_reader.index<EdgeId>(edge, m_file.edges()->size(), what));
        });
        m_network.junctions.add(std::move(junction));
    }

    /// Into `m_waypoints`.
    void readWaypoints(const schema::Lane& from)
    {
        const char* const what = "a lane's list of waypoints";
        m_reader.require(unpackWaypoints(m_reader.bytes(from.packed_waypoints()), m_waypoints), what);
        m_reader.each(from.waypoints(), [this](const schema::Waypoint* point) {
            m_waypoints.push_back({{point->pos().x(), point->pos().y(), point->pos().z()},
                                   point->along_m(),
                                   point->after_s(),
                                   point->heading(),
                                   point->curvature(),
                                   point->speed_mps(),
                                   point->width_m(),
                                   point->kerb_m(),
                                   point->reverse()});
        });
        m_reader.require(m_waypoints.size() >= 2, what);
        m_reader.require(m_waypoints.empty() || areInRange(m_waypoints), "a waypoint");
    }

    void readSharing(const schema::Lane& from)
    {
        LaneSharing sharing{.partsAtM = m_reader.metres(from.parts_at_m(), "a lane"),
                            .priority = from.priority(),
                            .isTrackToWaitIn = from.track_to_wait_in()};
        sharing.conflicts.reserve(from.conflicts() ? from.conflicts()->size() : 0);
        m_reader.each(from.conflicts(), [&](const schema::Conflict* one) {
            const char* const what = "a conflict";
            m_lastRival = std::max<std::size_t>(m_lastRival, one->rival());
            sharing.conflicts.push_back({m_reader.metres(one->from_m(), what),
                                         m_reader.metres(one->to_m(), what), LaneId(one->rival()),
                                         m_reader.metres(one->rival_from_m(), what),
                                         m_reader.metres(one->rival_to_m(), what)});
        });
        m_reader.each(from.keep_clear(), [&](const schema::KeepClear* one) {
            const char* const what = "a length to keep clear";
            const double leastM = sharing.keepClear.empty() ? 0 : sharing.keepClear.back().toM;
            const double fromM = m_reader.within(one->from_m(), leastM, longestLaneM, what);
            sharing.keepClear.push_back({fromM, m_reader.within(one->to_m(), fromM, longestLaneM + 1, what),
                                         m_reader.index<RegionId>(one->region(), m_file.regions(), what)});
            ++m_keepClearCount;
        });
        m_sharing.add(std::move(sharing));
    }

    /// Lanes must be read in the order of their ids.
    Lane readLane(const schema::Lane& from)
    {
        readWaypoints(from);
        readSharing(from);
        std::vector<Swerve>& swerves = m_town.swerves[m_town.swerves.add({})];
        m_reader.each(from.swerves(), [&](const schema::Swerve* one) {
            const char* const what = "a swerve";
            swerves.push_back({m_reader.metres(one->over_from_m(), what),
                               m_reader.metres(one->over_to_m(), what),
                               m_reader.within(one->ramp_m(), 0.1, longestLaneM, what),
                               m_reader.within(one->offset_m(), -100, 100, what), one->blocked()});
            m_town.hasSwerves = true;
        });
        return {m_waypoints};
    }

    void readEdge(const schema::Edge& from)
    {
        const char* const what = "an edge";
        if (!m_reader.require(from.lanes()->size() >= 1 && from.lanes()->size() <= mostLanes,
                              "an edge's list of lanes")) {
            return;
        }
        const std::size_t junctions = m_network.junctions.size();
        const bool isTwoWay = static_cast<bool>(EdgeId(from.opposite()));
        const EdgeId id = m_network.edges.add(
            {.from = m_reader.index<JunctionId>(from.from(), junctions, what),
             .to = m_reader.index<JunctionId>(from.to(), junctions, what),
             .road = m_reader.index<RoadId>(from.road(), m_town.roads.size(), what),
             .opposite =
                 isTwoWay ? m_reader.index<EdgeId>(from.opposite(), m_file.edges()->size(), what) : EdgeId(),
             .reach = m_reader.choice(from.reach(), Reach::Island, what),
             .lane = readLane(*from.lanes()->Get(0))});
        m_town.throughRoads.add(from.through_road());
        if (!m_reader.fault()) {
            m_network.junctions[m_network.edges[id].from].out.push_back(id);
            m_network.junctions[m_network.edges[id].to].in.push_back(id);
        }
    }

    void readTurn(const schema::Turn& from)
    {
        const char* const what = "a turn";
        const TurnId id = m_network.turns.add(
            {.from = m_reader.index<EdgeId>(from.from(), m_network.edges.size(), what),
             .to = m_reader.index<EdgeId>(from.to(), m_network.edges.size(), what),
             .junction = m_reader.index<JunctionId>(from.junction(), m_network.junctions.size(), what),
             .kind = m_reader.choice(from.kind(), TurnKind::ThreePoint, what),
             .lane = readLane(*from.lane())});
        m_tolled.add(from.tolled());
        m_town.turnAppeal.add(m_reader.within(from.appeal(), 0, 1e9, what));
        if (!m_reader.fault()) {
            m_network.edges[m_network.turns[id].from].exits.push_back(id);
            m_network.edges[m_network.turns[id].to].entries.push_back(id);
        }
    }

    LaneId addExtraLane(ExtraLane extra, const schema::Lane& from)
    {
        const LaneId id(Lanes(m_network).size());
        extra.lane = readLane(from);
        m_network.extraLanes.push_back(std::move(extra));
        return id;
    }

    void readLaneTurn(const schema::LaneTurn& from, TurnId id)
    {
        const Lanes lanes(m_network);
        Turn& turn = m_network.turns[id];
        LaneTurn way{from.from_lane(), from.to_lane(), from.weaves(), lanes.of(id)};
        const bool isKerbToKerb = way.fromLane == 0 && way.toLane == 0;
        m_reader.require(way.fromLane < lanes.count(turn.from) && way.toLane < lanes.count(turn.to) &&
                             isKerbToKerb == (from.lane() == nullptr),
                         "a lane turn");
        if (from.lane() != nullptr) {
            way.lane =
                addExtraLane({.turn = id, .fromLane = way.fromLane, .toLane = way.toLane}, *from.lane());
        }
        turn.laneTurns.push_back(way);
    }

    /// Their ids follow the edges' order, and then the turns'.
    void readExtraLanes()
    {
        for (std::uint32_t index = 0; index < m_network.edges.size() && !m_reader.fault(); ++index) {
            Edge& edge = m_network.edges[EdgeId(index)];
            const auto& lanes = *m_file.edges()->Get(index)->lanes();
            for (std::uint32_t number = 1; number < lanes.size(); ++number) {
                const auto own = static_cast<std::uint8_t>(number);
                edge.outerLanes.push_back(addExtraLane(
                    {.edge = EdgeId(index), .fromLane = own, .toLane = own}, *lanes.Get(number)));
                m_reader.require(m_network.extraLanes.back().lane.waypoints.size() ==
                                     edge.lane.waypoints.size(),
                                 "an outer lane's list of waypoints");
            }
        }
        for (std::uint32_t index = 0; index < m_network.turns.size() && !m_reader.fault(); ++index) {
            m_reader.each(m_file.turns()->Get(index)->lane_turns(),
                          [&](const schema::LaneTurn* way) { readLaneTurn(*way, TurnId(index)); });
        }
    }

    void measureChangeRoom()
    {
        const Lanes lanes(m_network);
        for (const EdgeId id : m_network.edges.ids()) {
            double longestM = 0;
            for (double beforeM = lanes.count(id) > 1 ? m_network.edges[id].lane.lengthM() : 0;
                 beforeM > 0;) {
                const auto [fromM, toM] = m_town.conflicts.lastClearLength(lanes, id, beforeM, leastWaitingM);
                longestM = std::max(longestM, toM - fromM);
                beforeM = fromM;
            }
            m_town.changeRoomM.add(static_cast<float>(longestM));
        }
    }

    void readState(const schema::State& from)
    {
        const char* const what = "a state";
        Moves& moves = m_network.moves;
        const StateId id =
            moves.edgeOf.add(m_reader.index<EdgeId>(from.edge(), m_network.edges.size(), what));
        m_reader.require(id.index() >= m_network.edges.size() || from.edge() == id.index(), what);
        const bool isFirst = moves.first.empty();
        moves.first.push_back(m_reader.within(from.first_move(), isFirst ? 0 : moves.first.back(),
                                              isFirst ? 0 : m_file.moves()->size(), what));
        moves.served.add(from.served());
    }

    void readMoves()
    {
        const char* const what = "a move";
        Moves& moves = m_network.moves;
        moves.first.push_back(m_file.moves()->size());
        m_reader.each(m_file.moves(), [&](const schema::Move* move) {
            moves.all.push_back({m_reader.index<TurnId>(move->turn(), m_network.turns.size(), what),
                                 m_reader.index<StateId>(move->to(), moves.edgeOf.size(), what)});
        });
        if (m_reader.fault()) {
            return;
        }
        for (const StateId state : moves.edgeOf.ids()) {
            for (const Move move : moves.from(state)) {
                const Turn& turn = m_network.turns[move.turn];
                m_reader.require(turn.from == moves.edgeOf[state] && turn.to == moves.edgeOf[move.to], what);
            }
        }
    }

    const schema::Town& m_file;
    TownReader& m_reader;
    Town& m_town;
    LaneNetwork& m_network;
    /// The highest lane that any conflict names.
    std::size_t m_lastRival = 0;
    std::size_t m_keepClearCount = 0;
    Table<LaneId, LaneSharing> m_sharing;
    Table<TurnId, bool> m_tolled;
    std::vector<Waypoint> m_waypoints;
};

} // namespace

void readNetwork(const schema::Town& file, TownReader& reader, Town& town)
{
    NetworkReader(file, reader, town).read();
}

} // namespace kerbside::runtime
