#include "core/network/moves/served_network.h"

#include <algorithm>
#include <limits>
#include <tuple>

namespace kerbside {
namespace {

/// The longest network nearly always wins by far. Counting its doors stops at this lead, which saves a city's
/// bake some milliseconds.
constexpr std::size_t ampleLead = 1000;

/// Doors are looked for beside this many of a lane's segments at a time.
constexpr std::size_t segmentsPerSearch = 16;

/// A component in which a vehicle can keep driving.
struct Network {
    std::size_t component = 0;
    std::vector<EdgeId> edges;
    /// Whole centimetres, so that equal networks tie in every frame.
    long long lengthCm = 0;
    std::size_t doors = 0;
};

/// The longest first.
std::vector<Network> networksOf(const Moves& moves, const Components& components,
                                const Table<EdgeId, Edge>& edges, const Table<TurnId, bool>& open)
{
    std::vector<Network> networks;
    std::vector<std::optional<std::size_t>> placeOf(components.count);
    for (const StateId state : moves.edgeOf.ids()) {
        if (!liesOnALoop(state, moves, components, open)) {
            continue;
        }
        std::optional<std::size_t>& place = placeOf[components.of[state]];
        if (!place) {
            place = networks.size();
            networks.push_back({.component = components.of[state]});
        }
        networks[*place].edges.push_back(moves.edgeOf[state]);
        networks[*place].lengthCm += std::llround(edges[moves.edgeOf[state]].lane.lengthM() * 100);
    }
    std::ranges::stable_sort(networks, std::greater(), &Network::lengthCm);
    return networks;
}

BoxIndex indexDoors(const Level& level)
{
    std::vector<Box> boxes;
    boxes.reserve(level.places.size());
    for (const Place& place : level.places) {
        boxes.push_back(Box::around(place.pos.xy(), 0));
    }
    return BoxIndex(boxes);
}

} // namespace

NetworkChoice::NetworkChoice(const Level& level, const Table<EdgeId, Edge>& edges,
                             const StopSettings& settings)
    : m_level(level), m_edges(edges), m_settings(settings), m_countedIn(level.places.size())
{
}

Table<StateId, bool> NetworkChoice::choose(const Moves& moves, const Table<TurnId, bool>& open)
{
    const Components components = findComponents(moves, open);
    std::vector<Network> networks = networksOf(moves, components, m_edges, open);
    if (networks.size() > 1) {
        std::size_t mostOfRivals = 0;
        for (Network& rival : std::span(networks).subspan(1)) {
            rival.doors = doorsNear(rival.edges, std::numeric_limits<std::size_t>::max());
            mostOfRivals = std::max(mostOfRivals, rival.doors);
        }
        networks.front().doors = doorsNear(networks.front().edges, mostOfRivals + ampleLead);
        std::ranges::stable_sort(networks, std::greater(), &Network::doors);
        const std::size_t lead = networks[0].doors - networks[1].doors;
        m_doorLead = std::min(lead, m_doorLead.value_or(lead));
    }
    Table<StateId, bool> members(moves.edgeOf.size());
    for (const StateId state : moves.edgeOf.ids()) {
        members[state] = !networks.empty() && components.of[state] == networks.front().component;
    }
    return members;
}

bool NetworkChoice::canWalk(Vec3 door, const Waypoint& from, const Waypoint& to) const
{
    const Vec3 nearest = mix(from.pos, to.pos, nearestFraction(from.pos.xy(), to.pos.xy(), door.xy()));
    return planDistance(door, nearest) - from.kerbM <= m_settings.maxWalkM &&
           std::abs(door.z - nearest.z) <= m_settings.maxHeightM;
}

std::size_t NetworkChoice::doorsNear(std::span<const EdgeId> network, std::size_t enough)
{
    if (!m_doors) {
        m_doors = indexDoors(m_level);
    }
    ++m_counts;
    std::size_t doors = 0;
    std::vector<std::size_t> found;
    const auto countBeside = [&](std::span<const Waypoint> points) {
        Box box;
        float kerbM = 0;
        for (const Waypoint& point : points) {
            box.include(point.pos.xy());
            kerbM = std::max(kerbM, point.kerbM);
        }
        m_doors->search(box.grown(m_settings.maxWalkM + kerbM), found);
        for (const std::size_t door : found) {
            const auto isInReach = [&](const Waypoint& from, const Waypoint& to) {
                return canWalk(m_level.places[PlaceId(door)].pos, from, to);
            };
            if (m_countedIn[door] != m_counts &&
                std::ranges::adjacent_find(points, isInReach) != points.end()) {
                m_countedIn[door] = m_counts;
                ++doors;
            }
        }
    };
    for (const EdgeId id : network) {
        const Road& road = m_level.roads[m_edges[id].road];
        if (road.roadClass == RoadClass::Motorway || road.roundabout) {
            continue;
        }
        const std::span<const Waypoint> points = m_edges[id].lane.waypoints;
        for (std::size_t first = 0; first + 1 < points.size() && doors < enough; first += segmentsPerSearch) {
            countBeside(points.subspan(first, std::min(segmentsPerSearch + 1, points.size() - first)));
        }
    }
    return doors;
}

} // namespace kerbside
