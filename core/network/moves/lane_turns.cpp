#include "core/network/moves/lane_turns.h"

#include "core/base/parallel.h"
#include "core/network/moves/lane_choice.h"
#include "core/network/moves/lane_marks.h"
#include "core/runtime/network/lane_id.h"

namespace kerbside {
namespace {

/// This much of an edge is taken up by the mouths of its junctions, where nobody changes lane.
constexpr double mouthsM = 14;

struct Way {
    int from = 0;
    int to = 0;
    bool weaves = false;
    /// It is left out if it cannot be steered inside the junction.
    bool isOptional = false;
    std::optional<Lane> lane;
    /// It can be steered inside the junction.
    bool fits = true;

    bool isKerbToKerb() const { return from == 0 && to == 0; }
};

/// Most turns have one.
using Ways = boost::container::small_vector<Way, 1>;

void eraseIf(Ways& ways, const auto& test)
{
    ways.erase(std::remove_if(ways.begin(), ways.end(), test), ways.end());
}

/// Which lanes each turn joins, before any has a shape.
class WayChoice {
public:
    WayChoice(const Level& level, const Table<TurnId, Candidate>& chosen, Side driveOn, const Graph& graph)
        : m_level(level), m_graph(graph), m_lanes(graph), m_chosen(chosen), m_driveOn(driveOn),
          m_marks(findLaneMarks(level, graph)), m_ways(graph.turns.size())
    {
        for (const EdgeId edge : graph.edges.ids()) {
            shareOut(edge);
        }
        for (const TurnId turn : graph.turns.ids()) {
            reachKerbs(turn);
        }
        for (const EdgeId edge : graph.edges.ids()) {
            if (count(edge) > 1) {
                reachExits(edge);
            }
        }
        for (const EdgeId edge : graph.edges.ids()) {
            for (int lane = 1; lane < count(edge); ++lane) {
                leadOut(edge, lane);
                shunIfBlind(edge, lane);
            }
        }
    }

    Table<TurnId, Ways> take() { return std::move(m_ways); }

private:
    int count(EdgeId edge) const { return static_cast<int>(m_lanes.count(edge)); }
    int changesOn(EdgeId edge) const { return laneChangesIn(m_graph.edges[edge].lane.lengthM() - mouthsM); }
    const Movement& movementOf(TurnId turn) const { return m_chosen[turn].planned->movement; }
    bool isFixed(TurnId turn) const { return !m_chosen[turn].lanes.empty() || movementOf(turn).turnsRound(); }

    /// A cab may stop at the far kerb of a one-way street too.
    std::vector<int> kerbLanes(EdgeId edge) const
    {
        return m_graph.edges[edge].opposite || count(edge) == 1 ? std::vector{0}
                                                                : std::vector{0, count(edge) - 1};
    }

    void add(TurnId turn, Way way)
    {
        const auto isSame = [&way](const Way& other) { return other.from == way.from && other.to == way.to; };
        const Turn& own = m_graph.turns[turn];
        if (way.from < count(own.from) && way.to < count(own.to) &&
            std::ranges::none_of(m_ways[turn], isSame)) {
            m_ways[turn].push_back(std::move(way));
        }
    }

    /// A roundabout's lanes spiral outwards, and a road that joins another keeps to its own side of it.
    std::optional<int> laneToJoin(TurnId id, int spare) const
    {
        const Turn& turn = m_graph.turns[id];
        if (m_level.roads[m_graph.edges[turn.to].road].roundabout) {
            return 0;
        }
        for (const TurnId other : m_graph.edges[turn.to].entries) {
            if (other != id && m_graph.turns[other].kind == TurnKind::Ahead) {
                const Vec2 apart =
                    (turn.lane.waypoints.front().pos - m_graph.turns[other].lane.waypoints.front().pos).xy();
                const bool isOnLeft = direction(turn.lane.waypoints.back().heading).cross(apart) > 0;
                return isOnLeft == (m_driveOn == Side::Left) ? 0 : spare;
            }
        }
        return std::nullopt;
    }

