#include "app/editor/document/turn_choices.h"

#include "app/editor/base/wording.h"
#include "core/base/units.h"
#include "core/editing/junction_editing.h"

#include <QObject>

#include <algorithm>

namespace kerbside::editor {
namespace {

constexpr double straightOn = fromDegrees(30);

/// A closed turn has no lane, so it is sketched as a cubic curve.
Path sketch(const Waypoint& from, const Waypoint& to)
{
    constexpr int steps = 16;
    const double pullM = std::max(3.0, planDistance(from.pos, to.pos) * 0.45);
    const Vec3 second = from.pos + atHeight(direction(from.heading) * pullM, 0);
    const Vec3 third = to.pos - atHeight(direction(to.heading) * pullM, 0);
    std::vector<Vec3> points;
    for (int step = 0; step <= steps; ++step) {
        const double part = static_cast<double>(step) / steps;
        const Vec3 middle = mix(second, third, part);
        points.push_back(mix(mix(mix(from.pos, second, part), middle, part),
                             mix(middle, mix(third, to.pos, part), part), part));
    }
    return pathThrough(points);
}

TurnChoice choiceBetween(const Town& town, EdgeId fromId, EdgeId toId)
{
    const Edge& from = town.graph().edges[fromId];
    const Edge& to = town.graph().edges[toId];
    const Waypoint& mouth = from.lane.waypoints.back();
    const Waypoint& exit = to.lane.waypoints.front();
    TurnChoice choice{fromId, toId, wrapAngle(exit.heading - mouth.heading), {}, sketch(mouth, exit)};
    const QString fromName = asText(roadInWords(town.level().roads[from.road]));
    const QString toName = asText(roadInWords(town.level().roads[to.road]));
    if (from.opposite == toId) {
        choice.angle = -pi * sideSign(town.bake->settings.rules.driveOn);
        choice.name = QObject::tr("the U-turn on %1").arg(fromName);
    } else if (std::abs(choice.angle) < straightOn) {
        choice.name = QObject::tr("the way ahead from %1 into %2").arg(fromName, toName);
    } else {
        choice.name = (choice.angle > 0 ? QObject::tr("the left turn from %1 into %2")
                                        : QObject::tr("the right turn from %1 into %2"))
                          .arg(fromName, toName);
    }
    return choice;
}

} // namespace

QString TurnChoice::stepName() const
{
    return (closed ? QObject::tr("Allow %1") : QObject::tr("Ban %1")).arg(name);
}

void TurnChoice::toggle(Project& project, const Bake& bake) const
{
    setTurnAllowed(project, bake, from, to, closed.has_value());
}

std::vector<TurnChoice> turnChoices(const Town& town, JunctionId junction)
{
    const Graph& graph = town.graph();
    std::vector<TurnChoice> choices;
    for (const EdgeId edge : graph.junctions[junction].in) {
        for (const TurnId exit : graph.edges[edge].exits) {
            choices.push_back(choiceBetween(town, edge, graph.turns[exit].to));
            choices.back().path = pathOf(graph.turns[exit].lane);
        }
    }
    for (const ClosedTurn& turn : graph.closedTurns) {
        const auto same = [&turn](const TurnChoice& other) {
            return other.from == turn.from && other.to == turn.to;
        };
        if (graph.edges[turn.from].to == junction && std::ranges::none_of(choices, same)) {
            choices.push_back(choiceBetween(town, turn.from, turn.to));
            choices.back().closed = turn.why;
        }
    }
    std::ranges::sort(choices, {},
                      [](const TurnChoice& choice) { return std::pair(choice.from, -choice.angle); });
    return choices;
}

} // namespace kerbside::editor
