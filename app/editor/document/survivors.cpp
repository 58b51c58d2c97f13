#include "app/editor/document/survivors.h"

#include "app/editor/base/path.h"
#include "core/vehicles/services.h"

#include <algorithm>
#include <unordered_map>

namespace kerbside::editor {
namespace {

/// An edit can change how corners are rounded and which joints make one junction, and so move both a little.
constexpr double roadDriftM = 3;
constexpr double junctionDriftM = 8;

bool middleLiesOn(const Path& path, const Path& other)
{
    const Vec3 middle = pointAlong(path, path.back().alongM / 2).pos;
    return (nearestOn(other, middle.xy()).pos - middle).length() < roadDriftM;
}

/// Nothing where there is none.
Subject buildingWithId(const Town& town, const std::string& id)
{
    const std::vector<DrawnBuilding>& all = town.project.buildings;
    const auto found = std::ranges::find(all, id, &DrawnBuilding::id);
    return found == all.end() ? Subject() : BuildingId(static_cast<std::size_t>(found - all.begin()));
}

Subject busLineWithId(const Town& town, const std::string& id)
{
    const std::span<const BusLine> all = town.busLines();
    const auto found = std::ranges::find(all, id, &BusLine::id);
    return found == all.end() ? Subject() : BusLineId(static_cast<std::size_t>(found - all.begin()));
}

class Follower {
public:
    Follower(const Town& before, const Town& after) : m_before(before), m_after(after) {}

    std::vector<Subject> found;

    void operator()(std::monostate /*nothing*/) {}

    void operator()(PlaceId id)
    {
        if (const Table<PlaceId, Place>& now = m_after.level().places;
            now.contains(id) && now[id].id == m_before.level().places[id].id) {
            found.emplace_back(id);
            return;
        }
        if (m_places.empty()) {
            for (const PlaceId place : m_after.level().places.ids()) {
                m_places.emplace(m_after.level().places[place].id, place);
            }
        }
        if (const auto same = m_places.find(m_before.level().places[id].id); same != m_places.end()) {
            found.emplace_back(same->second);
        }
    }

    void operator()(StandId id)
    {
        for (const StandId stand : IdRange<StandId>(m_after.stops().stands.size())) {
            if (m_after.stops().stands[stand.index()].id == m_before.stops().stands.at(id.index()).id) {
                found.emplace_back(stand);
            }
        }
    }

    void operator()(StretchId id) { followRoad(id); }
    void operator()(ShutRoadId id) { followRoad(id); }

    void operator()(JunctionId id)
    {
        const Vec3 was = m_before.graph().junctions[id].pos;
        Subject nearest;
        double nearestM = junctionDriftM;
        for (const JunctionId junction : m_after.graph().junctions.ids()) {
            const double awayM = (m_after.graph().junctions[junction].pos - was).length();
            if (awayM < nearestM) {
                nearest = junction;
                nearestM = awayM;
            }
        }
        found.push_back(nearest);
    }

    void operator()(ObstacleId id)
    {
        for (const ObstacleId obstacle : IdRange<ObstacleId>(m_after.level().obstacles.size())) {
            if (m_after.level().obstacles[obstacle.index()].id ==
                m_before.level().obstacles.at(id.index()).id) {
                found.emplace_back(obstacle);
                return;
            }
        }
    }

    void operator()(ProblemId id)
    {
        const Problem& was = m_before.bake->problems.at(id.index());
        const std::vector<Problem>& now = m_after.bake->problems;
        for (std::size_t index = m_problems.size(); index < now.size(); ++index) {
            m_problems.emplace(now[index].message, ProblemId(index));
        }
        for (auto [same, end] = m_problems.equal_range(was.message); same != end; ++same) {
            if (const Problem& problem = now[same->second.index()];
                problem.code == was.code && problem.pos == was.pos) {
                found.emplace_back(same->second);
                return;
            }
        }
    }

    void operator()(BuildingId id)
    {
        found.push_back(buildingWithId(m_after, m_before.project.buildings.at(id.index()).id));
    }

    void operator()(BusLineId id)
    {
        found.push_back(busLineWithId(m_after, m_before.busLines()[id.index()].id));
    }

    void operator()(VehicleId id)
    {
        if (sameGraph()) {
            found.emplace_back(id);
        }
    }

private:
    bool sameGraph() const { return m_before.bake->graph == m_after.bake->graph; }

    void followRoad(const Subject& subject)
    {
        if (sameGraph()) {
            found.push_back(subject);
            return;
        }
        if (m_roads.empty()) {
            for (const RoadPiece& piece : roadPieces(m_after)) {
                m_roads[m_after.level().roads[piece.road].id].push_back(piece);
            }
        }
        const RoadPiece was = *roadPieceOf(m_before, subject);
        const std::vector<RoadPiece>& pieces = m_roads[m_before.level().roads[was.road].id];
        const std::size_t foundBefore = found.size();
        for (const RoadPiece& piece : pieces) {
            if (middleLiesOn(*piece.centre, *was.centre) || middleLiesOn(*was.centre, *piece.centre)) {
                found.push_back(piece.subject);
            }
        }
        // A road in one piece is the same road wherever it has been moved to.
        if (found.size() == foundBefore && pieces.size() == 1) {
            found.push_back(pieces.front().subject);
        }
    }

    const Town& m_before;
    const Town& m_after;
    std::unordered_map<std::string_view, PlaceId> m_places;
    std::unordered_multimap<std::string_view, ProblemId> m_problems;
    std::unordered_map<std::string_view, std::vector<RoadPiece>> m_roads;
};

} // namespace

std::vector<Subject> survivors(const Town& before, const std::vector<Subject>& subjects, const Town& after)
{
    Follower follower(before, after);
    for (const Subject& subject : subjects) {
        std::visit(follower, subject);
    }
    return follower.found;
}

std::vector<Subject> subjectsWithId(const Town& town, const std::string& id)
{
    std::vector<Subject> found;
    if (id.empty()) {
        return found;
    }
    for (const PlaceId place : town.level().places.ids()) {
        if (town.level().places[place].id == id) {
            found.emplace_back(place);
        }
    }
    for (const StandId stand : IdRange<StandId>(town.stops().stands.size())) {
        if (town.stops().stands[stand.index()].id == id) {
            found.emplace_back(stand);
        }
    }
    for (const Subject& other : {buildingWithId(town, id), busLineWithId(town, id)}) {
        if (other != Subject()) {
            found.push_back(other);
        }
    }
    for (const RoadPiece& piece : roadPieces(town)) {
        if (town.level().roads[piece.road].id == id) {
            found.push_back(piece.subject);
        }
    }
    return found;
}

std::optional<RoadPiece> roadPieceOf(const Town& town, const Subject& subject)
{
    if (const auto* id = std::get_if<StretchId>(&subject)) {
        const Stretch& stretch = town.graph().stretches[*id];
        return RoadPiece{subject, stretch.road, &stretch.centre};
    }
    if (const auto* id = std::get_if<ShutRoadId>(&subject)) {
        const ShutRoad& shut = town.graph().shutRoads.at(id->index());
        return RoadPiece{subject, shut.road, &shut.centre};
    }
    return std::nullopt;
}

std::vector<RoadPiece> roadPieces(const Town& town)
{
    std::vector<RoadPiece> pieces;
    for (const StretchId id : town.graph().stretches.ids()) {
        pieces.push_back(*roadPieceOf(town, id));
    }
    for (const ShutRoadId id : IdRange<ShutRoadId>(town.graph().shutRoads.size())) {
        pieces.push_back(*roadPieceOf(town, id));
    }
    return pieces;
}

} // namespace kerbside::editor