    /// How many lanes of the next road to skip, so that a run of lanes carries on without crossing any.
    int firstLaneEntered(TurnId id, const std::vector<int>& from) const
    {
        const Turn& turn = m_graph.turns[id];
        const int spare = count(turn.to) - static_cast<int>(from.size());
        if (turn.kind != TurnKind::Ahead) {
            return (turn.kind == TurnKind::Left) == (m_driveOn == Side::Left) && turn.kind != TurnKind::Loop
                       ? 0
                       : spare;
        }
        if (const std::optional<int> skipped = spare > 0 ? laneToJoin(id, spare) : std::nullopt) {
            return *skipped;
        }
        // Ahead, whichever lines up best. Where lanes end, the number is negative.
        const auto shiftM = [&](int skipped) {
            const auto lane =
                static_cast<std::size_t>(from.at(static_cast<std::size_t>(std::max(-skipped, 0))));
            const Waypoint& end = m_lanes[m_lanes.of(turn.from, lane)].waypoints.back();
            const Waypoint& start =
                m_lanes[m_lanes.of(turn.to, static_cast<std::size_t>(std::max(skipped, 0)))]
                    .waypoints.front();
            const Vec2 along = (direction(end.heading) + direction(start.heading)).unit();
            // Where two line up alike, the kerb-side lane carries on.
            constexpr double tieM = 0.5;
            return std::abs(along.cross((start.pos - end.pos).xy())) + tieM * std::abs(skipped);
        };
        int best = 0;
        for (int skipped = std::min(spare, 0); skipped <= std::max(spare, 0); ++skipped) {
            best = shiftM(skipped) < shiftM(best) ? skipped : best;
        }
        return best;
    }

    void joinRun(TurnId turn, const std::vector<int>& from)
    {
        int next = firstLaneEntered(turn, from);
        // Where a road only widens, its outside lanes lead into the lanes that begin.
        const Turn& own = m_graph.turns[turn];
        for (int lane = 0; m_graph.edges[own.to].entries.size() == 1 && lane < count(own.to); ++lane) {
            if (lane < next || lane >= next + std::ssize(from)) {
                add(turn, {lane < next ? from.front() : from.back(), lane, false, true});
            }
        }
        for (const int lane : from) {
            const int to = std::clamp(next, 0, count(m_graph.turns[turn].to) - 1);
            add(turn, {lane, to, to != next++});
        }
    }

    /// The designer's lanes, or else the level's. False where there are neither.
    bool takeGivenLanes(TurnId turn)
    {
        const auto links = m_marks.links.find(turn);
        const bool isLinked = m_chosen[turn].lanes.empty() && links != m_marks.links.end();
        for (const LanePair pair : isLinked ? links->second->pairs : m_chosen[turn].lanes) {
            add(turn, {pair[0], pair[1]});
        }
        return !m_ways[turn].empty();
    }

    void shareOut(EdgeId edge)
    {
        const Edge& own = m_graph.edges[edge];
        if (count(edge) == 1 && std::ranges::all_of(own.exits, [this](TurnId turn) {
                return count(m_graph.turns[turn].to) == 1;
            })) {
            for (const TurnId turn : own.exits) {
                m_ways[turn].emplace_back();
            }
            return;
        }
        // Lanes are not spent on ways that lead off the served network, nor on turning back.
        std::vector<TurnId> main;
        for (const TurnId turn : own.exits) {
            const Movement& movement = movementOf(turn);
            const bool isKerbSide =
                movement.turnsRound() || (movement.deflection > 0) == (m_driveOn == Side::Left);
            const bool strays =
                own.reach == Reach::Served && m_graph.edges[m_graph.turns[turn].to].reach != Reach::Served;
            if (movement.turnsRound()) {
                add(turn, {});
            } else if (!movement.uTurn && !strays) {
                main.push_back(turn);
            } else if (!takeGivenLanes(turn)) {
                joinRun(turn, {isKerbSide ? 0 : count(edge) - 1});
            }
        }
        std::vector<LaneExit> exits;
        std::ranges::transform(main, std::back_inserter(exits), [this](TurnId turn) {
            const EdgeId next = m_graph.turns[turn].to;
            return LaneExit{movementOf(turn).deflection, count(next),
                            m_level.roads[m_graph.edges[next].road].roundabout};
        });
        const auto arrows = m_marks.arrows.find(edge);
        std::vector<std::vector<int>> shared(main.size(), {0});
        if (count(edge) > 1 && !main.empty()) {
            shared = shareLanes(count(edge), exits,
                                arrows == m_marks.arrows.end() ? std::span<const std::vector<double>>()
                                                               : arrows->second->lanes,
                                m_driveOn);
        }
        for (std::size_t i = 0; i < main.size(); ++i) {
            if (!takeGivenLanes(main[i])) {
                joinRun(main[i], shared[i]);
            }
        }
        for (int lane = 0; lane < count(edge); ++lane) {
            giveAWayOn(lane, main.empty() ? own.exits : main);
        }
    }

