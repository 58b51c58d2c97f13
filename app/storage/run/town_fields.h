// The members of a town that a run file keeps, in the file's order.
#pragma once

#include "app/storage/run/archive.h"
#include "core/bake.h"

namespace kerbside {

// These lists are version 1 of the format, as are the numbers of the enumerations in them. A change to either
// needs a new version, with this one still read.

template <class Archive>
void fields(Archive& archive, Seen<Archive, Vec2> point)
{
    archive(point.x, point.y);
}

template <class Archive>
void fields(Archive& archive, Seen<Archive, Vec3> point)
{
    archive(point.x, point.y, point.z);
}

template <class Archive>
void fields(Archive& archive, Seen<Archive, GeoOrigin> origin)
{
    archive(origin.longitude, origin.latitude);
}

template <class Archive>
void fields(Archive& archive, Seen<Archive, RoadPoint> point)
{
    archive(point.pos, point.arrive, point.leave, point.widthM, point.bank, point.dropM);
}

template <class Archive>
void fields(Archive& archive, Seen<Archive, Road> road)
{
    archive(road.id, road.name, road.roadClass, road.widthM, road.speedMps, road.lanesForward,
            road.lanesBackward, road.oneWay, road.closed, road.roundabout, road.shut, road.section,
            road.surface, road.points);
}

template <class Archive>
void fields(Archive& archive, Seen<Archive, Place> place)
{
    archive(place.id, place.pos, place.address, place.name, place.street, place.landmark);
}

template <class Archive>
void fields(Archive& archive, Seen<Archive, Obstacle> obstacle)
{
    archive(obstacle.id, obstacle.pos, obstacle.radiusM, obstacle.heightM);
}

template <class Archive>
void fields(Archive& archive, Seen<Archive, Level> level)
{
    archive(level.frame, level.origin, level.credit, level.roads, level.places, level.obstacles);
}

template <class Archive>
void fields(Archive& archive, Seen<Archive, Waypoint> point)
{
    archive(point.pos, point.alongM, point.afterS, point.heading, point.curvature, point.speedMps,
            point.widthM, point.kerbM, point.reverse);
}

template <class Archive>
void fields(Archive& archive, Seen<Archive, CentrePoint> point)
{
    archive(point.pos, point.alongM, point.widthM);
}

template <class Archive>
void fields(Archive& archive, Seen<Archive, Stretch> stretch)
{
    archive(stretch.road, stretch.from, stretch.to, stretch.centre, stretch.oneWay, stretch.roadFromM,
            stretch.roadToM, stretch.forward, stretch.backward);
}

template <class Archive>
void fields(Archive& archive, Seen<Archive, Junction> junction)
{
    archive(junction.pos, junction.in, junction.out, junction.arms);
}

template <class Archive>
void fields(Archive& archive, Seen<Archive, Edge> edge)
{
    archive(edge.from, edge.to, edge.road, edge.stretch, edge.opposite, edge.reach, edge.lane.waypoints,
            edge.entries, edge.exits);
}

template <class Archive>
void fields(Archive& archive, Seen<Archive, Turn> turn)
{
    archive(turn.from, turn.to, turn.junction, turn.kind, turn.lastResort, turn.lane.waypoints);
}

template <class Archive>
void fields(Archive& archive, Seen<Archive, ClosedTurn> turn)
{
    archive(turn.from, turn.to, turn.why);
}

template <class Archive>
void fields(Archive& archive, Seen<Archive, ShutRoad> road)
{
    archive(road.road, road.centre);
}

template <class Archive>
void fields(Archive& archive, Seen<Archive, Move> move)
{
    archive(move.turn, move.to);
}

template <class Archive>
void fields(Archive& archive, Seen<Archive, Graph> graph)
{
    archive(graph.stretches, graph.junctions, graph.edges, graph.turns, graph.closedTurns, graph.shutRoads,
            graph.moves.edgeOf, graph.moves.first, graph.moves.all, graph.moves.served);
}

template <class Archive>
void fields(Archive& archive, Seen<Archive, Stop> stop)
{
    archive(stop.lanePoint.edge, stop.lanePoint.alongM, stop.pos, stop.forward, stop.kerb, stop.nudgeM,
            stop.walkM);
}

template <class Archive>
void fields(Archive& archive, Seen<Archive, Verdict> verdict)
{
    archive(verdict.stop, verdict.pinned, verdict.disabled);
}

template <class Archive>
void fields(Archive& archive, Seen<Archive, Stand> stand)
{
    archive(stand.id, stand.kind, stand.stop);
}

template <class Archive>
void fields(Archive& archive, Seen<Archive, Stops> stops)
{
    archive(stops.verdicts, stops.served, stops.stands);
}

// Version 2 follows those lists with the ones below.

template <class Archive>
void fields(Archive& archive, Seen<Archive, Area> area)
{
    archive(area.id, area.kind, area.outline, area.holes, area.groundZ, area.heightM, area.overhead);
}

template <class Archive>
void fields(Archive& archive, Seen<Archive, LineFeature> line)
{
    archive(line.id, line.kind, line.points, line.widthM, line.level, line.name);
}

template <class Archive>
void fields(Archive& archive, Seen<Archive, LaneTurn> way)
{
    archive(way.fromLane, way.toLane, way.weaves, way.lane);
}

template <class Archive>
void fields(Archive& archive, Seen<Archive, ExtraLane> extra)
{
    archive(extra.edge, extra.turn, extra.fromLane, extra.toLane, extra.lane.waypoints);
}

template <class Archive>
void fields(Archive& archive, Seen<Archive, SignalGroup> group)
{
    archive(group.approach, group.across, group.turns);
}

template <class Archive>
void fields(Archive& archive, Seen<Archive, SignalStage> stage)
{
    archive(stage.green, stage.greenS);
}

template <class Archive>
void fields(Archive& archive, Seen<Archive, SignalSet> set)
{
    archive(set.junctions, set.groups, set.plan.stages, set.plan.amberS, set.plan.allRedS, set.plan.offsetS,
            set.plan.actuated);
}

} // namespace kerbside
