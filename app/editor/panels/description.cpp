#include "app/editor/panels/description.h"

#include "app/editor/base/setting_names.h"
#include "app/editor/base/wording.h"
#include "app/editor/models/fare_rows.h"
#include "app/editor/panels/chosen.h"
#include "core/base/text.h"
#include "core/base/units.h"
#include "core/editing/control_editing.h"
#include "core/level/rings.h"
#include "core/vehicles/services.h"

#include <QCoreApplication>

#include <algorithm>

namespace kerbside::editor {
namespace {

/// The nearest kerbs explain a verdict; a town centre has dozens more within walking distance.
constexpr std::size_t mostKerbsListed = 12;

QString indexText(std::size_t index)
{
    return QString::number(index);
}

/// One figure, or "low to high" where they read differently.
QString rangeText(const QString& low, const QString& high)
{
    return low == high ? low : QCoreApplication::translate("Describer", "%1 to %2").arg(low, high);
}

QString steeringText(double radians)
{
    const double degrees = std::round(toDegrees(radians));
    if (degrees == 0) {
        return QObject::tr("Straight");
    }
    return (degrees > 0 ? QObject::tr("%1° left") : QObject::tr("%1° right")).arg(std::abs(degrees));
}

struct Describer {
    Q_DECLARE_TR_FUNCTIONS(Describer)

public:
    const Town& town;
    const FleetFrame& frame;
    const FleetFigures& figures;

    QString position(Vec3 pos) const { return positionText(town.level().frame, pos); }

    Description operator()(std::monostate /*nothing*/) const
    {
        const Bake& bake = *town.bake;
        const Vec2 size = town.bounds.size();
        const QString unit = asText(unitName(town.level().frame));
        return {
            tr("Town"),
            {},
            {{tr("Size"), tr("%1 by %2").arg(lengthText(size.x), lengthText(size.y))},
             {tr("Frame"), codeText(frameName(town.level().frame)) + " (" + unit + ")"},
             {tr("Drives on the"), codeText(sideName(bake.settings.rules.driveOn))},
             {tr("Roads"), countText(town.level().roads.size())},
             {tr("Landmarks"), countText(bake.landmarkCount())},
             {tr("Unserved doors"), countText(bake.addressCount() - town.stops().served)},
             {tr("Unroutable pairs"), numberText(static_cast<double>(bake.routing->summary.unroutable), 0)}}};
    }

    Description operator()(PlaceId id) const
    {
        const Place& place = town.level().places[id];
        Description about{place.landmark ? tr("Landmark") : tr("Door"),
                          capitalised(asText(describeVerdict(town.stops(), id)))};
        about.facts.push_back({tr("Id"), asText(place.id)});
        about.facts.push_back({tr("Door"), position(place.pos)});
        if (const std::optional<Stop>& stop = town.stops().verdicts[id].stop) {
            const double yaw = yawFromHeading(town.level().frame, stop->forward.heading());
            about.facts.insert(about.facts.end(), {{tr("Stop"), position(stop->pos)},
                                                   {tr("Yaw"), numberText(yaw, 1) + QStringLiteral("°")},
                                                   {tr("Road"), edgeName(town, stop->lanePoint.edge)},
                                                   {tr("Edge"), indexText(stop->lanePoint.edge.index())},
                                                   {tr("Walk"), lengthText(stop->walkM)},
                                                   {tr("Nudge"), numberText(stop->nudgeM, 2) + " m"}});
            if (stop->farKerb) {
                about.facts.push_back({tr("Kerb"), tr("Far side")});
            }
            if (!town.stops().verdicts[id].walkVia.empty()) {
                about.facts.push_back({tr("Straight line"), lengthText(planDistance(place.pos, stop->kerb))});
            }
        }
        if (const ZoneId zone = town.bake->zoning ? town.bake->zoning->zoneOf(id) : ZoneId()) {
            about.facts.push_back({tr("Fare zone"), asText(town.bake->zoning->zones[zone].name)});
        }
        listKerbs(id, about);
        return about;
    }

    void listKerbs(PlaceId id, Description& about) const
    {
        std::vector<Kerb> kerbs = nearbyKerbs(town.stops(), id);
        about.listTitle = kerbs.size() > mostKerbsListed
                              ? tr("Nearest %1 of %2 kerbs").arg(mostKerbsListed).arg(kerbs.size())
                              : tr("Nearby kerbs");
        kerbs.resize(std::min(kerbs.size(), mostKerbsListed));
        const std::optional<Stop>& stop = town.stops().verdicts[id].stop;
        for (const Kerb& kerb : kerbs) {
            const bool legal = kerb.refusal == Refusal::None;
            const bool chosen = stop && stop->lanePoint == kerb.stop.lanePoint;
            about.list.push_back({.title = edgeName(town, kerb.stop.lanePoint.edge),
                                  .value = lengthText(kerb.stop.walkM),
                                  .detail = capitalised(asText(describeKerb(town.stops(), id, kerb))),
                                  .icon = legal ? (chosen ? "tick" : "dot") : "close",
                                  .colour = legal ? style::stop : style::error});
        }
    }

