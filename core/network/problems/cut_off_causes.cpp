#include "core/network/problems/cut_off_causes.h"

#include "core/anchors/road_anchors.h"
#include "core/graph/map_edge.h"

#include <fmt/core.h>

#include <algorithm>

namespace kerbside {
namespace {

/// Roads that are further apart in height than this were not meant to meet.
constexpr double highestStepM = 12;

bool holds(std::span<const EdgeId> piece, EdgeId edge)
{
    return std::ranges::binary_search(piece, edge);
}

bool isBarred(const Road& road, Vec3 pos)
{
    return std::ranges::any_of(road.points, [pos](const RoadPoint& point) {
        return point.closedOff && planDistance(point.pos, pos) < 1;
    });
}

} // namespace

CauseFinder::CauseFinder(const Level& level, const Graph& graph, const RuleSettings& rules)
    : m_level(level), m_graph(graph), m_rules(rules),
      m_cutOffByLikelyBounds(cutOffByMapEdge(graph.likelyBounds, graph))
{
    for (const Stretch& stretch : graph.stretches) {
        Box box;
        for (const CentrePoint& point : stretch.centre) {
            box.include(point.pos.xy());
        }
        m_stretchBoxes.push_back(box.grown(stretch.centre.front().widthM / 2));
    }
    m_stretches = BoxIndex(m_stretchBoxes);
    std::ranges::copy_if(graph.closedTurns, std::back_inserter(m_closedTurns),
                         [](const ClosedTurn& turn) { return turn.why != ClosedTurn::Why::UTurn; });
}

CutOffCause CauseFinder::causeOf(std::span<const EdgeId> piece) const
{
    for (const auto find : {&CauseFinder::mapEdge, &CauseFinder::closedTurn, &CauseFinder::closedRoad}) {
        if (std::optional<CutOffCause> cause = (this->*find)(piece)) {
            return *cause;
        }
    }
    if (const std::optional<Miss> miss = nearestMiss(piece)) {
        return causeOf(*miss);
    }
    const auto meetsTown = [this](EdgeId id) {
        const Junction& junction = m_graph.junctions[m_graph.edges[id].to];
        return std::ranges::any_of(junction.out,
                                   [this](EdgeId out) { return m_graph.edges[out].reach == Reach::Served; });
    };
    if (m_graph.edges[piece.front()].reach == Reach::Trap) {
        return {"one-way", "Its one-way roads all lead in.",
                "Give it a way out, or check which way they run."};
    }
    if (std::ranges::any_of(piece, meetsTown)) {
        return {"one-way", "Its one-way roads all lead out.",
                "Give it a way in, or check which way they run."};
    }
    return {"apart", "No road that cabs may use joins it to the town.", "Draw a road to it."};
}

std::optional<CutOffCause> CauseFinder::mapEdge(std::span<const EdgeId> piece) const
{
    if (std::ranges::none_of(piece, [this](EdgeId id) -> bool { return m_cutOffByLikelyBounds[id]; })) {
        return std::nullopt;
    }
    return CutOffCause{"extract", "It seems to lead off the map, where this extract was cut out.",
                       "If it does, mark the edge of the map there."};
}

std::optional<CutOffCause> CauseFinder::closedTurn(std::span<const EdgeId> piece) const
{
    const bool isTrap = m_graph.edges[piece.front()].reach == Reach::Trap;
    for (const ClosedTurn& turn : m_closedTurns) {
        const Edge& from = m_graph.edges[turn.from];
        const Edge& to = m_graph.edges[turn.to];
        if ((isTrap ? to : from).reach != Reach::Served || !holds(piece, isTrap ? turn.from : turn.to)) {
            continue;
        }
        const bool isBanned = turn.why != ClosedTurn::Why::TooTight;
        return CutOffCause{
            isBanned ? "banned-turn" : "tight-turn",
            fmt::format("The turn from {} into {} is {}.", roadInWords(m_level.roads[from.road]),
                        roadInWords(m_level.roads[to.road]), isBanned ? "banned" : "too tight to steer"),
            isBanned ? "Allow the turn, if cabs should go there." : "Widen the roads at that junction.",
            {{from.lane.waypoints.back().pos, to.lane.waypoints.front().pos}}};
    }
    return std::nullopt;
}

std::optional<CutOffCause> CauseFinder::closedRoad(std::span<const EdgeId> piece) const
{
    for (const ShutRoad& shut : m_graph.shutRoads) {
        const auto touches = [&](EdgeId id) {
            const std::vector<CentrePoint>& centre = m_graph.stretches[m_graph.edges[id].stretch].centre;
            return std::ranges::any_of(
                std::array{shut.centre.front().pos, shut.centre.back().pos},
                [&](Vec3 end) { return (nearestOn(centre, end.xy()).pos - end).length() <= sameGroundM; });
        };
        if (!shut.centre.empty() && std::ranges::any_of(piece, touches)) {
            return CutOffCause{"closed-road",
                               fmt::format("It leads off {}, which is closed to cabs.",
                                           roadInWords(m_level.roads[shut.road])),
                               "Open that road, if cabs should go there.",
                               {{shut.centre.front().pos, shut.centre.back().pos}}};
        }
    }
    return std::nullopt;
}

bool CauseFinder::isServed(const Stretch& stretch) const
{
    return std::ranges::any_of(std::array{stretch.forward, stretch.backward},
                               [this](EdgeId id) { return id && m_graph.edges[id].reach == Reach::Served; });
}

std::optional<CauseFinder::Miss> CauseFinder::missBetween(StretchId ending, StretchId other) const
{
    const Stretch& own = m_graph.stretches[ending];
    const Stretch& missed = m_graph.stretches[other];
    for (const JunctionId end : {own.from, own.to}) {
        const Vec3 pos = m_graph.junctions[end].pos;
        const CentrePoint foot = nearestOn(missed.centre, pos.xy());
        const bool isAnEnd = foot.alongM < 0.01 || foot.alongM > missed.centre.back().alongM - 0.01;
        const double gapM = std::max(0.0, planDistance(pos, foot.pos) - (isAnEnd ? 0 : foot.widthM / 2));
        if (m_graph.junctions[end].arms == 1 && gapM <= m_rules.nearMissM &&
            std::abs(foot.pos.z - pos.z) <= highestStepM) {
            return Miss{end, own.road, missed.road, foot.pos, gapM};
        }
    }
    return std::nullopt;
}

std::optional<CauseFinder::Miss> CauseFinder::nearestMiss(std::span<const EdgeId> piece) const
{
    const auto apartM = [this](const Miss& miss) {
        return (miss.target - m_graph.junctions[miss.end].pos).length();
    };
    std::optional<Miss> best;
    std::vector<std::size_t> nearby;
    for (const EdgeId id : piece) {
        const StretchId own = m_graph.edges[id].stretch;
        m_stretches.search(m_stretchBoxes[own.index()].grown(m_rules.nearMissM), nearby);
        for (const std::size_t index : nearby) {
            const StretchId other(index);
            const Stretch& one = m_graph.stretches[own];
            const Stretch& two = m_graph.stretches[other];
            const bool doMeet =
                one.from == two.from || one.from == two.to || one.to == two.from || one.to == two.to;
            if (doMeet || !isServed(two)) {
                continue;
            }
            for (const std::optional<Miss>& miss : {missBetween(own, other), missBetween(other, own)}) {
                best = miss && (!best || apartM(*miss) < apartM(*best)) ? miss : best;
            }
        }
    }
    return best;
}

CutOffCause CauseFinder::causeOf(const Miss& miss) const
{
    const Vec3 end = m_graph.junctions[miss.end].pos;
    const std::string road = roadInWords(m_level.roads[miss.road]);
    const std::string missed = roadInWords(m_level.roads[miss.missed]);
    const std::array at{end, miss.target};
    if (isBarred(m_level.roads[miss.road], end)) {
        return {"barrier", fmt::format("A gate or a bollard closes the way from {}.", missed),
                "If cabs may pass it, weld the two roads.", at, miss.gapM};
    }
    if (const double riseM = end.z - miss.target.z; std::abs(riseM) > m_rules.crossingHeightM) {
        return {"step",
                fmt::format("The end of {} is {:.1f} m {} {}.", road, std::abs(riseM),
                            riseM > 0 ? "above" : "below", missed),
                "If they should join, correct the height of one of them.", at, miss.gapM};
    }
    return {"gap",
            miss.gapM < 0.05
                ? fmt::format("The end of {} touches {}, but the two do not join.", road, missed)
                : fmt::format("The end of {} stops {:.1f} m short of {}.", road, miss.gapM, missed),
            "If they should join, weld the gap.", at, miss.gapM};
}

} // namespace kerbside
