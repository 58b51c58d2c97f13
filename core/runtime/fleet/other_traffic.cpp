#include "core/runtime/fleet/other_traffic.h"

#include <algorithm>

namespace kerbside::runtime {
namespace {

constexpr int mostDraws = 8;
/// Round a viewer, there is at most one car to this much road.
constexpr double roadPerCarM = 50;

/// Short journeys are commoner than long ones. Beyond this distance a goal's appeal falls with the square of
/// the distance, as in a traffic planner's gravity model.
constexpr double nearbyM = 300;

double appealOf(const Edge& goal, Vec3 from)
{
    const double awayM = std::max(planDistance(goal.lane.waypoints.back().pos, from), nearbyM);
    return 1 / (awayM * awayM);
}

} // namespace

bool Viewer::sees(Vec2 pos) const
{
    // The player may turn round, and hears what is close.
    constexpr double closeM = 30;
    // Any part of a vehicle counts.
    constexpr double bodyM = 8;
    const Vec2 towards = pos - pose.pos;
    const double awayM = towards.length();
    return awayM < closeM || (awayM < sightM + bodyM &&
                              std::abs(angleBetween(pose.forward, towards)) < halfAngle + 2 * bodyM / awayM);
}

OtherTraffic::OtherTraffic(const Town& town, const Jobs& jobs, Drivers& drivers, Decisions& decisions,
                           CarefulDrivers* careful, std::uint64_t seed)
    : m_town(town), m_jobs(jobs), m_drivers(drivers), m_decisions(decisions), m_careful(careful),
      m_random(seed)
{
    m_roads.reserve(town.network.edges.size());
    listRoads();
}

void OtherTraffic::persist(Archive& archive)
{
    archive(m_random, m_viewer, m_listedAt, m_trips, m_dueAt);
    if (archive.isRestoring()) {
        listRoads();
    }
}

void OtherTraffic::listRoads()
{
    // Where there is no through road, any served one will do.
    for (const bool throughOnly : {true, false}) {
        m_roads.clear();
        for (const EdgeId id : m_town.network.edges.ids()) {
            const Edge& edge = m_town.network.edges[id];
            const auto isNear = [this](const Waypoint& point) {
                return distance(point.pos.xy(), m_listedAt) < m_viewer->radiusM;
            };
            if ((throughOnly ? m_town.throughRoads[id] : edge.reach == Reach::Served) &&
                (!m_viewer || std::ranges::any_of(edge.lane.waypoints, isNear))) {
                m_roads.emplace_back((m_roads.empty() ? 0 : m_roads.back().first) + edge.lane.lengthM(), id);
            }
        }
        if (!m_roads.empty()) {
            return;
        }
    }
}

void OtherTraffic::setViewer(const std::optional<Viewer>& viewer)
{
    const bool isMuchTheSame = viewer && m_viewer && viewer->radiusM == m_viewer->radiusM &&
                               distance(viewer->pose.pos, m_listedAt) < viewer->radiusM / 8;
    const bool wasAbsent = !viewer && !m_viewer;
    m_viewer = viewer;
    if (!isMuchTheSame && !wasAbsent) {
        m_listedAt = viewer ? viewer->pose.pos : Vec2();
        listRoads();
    }
}

bool OtherTraffic::isDue(double now)
{
    constexpr double everyS = 0.25;
    const bool due = now >= m_dueAt;
    m_dueAt = due ? now + everyS : m_dueAt;
    return due;
}

const Gate* OtherTraffic::drawGate(std::span<const Gate> gates, VehicleTypeId type, std::optional<Vec3> from)
{
    const Gate* chosen = nullptr;
    double total = 0;
    for (const Gate& gate : gates) {
        const double weight = (m_town.types[type].drives(gate.point.edge) ? gate.weight : 0) *
                              (from ? appealOf(m_town.network.edges[gate.point.edge], *from) : 1);
        total += weight;
        chosen = m_random.fraction() * total < weight ? &gate : chosen;
    }
    return chosen;
}

EdgeId OtherTraffic::drawRoad(VehicleTypeId type)
{
    for (int draw = 0; draw < mostDraws && !m_roads.empty(); ++draw) {
        const double atM = m_random.fraction() * m_roads.back().first;
        const EdgeId edge =
            std::ranges::lower_bound(m_roads, atM, {}, &std::pair<double, EdgeId>::first)->second;
        if (m_town.types[type].drives(edge)) {
            return edge;
        }
    }
    return {};
}

EdgeId OtherTraffic::drawGoal(VehicleTypeId type, Vec3 from)
{
    EdgeId chosen;
    double total = 0;
    for (int draw = 0; draw < mostDraws; ++draw) {
        if (const EdgeId edge = drawRoad(type)) {
            const double weight = appealOf(m_town.network.edges[edge], from);
            total += weight;
            chosen = m_random.fraction() * total < weight ? edge : chosen;
        }
    }
    return chosen;
}

bool OtherTraffic::guide(VehicleId car)
{
    const Sample sample = m_drivers.sample(car);
    const bool isSeen = m_viewer && m_viewer->sees(sample.pos.xy());
    if (m_viewer && !isSeen && distance(sample.pos.xy(), m_viewer->pose.pos) > m_viewer->radiusM) {
        return false;
    }
    if (m_decisions.isPending(car) || !m_drivers.canBeSent(car)) {
        return true;
    }
    if (m_drivers.isUnderWay(car)) {
        m_trips[car].draws = 0;
        return true;
    }
    LanePoint& exit = m_trips[car].exit;
    const Edge& edge = m_town.network.edges[sample.edge];
    if (exit.edge == sample.edge && (!isSeen || edge.reach != Reach::Served)) {
        return isSeen || sample.turn || edge.lane.nearest(sample.pos.xy()).alongM < exit.alongM;
    }
    const VehicleTypeId type = m_jobs[car].type;
    const bool mayLeave = m_trips[car].hasBegun && m_careful != nullptr && !m_viewer &&
                          drawGate(m_town.entrances, type) != nullptr;
    const Gate* gate = mayLeave ? drawGate(m_town.exits, type, sample.pos) : nullptr;
    exit = gate != nullptr ? gate->point : LanePoint();
    const EdgeId next = gate != nullptr ? exit.edge : drawGoal(type, sample.pos);
    if (next) {
        const Goal goal{{next, m_town.network.edges[next].lane.lengthM()}, std::nullopt};
        // A car that is already in a jam has to go through with one goal or another.
        ++m_trips[car].draws < mostDraws ? m_decisions.suggest(car, goal) : m_decisions.ask(car, goal, false);
    }
    m_trips[car].hasBegun = true;
    return true;
}

std::optional<Start> OtherTraffic::findEntrance(VehicleTypeId type)
{
    LanePoint spot;
    if (const Gate* gate = m_viewer ? nullptr : drawGate(m_town.entrances, type)) {
        spot = gate->point;
    } else if (const EdgeId edge = drawRoad(type)) {
        spot = {edge, m_random.fraction() * m_town.network.edges[edge].lane.lengthM()};
    } else {
        return std::nullopt;
    }
    Start start = cleanStart(m_town.network, spot);
    start.type = type;
    if (m_viewer) {
        const auto cars =
            std::ranges::count_if(m_jobs, [](const Job& job) { return job.is(VehicleRole::Car); });
        if (m_viewer->sees(start.pose.pos) ||
            distance(start.pose.pos, m_viewer->pose.pos) > 0.9 * m_viewer->radiusM ||
            static_cast<double>(cars) * roadPerCarM > m_roads.back().first) {
            return std::nullopt;
        }
    }
    return m_careful->traffic().hasRoomAt(spot) ? std::optional(start) : std::nullopt;
}

} // namespace kerbside::runtime