    Description operator()(StretchId id) const
    {
        const Stretch& stretch = town.graph().stretches[id];
        const Road& road = town.level().roads[stretch.road];
        const auto [narrowest, widest] = std::ranges::minmax(stretch.centre, {}, &CentrePoint::widthM);
        const auto [lowest, highest] =
            std::ranges::minmax(stretch.centre, {}, [](const CentrePoint& point) { return point.pos.z; });
        Description about{road.roundabout ? tr("Roundabout") : tr("Road"),
                          {},
                          {{tr("Id"), asText(road.id)},
                           {tr("Length"), lengthText(stretch.centre.back().alongM)},
                           {tr("Width"), rangeText(lengthText(narrowest.widthM), lengthText(widest.widthM))},
                           {tr("Height"), rangeText(lengthText(lowest.pos.z), lengthText(highest.pos.z))},
                           {tr("From"), position(stretch.centre.front().pos)},
                           {tr("To"), position(stretch.centre.back().pos)}},
                          tr("Edges")};
        for (const EdgeId edge : {stretch.forward, stretch.backward}) {
            if (edge) {
                about.list.push_back(edgeRow(edge));
            }
        }
        return about;
    }

    Description operator()(ShutRoadId id) const
    {
        const ShutRoad& shut = town.graph().shutRoads.at(id.index());
        return {tr("Closed road"),
                tr("No cab uses it, and no door has its stop on it."),
                {{tr("Id"), asText(town.level().roads[shut.road].id)},
                 {tr("Length"), lengthText(shut.centre.back().alongM)}}};
    }

    Description operator()(StandId id) const
    {
        const Stand& stand = town.stops().stands.at(id.index());
        const double yaw = yawFromHeading(town.level().frame, stand.stop.forward.heading());
        const std::size_t bays = rankBays(town.stops(), stand, town.bake->settings).size();
        return {capitalised(standText(stand.kind)),
                stand.kind == StandKind::Rank ? tr("It holds %1.").arg(asText(counted(bays, "cab")))
                                              : QString(),
                {{tr("Id"), asText(stand.id)},
                 {tr("Position"), position(stand.stop.pos)},
                 {tr("Yaw"), numberText(yaw, 1) + QStringLiteral("°")},
                 {tr("Edge"), indexText(stand.stop.lanePoint.edge.index())}}};
    }

    Row edgeRow(EdgeId id) const
    {
        const Edge& edge = town.graph().edges[id];
        const auto [slowest, fastest] = std::ranges::minmax(edge.lane.waypoints, {}, &Waypoint::speedMps);
        return {.title = tr("Edge %1").arg(id.index()),
                .value = codeText(reachName(edge.reach)),
                .detail = tr("%1, %2 s to drive, %3")
                              .arg(rangeText(speedText(slowest.speedMps), speedText(fastest.speedMps)),
                                   numberText(edge.lane.seconds(), 1),
                                   asText(counted(edge.lane.waypoints.size(), "waypoint"))),
                .icon = "arrow",
                .colour = edge.reach == Reach::Served ? style::lane : style::offNetwork};
    }

    Description operator()(JunctionId id) const
    {
        const Junction& junction = town.graph().junctions[id];
        Description about{junction.arms == 1 ? tr("Dead end") : tr("Junction"),
                          {},
                          {{tr("Index"), indexText(id.index())},
                           {tr("Position"), position(junction.pos)},
                           {tr("Arms"), QString::number(junction.arms)}},
                          tr("Turns")};
        if (const SignalId set = signalSetAt(town.graph(), id)) {
            const SignalPlan& plan = town.graph().signalSets[set].plan;
            about.facts.push_back(
                {plan.actuated ? tr("Longest cycle") : tr("Cycle"), numberText(plan.cycleS(), 0) + " s"});
        }
        for (const EdgeId edge : junction.in) {
            for (const TurnId exit : town.graph().edges[edge].exits) {
                const Turn& turn = town.graph().turns[exit];
                const QString roads = tr("%1 to %2").arg(edgeName(town, turn.from), edgeName(town, turn.to));
                about.list.push_back(
                    {.title = codeText(turnKindName(turn.kind)),
                     .value = tr("edge %1 to %2").arg(turn.from.index()).arg(turn.to.index()),
                     .detail = turn.lastResort ? tr("%1, as there is no other way round").arg(roads) : roads,
                     .icon = turn.kind >= TurnKind::Loop ? "u-turn" : "arrow",
                     .colour = turn.lastResort ? style::lastResort : style::lane});
            }
        }
        return about;
    }

