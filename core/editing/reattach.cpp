// Gives an orphaned edit a new object.
#include "core/anchors/lane_anchors.h"
#include "core/anchors/place_anchors.h"
#include "core/anchors/road_anchors.h"
#include "core/base/input_error.h"
#include "core/editing/control_editing.h"
#include "core/editing/fixes.h"
#include "core/editing/junction_editing.h"
#include "core/editing/road_editing.h"
#include "core/editing/stop_editing.h"
#include "core/project/edit_list.h"

#include <algorithm>
#include <limits>

namespace kerbside {
namespace {

/// How far from its object a click may be.
constexpr double reachM = 20;

Vec2 chordOf(const std::vector<Vec3>& line)
{
    return line.size() < 2 ? Vec2() : (line[line.size() / 2] - line.front()).xy().unit();
}

/// Makes each kind of edit again at a point, in a project from which the orphan has been removed.
class Reattach {
public:
    Reattach(Project& project, const Bake& bake, Vec2 point)
        : m_project(project), m_bake(bake), m_point(point)
    {
    }

    void operator()(const RoadEdit& edit) const
    {
        const Edge& edge = graph().edges[kerb().lanePoint.edge];
        RoadChange change = edit.change;
        // A one-way keeps the compass direction that it had.
        const Centreline line = lineOf(m_bake.level->roads[edge.road]);
        if ((change.flow == Flow::Along || change.flow == Flow::Against) &&
            chordOf(edit.road.line).dot(directionOn(line.points, nearestOn(line.points, m_point).alongM)) <
                0) {
            change.flow = change.flow == Flow::Along ? Flow::Against : Flow::Along;
        }
        changeRoad(m_project, m_bake, {edge.road, edit.road.whole ? StretchId() : edge.stretch}, change);
    }

    void operator()(const Weld& /*edit*/) const
    {
        const auto apartM = [this](const Problem& problem) {
            return problem.looseEnd ? distance(problem.pos->xy(), m_point)
                                    : std::numeric_limits<double>::max();
        };
        const auto found = std::ranges::min_element(m_bake.problems, {}, apartM);
        require(found != m_bake.problems.end() && apartM(*found) <= reachM, "near miss");
        weld(m_project, *found);
    }

    void operator()(const Separation& /*edit*/) const { separate(m_project, m_bake, junction()); }

    void operator()(const TurnEdit& edit) const
    {
        const Junction& at = graph().junctions[junction()];
        require(!at.in.empty() && !at.out.empty(), "junction with a way in and a way out");
        const auto arrives = [&](EdgeId id) {
            return direction(graph().edges[id].lane.waypoints.back().heading).dot(edit.from.forward);
        };
        const auto leaves = [&](EdgeId id) {
            return direction(graph().edges[id].lane.waypoints.front().heading).dot(edit.to.forward);
        };
        const EdgeId from = std::ranges::max(at.in, {}, arrives);
        const EdgeId to = std::ranges::max(at.out, {}, leaves);
        edit.lanes.empty() ? setTurnAllowed(m_project, m_bake, from, to, edit.allowed)
                           : setLaneLinks(m_project, m_bake, from, to, edit.lanes);
    }

    void operator()(const PlaceEdit& edit) const
    {
        edit.deleted ? deletePlace(m_project, m_bake, door())
                     : changePlace(m_project, m_bake, door(), edit.change);
    }

    /// What has gone is either its place or its kerb.
    void operator()(const StopEdit& edit) const
    {
        const std::optional<std::string> id = findPlace(*m_bake.source, m_project.edits, edit.place);
        const PlaceId known = id ? placeWithId(*m_bake.level, *id) : PlaceId();
        if (known && edit.pin) {
            pinStop(m_project, m_bake, known, kerb().lanePoint, edit.overriding, sideOf(kerb()));
        } else if (!edit.pin) {
            disableStop(m_project, m_bake, door());
        } else {
            releaseStop(m_project, m_bake, door());
            const PlaceAnchor place = anchorPlace(*m_bake.source, m_bake.level->places[door()]);
            addEdit(m_project.edits, {.what = StopEdit{place, edit.pin, edit.overriding}});
        }
    }

    void operator()(const NoStopping& edit) const
    {
        double halfM = 0;
        for (std::size_t i = 1; i < edit.road.line.size(); ++i) {
            halfM += planDistance(edit.road.line[i - 1], edit.road.line[i]) / 2;
        }
        const LanePoint at = kerb().lanePoint;
        paintNoStopping(m_project, m_bake, at.edge, at.alongM - halfM, at.alongM + halfM, sideOf(kerb()));
    }

    void operator()(const StandEdit& edit) const
    {
        changeRank(m_project, addStand(m_project, m_bake, edit.kind, kerb().lanePoint, sideOf(kerb())),
                   edit.name, edit.lengthM);
    }

    template <class Kind>
    void operator()(const Kind& /*edit*/) const
    {
        throw InputError("this kind of edit holds on to nothing, so it cannot be re-attached");
    }

private:
    const Graph& graph() const { return *m_bake.graph; }

    static void require(bool found, const std::string& what)
    {
        if (!found) {
            throw InputError("there is no " + what + " there to give the edit to");
        }
    }

    Stop kerb() const
    {
        const std::optional<Stop> at = stopNearest(*m_bake.stops, m_point, reachM);
        require(at.has_value(), "road");
        return *at;
    }

    template <class IdType, class Thing>
    IdType nearestOf(const Table<IdType, Thing>& things, const std::string& what) const
    {
        const auto apartM = [this](const Thing& thing) { return distance(thing.pos.xy(), m_point); };
        const auto found = std::ranges::min_element(things, {}, apartM);
        require(found != things.end() && apartM(*found) <= reachM, what);
        return IdType(static_cast<std::size_t>(found - things.begin()));
    }

    JunctionId junction() const { return nearestOf(graph().junctions, "junction"); }
    PlaceId door() const { return nearestOf(m_bake.level->places, "door"); }

    Project& m_project;
    const Bake& m_bake;
    Vec2 m_point;
};

} // namespace

void reattachEdit(Project& project, const Bake& bake, const std::string& id, Vec2 point)
{
    Project changed = project;
    const Edit orphan = editWithId(changed.edits, id);
    removeEdit(changed, id);
    std::visit(Reattach(changed, bake, point), orphan.what);
    project = std::move(changed);
}

} // namespace kerbside
