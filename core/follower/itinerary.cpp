#include "core/follower/itinerary.h"

#include <algorithm>

namespace kerbside {

Itinerary::Itinerary(const Graph& graph, EdgeId edge) : m_graph(&graph)
{
    const Lane& lane = graph.edges[edge].lane;
    m_points.push_back({.point = lane.waypoints.front(), .edge = edge, .state = Moves::plainState(edge)});
    add(lane, m_points.front());
}

void Itinerary::add(const Lane& lane, ItineraryPoint kind)
{
    const double fromM = m_points.back().odometerM;
    for (std::size_t i = 1; i < lane.waypoints.size(); ++i) {
        kind.point = lane.waypoints[i];
        kind.odometerM = fromM + kind.point.alongM;
        m_points.push_back(kind);
    }
}

void Itinerary::extend(Move move)
{
    const Turn& turn = m_graph->turns[move.turn];
    add(turn.lane, {.edge = turn.to, .state = move.to, .turn = move.turn});
    add(m_graph->edges[turn.to].lane, {.edge = turn.to, .state = move.to});
}

void Itinerary::cutAfterEdgeOf(std::size_t index)
{
    const std::size_t end = endOfLane((*this)[index].turn ? endOfLane(index) + 1 : index);
    m_points.resize(end + 1 - m_forgotten);
}

void Itinerary::forgetBefore(double odometerM)
{
    constexpr std::size_t batch = 256;
    constexpr double keptM = 50;
    if (m_points.size() > 2 * batch && m_points[batch].odometerM < odometerM - keptM) {
        m_points.erase(m_points.begin(), m_points.begin() + batch);
        m_forgotten += batch;
    }
}

std::size_t Itinerary::indexAt(double odometerM) const
{
    const auto found =
        std::lower_bound(m_points.begin() + 1, m_points.end() - 1, odometerM,
                         [](const ItineraryPoint& entry, double at) { return entry.odometerM < at; });
    return m_forgotten + static_cast<std::size_t>(found - m_points.begin());
}

ItineraryPoint Itinerary::at(double odometerM) const
{
    ItineraryPoint entry = (*this)[indexAt(odometerM)];
    const Lane& lane = entry.turn ? m_graph->turns[entry.turn].lane : m_graph->edges[entry.edge].lane;
    const double fromM = entry.laneFromM();
    entry.point = lane.at(odometerM - fromM);
    entry.odometerM = fromM + entry.point.alongM;
    return entry;
}

std::size_t Itinerary::endOfLane(std::size_t index) const
{
    while (index < last() && (*this)[index + 1].sameLane((*this)[index])) {
        ++index;
    }
    return index;
}

Vec2 Itinerary::travelTo(std::size_t index) const
{
    const Waypoint& point = (*this)[index].point;
    const Vec2 piece = index > first() ? point.pos.xy() - (*this)[index - 1].pos() : Vec2{};
    return piece.length() > 0.01 ? piece.unit() : direction(point.heading) * (point.reverse ? -1 : 1);
}

bool Itinerary::isCusp(std::size_t index) const
{
    return index < last() && (*this)[index].point.reverse != (*this)[index + 1].point.reverse;
}

double Itinerary::secondsBetween(double fromM, double toM) const
{
    double seconds = 0;
    for (std::size_t i = indexAt(fromM); i <= last() && (*this)[i - 1].odometerM < toM; ++i) {
        const ItineraryPoint& entry = (*this)[i];
        seconds += (std::min(entry.odometerM, toM) - std::max((*this)[i - 1].odometerM, fromM)) /
                   entry.point.speedMps;
    }
    return std::max(seconds, 0.0);
}

} // namespace kerbside
