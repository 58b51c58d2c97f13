#include "app/editor/panels/chosen.h"

#include "app/editor/base/wording.h"
#include "app/editor/document/survivors.h"

#include <QObject>
#include <QStringList>

#include <algorithm>
#include <map>
#include <set>

namespace kerbside::editor {
namespace {

template <class... Kinds>
void count(QStringList& parts, const std::vector<Subject>& subjects, const QString& one, const QString& many)
{
    const auto number = static_cast<std::size_t>(std::ranges::count_if(
        subjects, [](const Subject& subject) { return (std::holds_alternative<Kinds>(subject) || ...); }));
    if (number > 0) {
        parts.append(countText(number) + " " + (number == 1 ? one : many));
    }
}

} // namespace

Chosen::Chosen(const Town& within, const std::vector<Subject>& subjects) : town(within)
{
    std::set<StretchId> stretches;
    for (const Subject& subject : subjects) {
        if (const auto piece = roadPieceOf(town, subject)) {
            touched.insert(piece->road);
        }
        if (const auto* place = std::get_if<PlaceId>(&subject)) {
            places.push_back(*place);
        } else if (const auto* stretch = std::get_if<StretchId>(&subject)) {
            stretches.insert(*stretch);
        } else if (const auto* stand = std::get_if<StandId>(&subject)) {
            stands.push_back(*stand);
        } else if (const auto* junction = std::get_if<JunctionId>(&subject)) {
            junctions.push_back(*junction);
        } else if (const auto* building = std::get_if<BuildingId>(&subject)) {
            buildings.push_back(town.project.buildings.at(building->index()));
        } else if (const auto* line = std::get_if<BusLineId>(&subject)) {
            if (line->index() < town.project.busRoutes.size()) {
                busRoutes.push_back(town.project.busRoutes[line->index()]);
            }
        } else if (const auto* problem = std::get_if<ProblemId>(&subject)) {
            if (town.bake->problems.at(problem->index()).looseEnd) {
                nearMisses.push_back(*problem);
            }
        }
    }
    for (const Edit& edit : town.bake->edits) {
        const auto isIt = [&](RoadId id) { return town.level().roads[id].id == edit.id; };
        if (edit.as<DrawnRoad>() != nullptr && std::ranges::any_of(touched, isIt)) {
            drawnRoads.push_back(edit);
        }
    }
    roads = roadPartsOf(*town.bake, stretches);
}

QString Chosen::placesText() const
{
    return places.size() == 1 ? asText(placeLabel(town.level().places[places.front()]))
                              : QObject::tr("%1 doors").arg(countText(places.size()));
}

QString Chosen::roadsText() const
{
    std::set<std::string> names;
    for (const RoadId id : touched) {
        names.insert(roadLabel(town.level().roads[id]));
    }
    return names.size() == 1 ? asText(roadInWords(town.level().roads[*touched.begin()]))
                             : QObject::tr("%1 roads").arg(countText(names.size()));
}

QString tally(const std::vector<Subject>& subjects)
{
    QStringList parts;
    count<PlaceId>(parts, subjects, QObject::tr("door"), QObject::tr("doors"));
    count<StretchId, ShutRoadId>(parts, subjects, QObject::tr("stretch"), QObject::tr("stretches"));
    count<StandId>(parts, subjects, QObject::tr("rank or start"), QObject::tr("ranks or starts"));
    count<BuildingId>(parts, subjects, QObject::tr("building"), QObject::tr("buildings"));
    count<BusLineId>(parts, subjects, QObject::tr("bus route"), QObject::tr("bus routes"));
    count<JunctionId>(parts, subjects, QObject::tr("junction"), QObject::tr("junctions"));
    count<ProblemId>(parts, subjects, QObject::tr("problem"), QObject::tr("problems"));
    count<ObstacleId>(parts, subjects, QObject::tr("obstacle"), QObject::tr("obstacles"));
    count<VehicleId>(parts, subjects, QObject::tr("cab"), QObject::tr("cabs"));
    return parts.join(", ");
}

} // namespace kerbside::editor