    /// A lane that leads nowhere merges with the nearest that does.
    void giveAWayOn(int lane, const std::vector<TurnId>& exits)
    {
        std::optional<std::pair<TurnId, Way>> nearest;
        for (const TurnId turn : exits) {
            for (const Way& way : movementOf(turn).turnsRound() ? Ways() : m_ways[turn]) {
                if (!nearest || std::abs(way.from - lane) < std::abs(nearest->second.from - lane)) {
                    nearest = {turn, way};
                }
            }
        }
        if (nearest && nearest->second.from != lane) {
            add(nearest->first, {lane, nearest->second.to, true});
        }
    }

    /// A stop may lie just beyond any turn.
    void reachKerbs(TurnId turn)
    {
        if (count(m_graph.turns[turn].to) == 1 || isFixed(turn)) {
            return;
        }
        for (const int kerb : kerbLanes(m_graph.turns[turn].to)) {
            const Way nearest = std::ranges::min(m_ways[turn], {},
                                                 [kerb](const Way& way) { return std::abs(way.to - kerb); });
            add(turn, {nearest.from, kerb, true, true});
        }
    }

    /// Where an edge is too short to change lane in, vehicles must come on to it in the lane for their next
    /// turn.
    void reachExits(EdgeId edge)
    {
        const Edge& own = m_graph.edges[edge];
        const int changes = changesOn(edge);
        for (const TurnId exit : changes < count(edge) - 1 ? own.exits : std::vector<TurnId>()) {
            for (const int kerb : kerbLanes(m_graph.turns[exit].to)) {
                std::vector<int> wanted;
                for (const Way& way : m_ways[exit]) {
                    if (way.to == kerb || isFixed(exit)) {
                        wanted.push_back(way.from);
                    }
                }
                for (const TurnId entry : own.entries) {
                    leadToward(entry, wanted, changes);
                }
            }
        }
    }

    /// Makes sure of one way through a turn to within `changes` of a wanted lane. A weave from every lane
    /// would make all of them cross.
    void leadToward(TurnId turn, const std::vector<int>& wanted, int changes)
    {
        const auto nearestTo = [&wanted](int lane) {
            return std::ranges::min(wanted, {}, [lane](int other) { return std::abs(other - lane); });
        };
        const auto shortBy = [&](const Way& way) { return std::abs(nearestTo(way.to) - way.to); };
        if (const Way best = std::ranges::min(m_ways[turn], {}, shortBy);
            !isFixed(turn) && shortBy(best) > changes) {
            add(turn, {best.from, nearestTo(best.to), true, true});
        }
    }

    /// Whether a vehicle in a lane can get to a kerb-side lane, or to room to change to one, in a few turns.
    bool reachesKerb(EdgeId edge, int lane, int turns) const
    {
        return lane <= changesOn(edge) ||
               (turns > 0 && std::ranges::any_of(m_graph.edges[edge].exits, [&](TurnId exit) {
                    return std::ranges::any_of(m_ways[exit], [&](const Way& way) {
                        return way.from == lane && !way.isOptional &&
                               reachesKerb(m_graph.turns[exit].to, way.to, turns - 1);
                    });
                }));
    }

    /// Without a way out, a vehicle on the inside of a ring of short edges would go round for ever.
    void leadOut(EdgeId edge, int lane)
    {
        constexpr int mostTurns = 5;
        for (const TurnId exit : m_graph.edges[edge].exits) {
            const auto own = std::ranges::find(m_ways[exit], lane, &Way::from);
            if (own != m_ways[exit].end() && own->to > 0 && !isFixed(exit) &&
                !reachesKerb(edge, lane, mostTurns)) {
                const Way out{lane, own->to - 1, true};
                eraseIf(m_ways[exit], [&](const Way& way) { return way.from == lane && way.to == out.to; });
                add(exit, out);
            }
        }
    }

    /// Nobody is led into a lane that ends without room to leave it, as an outer lane of a short dead end
    /// does.
    void shunIfBlind(EdgeId edge, int lane)
    {
        const Edge& own = m_graph.edges[edge];
        const auto leadsOn = [&](TurnId exit) {
            return std::ranges::count(m_ways[exit], lane, &Way::from) > 0;
        };
        if (lane <= changesOn(edge) || own.exits.empty() || std::ranges::any_of(own.exits, leadsOn)) {
            return;
        }
        for (const TurnId entry : own.entries) {
            for (const Way& way : isFixed(entry) ? Ways() : m_ways[entry]) {
                if (way.to == lane) {
                    eraseIf(m_ways[entry], [&](const Way& other) {
                        return other.from == way.from && (other.to == lane || other.to == 0);
                    });
                    add(entry, {way.from, 0, true});
                }
            }
        }
    }

