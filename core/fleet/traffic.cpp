#include "core/fleet/traffic.h"

#include <algorithm>
#include <limits>

namespace kerbside {
namespace {

constexpr double unlimited = std::numeric_limits<double>::max();

/// A cab held up short of a junction for this long stops expecting others to leave it a gap. Two queues
/// that each kept a gap for the other could otherwise wait for ever.
constexpr double patienceS = 3;

bool turnsRound(const Turn& turn, const Graph& graph)
{
    return graph.edges[turn.from].opposite == turn.to &&
           (turn.kind == TurnKind::ThreePoint || turn.kind == TurnKind::Loop);
}

} // namespace

Traffic::Traffic(const Graph& graph, const Settings& settings)
    : m_graph(graph), m_settings(settings), m_firstOn(graph.edges.size())
{
}

void Traffic::place(VehicleId id, const Cab& cab)
{
    const double speedMps = std::abs(cab.body.speedMps);
    const double nowM = cab.course.readingM();
    const double spacingM = m_settings.cab.lengthM + m_settings.fleet.gapM;
    const double stoppingM = speedMps * (m_settings.fleet.headwayS + m_settings.fleet.stepS) +
                             speedMps * speedMps / (2 * plannedBrakingMps2(m_settings.cab));
    const double horizonM = nowM + stoppingM + 3 * spacingM;

    const std::vector<Course::Leg>& legs = cab.course.legs();
    for (std::size_t i = 0; i < legs.size(); ++i) {
        const Course::Leg& leg = legs[i];
        const Course::Leg* entry = i > 0 ? &legs[i - 1] : nullptr;
        if (leg.turn) {
            continue;
        }
        if (entry != nullptr && entry->fromM > horizonM) {
            break;
        }
        Presence presence{id, leg.edge, nowM - leg.fromM, speedMps};
        if (nowM > leg.toM && i + 1 < legs.size() && nowM < legs[i + 1].toM &&
            turnsRound(m_graph.turns[legs[i + 1].turn], m_graph)) {
            // One that is turning round fills the road's mouth until it has finished.
            presence.alongM = leg.toM - leg.fromM;
            presence.speedMps = 0;
        } else if (nowM > leg.toM + 1.5 * spacingM) {
            continue;
        } else if (entry != nullptr && nowM < leg.fromM) {
            presence.entry = entry->turn;
            presence.toTurnM = entry->fromM - nowM;
            presence.claims = presence.toTurnM < 0 || cab.stillS < patienceS;
        }
        presence.next = m_firstOn[leg.edge];
        m_presences.push_back(presence);
        m_firstOn[leg.edge] = static_cast<std::uint32_t>(m_presences.size());
    }
}

// Krauss's rule: slow enough to stop behind the one ahead, even if that brakes as hard as it can.
double Traffic::speedBehindMps(const Presence& own, const Presence& ahead) const
{
    const CabSettings& cab = m_settings.cab;
    const double braking = plannedBrakingMps2(cab);
    const double lag = braking * (m_settings.fleet.headwayS + m_settings.fleet.stepS);
    const auto safeMps = [&](double gapM, double aheadMps) {
        const double roomM = gapM + aheadMps * aheadMps / (2 * cab.brakingMps2);
        // The last few centimetres are not worth creeping over.
        return roomM < 0.1 ? 0 : std::sqrt(lag * lag + 2 * braking * roomM) - lag;
    };
    const double followingMps =
        safeMps(ahead.alongM - own.alongM - cab.lengthM - m_settings.fleet.gapM, ahead.speedMps);
    if (!ahead.entry) {
        return followingMps;
    }
    if (ahead.entry == own.entry) {
        // Short of the turn, the two of them are on an earlier edge and are dealt with there.
        return ahead.toTurnM < 0 ? followingMps : unlimited;
    }
    // One that is merging is not in the way until the junction, so it is enough to be able to stop there.
    return std::max(followingMps, safeMps(own.toTurnM - cab.lengthM / 2, 0));
}

void Traffic::sense(Cabs& cabs)
{
    for (const Presence& presence : m_presences) {
        m_firstOn[presence.edge] = 0;
    }
    m_presences.clear();
    for (const VehicleId id : cabs.ids()) {
        cabs[id].trafficMps = unlimited;
        place(id, cabs[id]);
    }
    for (const Presence& own : m_presences) {
        // One that has left an edge has nothing more to fear from it.
        if (own.alongM >= m_graph.edges[own.edge].lane.lengthM() + m_settings.cab.lengthM) {
            continue;
        }
        double& speedMps = cabs[own.cab].trafficMps;
        for (std::uint32_t next = m_firstOn[own.edge]; next != 0; next = m_presences[next - 1].next) {
            const Presence& other = m_presences[next - 1];
            const bool isAhead =
                other.alongM > own.alongM || (other.alongM == own.alongM && own.entry && other.cab < own.cab);
            if (other.cab != own.cab && other.claims && isAhead) {
                speedMps = std::min(speedMps, speedBehindMps(own, other));
            }
        }
    }
}

} // namespace kerbside
