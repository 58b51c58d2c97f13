#include "core/runtime/jams/way_back.h"

#include <ranges>

namespace kerbside::runtime {
namespace {

constexpr int mostWays = 30;

/// This far beyond a turn, a cab's tail has come straight.
double straightM(const TrafficState& traffic)
{
    const CabSettings& cab = traffic.town.settings.cab;
    return 1.4 * cab.wheelbaseM * traffic.town.longestM / cab.lengthM;
}

/// A cab waits where it can stand straight, and where those that take other turns from the edge before need
/// no longer see it.
double leastAlongM(const TrafficState& traffic, LaneId lane)
{
    const Lanes lanes(traffic.town.network);
    double leastM = straightM(traffic);
    lanes.forEachEntry(
        lane, [&](LaneId entry) { leastM = std::max(leastM, traffic.spacingM - lanes[entry].lengthM()); });
    return leastM;
}

std::optional<double> lastWaitingPlaceM(const TrafficState& traffic, LaneId lane, double atMostM,
                                        bool anywhere = false)
{
    const std::span<const KeepClear> lengths =
        anywhere ? std::span<const KeepClear>() : traffic.map.keepClearOn(lane);
    double alongM = std::min(atMostM, Lanes(traffic.town.network)[lane].lengthM() - outsideM - backingSlackM);
    for (const KeepClear& length : std::views::reverse(lengths)) {
        alongM = alongM < length.toM + outsideM ? std::min(alongM, length.fromM - outsideM - backingSlackM)
                                                : alongM;
    }
    return alongM >= leastAlongM(traffic, lane) ? std::optional(alongM) : std::nullopt;
}

/// Weighs the ways back from one cab.
class WaySearch {
public:
    WaySearch(const TrafficState& traffic, VehicleId id, Retreat retreat)
        : m_traffic(traffic), m_network(traffic.town.network), m_lanes(m_network), m_id(id),
          m_retreat(retreat)
    {
        const Cab& cab = traffic.cabs[id];
        const Course::Leg& behind = cab.course.legAt(cab.course.odometerM() - straightM(traffic));
        m_cameBy = behind.turn ? behind.lane : LaneId();
        m_retreat.toM = std::min(
            {retreat.toM, cab.course.odometerM() - outsideM, cab.pass ? cab.pass->fromM() : unlimited});
        const Course::Leg& leg = cab.course.leg();
        if (leg.turn) {
            goBackThrough(leg.lane, {.edgeFromM = leg.toM});
        } else {
            goBackAlong({.lane = leg.lane, .edgeFromM = leg.fromM});
        }
    }

    const std::optional<WayBack>& best() const { return m_best; }

private:
    void goBackThrough(LaneId id, WayBack trial)
    {
        const Turn& turn = m_network.turns[m_lanes.turn(id)];
        const Closures& closures = m_traffic.closures;
        const bool leadsOut = closures.metresBack(turn.from) && closures.isClear(Lanes::of(turn.from));
        const bool getsNearer =
            !trial.lane || id == m_cameBy || closures.metresBack(turn.from) == 0 ||
            closures.metresBack(turn.from) < closures.metresBack(m_lanes.edge(trial.lane));
        if (turn.kind == TurnKind::ThreePoint || trial.turnCount == mostTurnsBack ||
            (m_retreat.escapes && !(leadsOut && getsNearer))) {
            return;
        }
        trial.turns.at(trial.turnCount++) = id;
        trial.lane = m_lanes.before(id);
        trial.edgeFromM -= m_lanes[id].lengthM() + m_lanes[trial.lane].lengthM();
        goBackAlong(trial);
    }

    void goBackAlong(WayBack trial)
    {
        if (++m_weighed > mostWays) {
            return;
        }
        if (const auto alongM = lastWaitingPlaceM(m_traffic, trial.lane, m_retreat.toM - trial.edgeFromM,
                                                  m_retreat.waitsAnywhere)) {
            trial.alongM = *alongM;
            weigh(trial);
            return;
        }
        m_lanes.forEachEntry(trial.lane, [&](LaneId entry) {
            const TurnId turn = m_lanes.turn(entry);
            if (entry == m_cameBy || (m_traffic.closures.isClear(m_lanes.of(turn)) && fits(turn))) {
                goBackThrough(entry, trial);
            }
        });
    }

    bool fits(TurnId turn) const
    {
        const TownVehicleType& type = m_traffic.town.types[m_traffic.cabs[m_id].type];
        const Moves& moves = m_network.moves;
        return type.goesEverywhere() ||
               std::ranges::any_of(
                   moves.from(Moves::plainState(m_network.turns[turn].from)),
                   [&](const Move& move) { return move.turn == turn && type.makes(moves, move); });
    }

    Claim firstClaim(const WayBack& trial) const
    {
        const double nowM = m_traffic.odometerM(m_id);
        double laneFromM = trial.edgeFromM;
        Claim found;
        const auto checkLane = [&](LaneId lane, double fromM, double behindM) {
            const double toM = nowM - laneFromM;
            if (!found.cab && toM >= 0) {
                found = claimOn(m_traffic, {lane, fromM - behindM, toM}, m_id);
                found = found.cab ? found
                                  : claimAcross(m_traffic, {lane, fromM - backingSlackM, toM + backingSlackM},
                                                m_id);
            }
            laneFromM += m_lanes[lane].lengthM();
        };
        checkLane(trial.lane, trial.alongM, m_traffic.spacingM - outsideM);
        for (std::size_t i = trial.turnCount; i-- > 0;) {
            checkLane(trial.turns.at(i), 0, 0);
            checkLane(m_lanes.after(trial.turns.at(i)), 0, 0);
        }
        return found;
    }

    void weigh(const WayBack& trial)
    {
        // Any free way beats one that is claimed, and a cab that is parked may be there for a long time. A
        // cab that is still askew from one turn would swing wide in another.
        constexpr double claimedM = 1e4;
        const Claim its = firstClaim(trial);
        const bool isParked = its.cab && m_traffic.cabs[its.cab].isAtStop();
        const bool swingsWide = m_cameBy && trial.turnCount > 0 && trial.turns[0] != m_cameBy;
        const int drawbacks = (its.cab ? 1 : 0) + (isParked ? 1 : 0) + (swingsWide ? 3 : 0);
        const double cost = drawbacks * claimedM - trial.edgeFromM - trial.alongM;
        if (!m_best || cost < m_leastCost) {
            m_leastCost = cost;
            m_best = trial;
            m_best->claim = its;
        }
    }

    const TrafficState& m_traffic;
    const LaneNetwork& m_network;
    Lanes m_lanes;
    VehicleId m_id;
    Retreat m_retreat;
    /// The turn from which the cab is still askew, if any.
    LaneId m_cameBy;
    int m_weighed = 0;
    std::optional<WayBack> m_best;
    double m_leastCost = 0;
};

} // namespace

std::optional<WayBack> findWayBack(const TrafficState& traffic, VehicleId id, Retreat retreat)
{
    return WaySearch(traffic, id, retreat).best();
}

std::optional<double> firstWaitingPlaceM(const TrafficState& traffic, LaneId lane)
{
    double alongM = leastAlongM(traffic, lane);
    for (const KeepClear& length : traffic.map.keepClearOn(lane)) {
        alongM = alongM > length.fromM - outsideM - backingSlackM ? std::max(alongM, length.toM + outsideM)
                                                                  : alongM;
    }
    return lastWaitingPlaceM(traffic, lane, alongM);
}

} // namespace kerbside::runtime
