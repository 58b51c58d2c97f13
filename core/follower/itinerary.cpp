#include "core/follower/itinerary.h"

#include <algorithm>

namespace kerbside {

Itinerary::Itinerary(const Graph& graph, EdgeId edge) : m_graph(&graph)
{
    const Lane& lane = graph.edges[edge].lane;
    m_marks.push_back({.point = lane.waypoints.front(), .edge = edge, .state = Moves::plainState(edge)});
    add(lane, m_marks.front());
}

void Itinerary::add(const Lane& lane, Mark kind)
{
    const double fromM = m_marks.back().readingM;
    for (std::size_t i = 1; i < lane.waypoints.size(); ++i) {
        kind.point = lane.waypoints[i];
        kind.readingM = fromM + kind.point.alongM;
        m_marks.push_back(kind);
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
    m_marks.resize(end + 1 - m_forgotten);
}

void Itinerary::forgetBefore(double readingM)
{
    constexpr std::size_t batch = 256;
    constexpr double keptM = 50;
    if (m_marks.size() > 2 * batch && m_marks[batch].readingM < readingM - keptM) {
        m_marks.erase(m_marks.begin(), m_marks.begin() + batch);
        m_forgotten += batch;
    }
}

std::size_t Itinerary::indexAt(double readingM) const
{
    const auto found = std::lower_bound(m_marks.begin() + 1, m_marks.end() - 1, readingM,
                                        [](const Mark& mark, double at) { return mark.readingM < at; });
    return m_forgotten + static_cast<std::size_t>(found - m_marks.begin());
}

Mark Itinerary::at(double readingM) const
{
    Mark mark = (*this)[indexAt(readingM)];
    const Lane& lane = mark.turn ? m_graph->turns[mark.turn].lane : m_graph->edges[mark.edge].lane;
    const double fromM = mark.laneFromM();
    mark.point = lane.at(readingM - fromM);
    mark.readingM = fromM + mark.point.alongM;
    return mark;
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
    for (std::size_t i = indexAt(fromM); i <= last() && (*this)[i - 1].readingM < toM; ++i) {
        const Mark& mark = (*this)[i];
        seconds +=
            (std::min(mark.readingM, toM) - std::max((*this)[i - 1].readingM, fromM)) / mark.point.speedMps;
    }
    return std::max(seconds, 0.0);
}

} // namespace kerbside