    Description operator()(ObstacleId id) const
    {
        const Obstacle& obstacle = town.level().obstacles.at(id.index());
        return {tr("Obstacle"),
                {},
                {{tr("Id"), asText(obstacle.id)},
                 {tr("Position"), position(obstacle.pos)},
                 {tr("Radius"), lengthText(obstacle.radiusM)},
                 {tr("Height"), lengthText(obstacle.heightM)}}};
    }

    Description operator()(BuildingId id) const
    {
        const DrawnBuilding& building = town.project.buildings.at(id.index());
        return {tr("Drawn building"),
                {},
                {{tr("Position"), position(atHeight(ringBox(building.outline).centre(), building.groundZ))},
                 {tr("Floor area"),
                  numberText(std::abs(ringArea(building.outline)), 0) + QStringLiteral(" m²")}}};
    }

    Description operator()(BusLineId id) const
    {
        const BusLine& line = town.busLines()[id.index()];
        if (!line.fault.empty()) {
            return {tr("Bus route"), tr("It does not run, because %1.").arg(asText(line.fault))};
        }
        return {tr("Bus route"),
                {},
                {{tr("Round trip"), lengthText(line.travel().lengthM())},
                 {tr("Driving time"), clockText(line.travel().seconds())}}};
    }

    Description operator()(ProblemId id) const
    {
        const Problem& problem = town.bake->problems.at(id.index());
        Description about{codeText(severityName(problem.severity)), sentence(problem.message)};
        if (!problem.fix.empty()) {
            about.summary += "\n\n" + sentence(problem.fix);
        }
        if (problem.pos) {
            about.facts.push_back({tr("Position"), position(*problem.pos)});
        }
        if (problem.road) {
            about.facts.push_back({tr("Road id"), asText(town.level().roads[problem.road].id)});
        }
        if (problem.gapM) {
            about.facts.push_back({tr("Gap"), numberText(*problem.gapM, 2) + " m"});
        }
        if (problem.place) {
            about.facts.push_back({tr("Door id"), asText(town.level().places[problem.place].id)});
            listKerbs(problem.place, about);
        }
        return about;
    }

    Description operator()(VehicleId id) const
    {
        if (frame.find(id) == nullptr) {
            return frame.roleOf(id) == VehicleRole::Car
                       ? Description{tr("Car"), tr("This car has left the map.")}
                       : Description{tr("Cab"), tr("This cab is not in the fleet.")};
        }
        const Sample& cab = *frame.find(id);
        Description about{codeText(roleName(frame.roleOf(id))),
                          {},
                          {{tr("State"), codeText(rideStateName(cab.state))},
                           {tr("Speed"), speedText(cab.speedMps)},
                           {tr("Front wheels"), steeringText(cab.steering)},
                           {tr("Position"), position(cab.pos)},
                           {tr("Road"), edgeName(town, cab.edge)},
                           {tr("Edge"), indexText(cab.edge.index())}}};
        if (cab.lane && !town.graph().edges[cab.edge].outerLanes.empty()) {
            about.facts.push_back({tr("Lane from the kerb"), QString::number(*cab.lane + 1)});
        }
        if (cab.type != cabType && town.types.contains(cab.type)) {
            about.facts.push_back({tr("Type"), asText(town.types[cab.type].name)});
        }
        if (const std::optional<Ride> ride = figures.jobs.contains(id) ? figures.jobs[id] : std::nullopt) {
            const QString journey =
                lengthText(ride->travel.lengthM()) + ", " + clockText(ride->travel.seconds());
            about.facts.insert(about.facts.end(),
                               {{tr("From"), asText(placeLabel(figures.bake->level->places[ride->from]))},
                                {tr("To"), asText(placeLabel(figures.bake->level->places[ride->to]))},
                                {tr("Journey"), journey},
                                {tr("Requested at"), clockText(ride->requestedAt)},
                                {tr("Quote"), moneyText(*town.bake, ride->quote)}});
            const Zoning zoning = figures.bake->zoning ? *figures.bake->zoning : Zoning();
            std::ranges::move(fareRows(*town.bake, fareLines(ride->price, zoning)),
                              std::back_inserter(about.facts));
        }
        return about;
    }
};

} // namespace

Description describe(const std::vector<Subject>& subjects)
{
    return {QObject::tr("Selection"), tally(subjects)};
}

Description describe(const Town& town, const FleetFrame& frame, const FleetFigures& figures,
                     const Subject& subject)
{
    return std::visit(Describer{town, frame, figures}, subject);
}

} // namespace kerbside::editor
