#include "app/editor/workspaces/map/problem_causes.h"

#include "app/editor/base/wording.h"

#include <QObject>

#include <map>

namespace kerbside::editor {

QString causeHeading(const Problem& problem)
{
    static const std::map<std::string_view, QString> ofCause{
        {"extract", QObject::tr("Cut off where the extract ends")},
        {"gap", QObject::tr("Cut off by a gap")},
        {"step", QObject::tr("Cut off by a step in height")},
        {"barrier", QObject::tr("Cut off by a gate or a bollard")},
        {"banned-turn", QObject::tr("Cut off by a banned turn")},
        {"tight-turn", QObject::tr("Cut off by a tight turn")},
        {"closed-road", QObject::tr("Cut off by a closed road")},
        {"one-way", QObject::tr("Cut off by one-way roads")},
        {"apart", QObject::tr("Not joined to the town")},
        {"too-far", QObject::tr("Doors too far from a road")},
        {"wrong-side", QObject::tr("Doors on the wrong side")},
        {"wrong-height", QObject::tr("Doors above or below their road")}};
    static const std::map<std::string_view, QString> ofCode{
        {"unserved", QObject::tr("Doors with no legal kerb")},
        {"near-miss", QObject::tr("Ends that nearly join")},
        {"duplicate-address", QObject::tr("Shared addresses")},
        {"long-walk", QObject::tr("Long walks")},
        {"shut-in", QObject::tr("Doors with no way out")},
        {"crowded-kerb", QObject::tr("Crowded kerbs")},
        {"far-kerb", QObject::tr("Doors across one-way streets")},
        {"tight-turn", QObject::tr("Tight turns")},
        {"swerve-drop", QObject::tr("Drops beside the road")},
        {"obstacle-in-lane", QObject::tr("Obstacles in lanes")},
        {"road-through-building", QObject::tr("Roads through buildings")},
        {"loose-link", QObject::tr("Drawn ends that lost their road")},
        {"overridden-stop", QObject::tr("Stops pinned against a rule")},
        {"unused-road", QObject::tr("Roads too short to drive")},
        {"fare-class", QObject::tr("Tariffs for vehicle types that are gone")},
        {"empty-zone", QObject::tr("Fare zones with no door")},
        {"fare-floor", QObject::tr("Too many fares at the minimum")},
        {"fare-mean", QObject::tr("Mean fare off its target")},
        {"orphaned-edit", QObject::tr("Edits that do nothing")},
        {"narrow-lanes", QObject::tr("Lanes with no room")},
        {"unused-control", QObject::tr("Lights and signs at no junction")},
        {"unsafe-signals", QObject::tr("Unsafe signal plans")},
        {"bus-route", QObject::tr("Bus routes")},
        {"vehicle-type", QObject::tr("Vehicle types")},
        {"map-edge", QObject::tr("Beyond the edge of the map")},
        {"skipped", QObject::tr("Left out of the import")}};
    if (const auto found = ofCause.find(problem.cause); found != ofCause.end()) {
        return found->second;
    }
    const auto found = ofCode.find(problem.code);
    return found != ofCode.end() ? found->second : codeText(problem.code);
}

} // namespace kerbside::editor