    const Level& m_level;
    const Graph& m_graph;
    Lanes m_lanes;
    const Table<TurnId, Candidate>& m_chosen;
    Side m_driveOn;
    LaneMarks m_marks;
    Table<TurnId, Ways> m_ways;
};

/// The lane by which an earlier turn, if there is one, joins the same two lanes.
LaneId sameWay(const Graph& earlier, TurnId turn, const Way& way)
{
    for (const LaneTurn& other :
         turn ? std::span(earlier.turns[turn].laneTurns) : std::span<const LaneTurn>()) {
        if (other.fromLane == way.from && other.toLane == way.to) {
            return other.lane;
        }
    }
    return {};
}

void addLaneTurns(TurnId id, Ways& ways, Graph& graph)
{
    if (ways.size() == 1 && !ways.front().lane && !ways.front().weaves) {
        return;
    }
    std::ranges::sort(ways, {}, [](const Way& way) { return std::pair(way.from, way.to); });
    for (Way& way : ways) {
        LaneTurn laid{static_cast<std::uint8_t>(way.from), static_cast<std::uint8_t>(way.to), way.weaves,
                      Lanes(graph).of(id)};
        if (way.lane) {
            laid.lane = LaneId(Lanes(graph).size());
            graph.extraLanes.push_back({{}, id, laid.fromLane, laid.toLane, std::move(*way.lane)});
        }
        graph.turns[id].laneTurns.push_back(laid);
    }
}

} // namespace

Lane asFirstLaid(const Graph& graph, LaneId id)
{
    const Lanes lanes(graph);
    const Turn& turn = graph.turns[lanes.turn(id)];
    Lane lane = lanes[id];
    if (turn.signal || graph.junctions[turn.junction].control == Control::AllStop) {
        lane.measure();
    }
    return lane;
}

void joinLanes(const Level& level, const Layout& layout, const Setbacks& setbacks,
               const Table<TurnId, Candidate>& chosen, const Settings& settings, const Recall& recall,
               const Progress& progress, Graph& graph)
{
    // A way that swings this far off its roads, or is this much longer than the kerb-side one, does not fit.
    constexpr double outsideM = 2;
    constexpr double loopingM = 12;
    if (graph.extraLanes.empty()) {
        return;
    }
    // The outer lanes have been laid, but their ids follow those of the turns.
    for (std::size_t index = 0; index < graph.extraLanes.size(); ++index) {
        graph.edges[graph.extraLanes[index].edge].outerLanes.emplace_back(graph.edges.size() +
                                                                          graph.turns.size() + index);
    }
    Table<TurnId, Ways> ways = WayChoice(level, chosen, settings.rules.driveOn, graph).take();
    const auto keyOf = [&](TurnId id, const Way& way) { return recall.own.turns[id].with(way.from, way.to); };
    const auto lay = [&](TurnId id, Way& way) {
        if (const bool* fits = recall.earlier.fits.find(keyOf(id, way))) {
            way.fits = *fits;
            const LaneId same =
                sameWay(recall.earlierGraph, recall.earlier.turns.find(recall.own.turns[id]), way);
            if (same) {
                way.lane = asFirstLaid(recall.earlierGraph, same);
            }
            if (same || (way.isOptional && !way.fits)) {
                return;
            }
        }
        Movement movement = chosen[id].planned->movement;
        movement.fromLane = static_cast<std::size_t>(way.from);
        movement.toLane = static_cast<std::size_t>(way.to);
        const TurnShape shape = shapeTurn(layout, movement, setbacks, settings.cab);
        way.lane = layTurn(level, layout, movement, setbacks, shape.curve, settings);
        way.fits =
            shape.outsideM <= outsideM && way.lane->lengthM() <= graph.turns[id].lane.lengthM() + loopingM;
    };
    parallelFor<TurnId>(ways.size(), progress, [&](TurnId id) {
        for (Way& way : ways[id]) {
            if (!way.isKerbToKerb()) {
                lay(id, way);
            }
        }
    });
    for (const TurnId id : ways.ids()) {
        for (const Way& way : ways[id]) {
            if (!way.isKerbToKerb()) {
                recall.own.fits.add(keyOf(id, way), way.fits);
            }
        }
        eraseIf(ways[id], [](const Way& way) { return way.isOptional && !way.fits; });
        addLaneTurns(id, ways[id], graph);
    }
    recall.own.fits.close();
}

} // namespace kerbside
