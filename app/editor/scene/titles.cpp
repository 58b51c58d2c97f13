#include "app/editor/scene/titles.h"

#include "app/editor/base/wording.h"
#include "core/vehicles/services.h"

#include <QObject>
#include <QStringList>

#include <algorithm>

namespace kerbside::editor {
namespace {

struct Namer {
    const Town& town;

    QString operator()(std::monostate /*nothing*/) const { return {}; }
    QString operator()(PlaceId id) const { return asText(placeLabel(town.level().places[id])); }
    QString operator()(StretchId id) const { return roadName(town, town.graph().stretches[id].road); }
    QString operator()(ObstacleId /*id*/) const { return QObject::tr("Obstacle"); }
    QString operator()(BuildingId /*id*/) const { return QObject::tr("Building"); }
    QString operator()(BusLineId id) const { return asText(town.busLines()[id.index()].name); }
    QString operator()(ProblemId id) const { return codeText(town.bake->problems.at(id.index()).code); }
    QString operator()(VehicleId id) const { return asText(cabName(id)); }
    QString operator()(ShutRoadId id) const
    {
        return roadName(town, town.graph().shutRoads.at(id.index()).road);
    }

    QString operator()(StandId id) const
    {
        const Stand& stand = town.stops().stands.at(id.index());
        if (!stand.name.empty()) {
            return asText(stand.name);
        }
        return QObject::tr("%1 on %2")
            .arg(capitalised(standText(stand.kind)), edgeName(town, stand.stop.lanePoint.edge));
    }

    QString operator()(JunctionId id) const
    {
        QStringList names;
        const Junction& junction = town.graph().junctions[id];
        for (const auto* edges : {&junction.in, &junction.out}) {
            for (const EdgeId edge : *edges) {
                names.append(edgeName(town, edge));
            }
        }
        names.removeDuplicates();
        return names.join(" / ");
    }
};

} // namespace

QString roadName(const Town& town, RoadId road)
{
    return asText(roadInWords(town.level().roads[road]));
}

QString edgeName(const Town& town, EdgeId edge)
{
    return roadName(town, town.graph().edges[edge].road);
}

QString titleOf(const Town& town, const Subject& subject)
{
    const QString title = std::visit(Namer{town}, subject);
    // A road with no name is called "an unnamed street". A place's name keeps the letters that it was given.
    return title.startsWith("an unnamed ") ? capitalised(title) : title;
}

QString titleOf(const Town& town, const FleetFrame& frame, const Subject& subject)
{
    const auto* vehicle = std::get_if<VehicleId>(&subject);
    return vehicle != nullptr ? asText(frame.nameOf(*vehicle)) : titleOf(town, subject);
}

QString titleOf(const Town& town, const std::vector<Subject>& subjects)
{
    const QString first = titleOf(town, subjects.front());
    const auto same = [&](const Subject& subject) { return titleOf(town, subject) == first; };
    return std::ranges::all_of(subjects, same) ? first
                                               : QObject::tr("%1 selected").arg(countText(subjects.size()));
}

} // namespace kerbside::editor
