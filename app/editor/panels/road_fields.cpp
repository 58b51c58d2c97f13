#include "app/editor/panels/road_fields.h"

#include "app/editor/base/wording.h"
#include "app/editor/panels/field_values.h"
#include "core/base/input_error.h"
#include "core/editing/road_drawing.h"
#include "core/roads/road_rules.h"
#include "core/stops/kerb_sides.h"

#include <QCoreApplication>

namespace kerbside::editor {
namespace {

/// The lanes that the text asks of a road: "2 + 1" for each way, or a number in all.
std::array<int, 2> lanesIn(const QString& text, const Road& road)
{
    const QStringList parts = text.split('+');
    std::vector<int> counts;
    for (const QString& part : parts) {
        const double count = numberIn(part.trimmed());
        if (count != std::floor(count) || count < 1 || count > 16 || parts.size() > 2) {
            throw InputError(
                QObject::tr("give a whole number of lanes, or one for each way, as 2 + 1").toStdString());
        }
        counts.push_back(static_cast<int>(count));
    }
    if (isOneWay(road)) {
        return {counts.front() + (counts.size() > 1 ? counts.back() : 0), 0};
    }
    return counts.size() > 1 ? std::array{counts.front(), counts.back()}
                             : std::array{(counts.front() + 1) / 2, std::max(1, counts.front() / 2)};
}

struct RoadFields {
    Q_DECLARE_TR_FUNCTIONS(RoadFields)

public:
    const Chosen& chosen;
    std::vector<EditField> all;

    EditField& addForParts(EditField field, const std::function<QString(RoadPart)>& read,
                           const std::function<RoadChange(const QString&, RoadPart)>& change)
    {
        field.value = shared(chosen.roads, read);
        field.stepName = tr("Set the %1 of %2").arg(field.label.toLower(), chosen.roadsText());
        field.set = [things = &chosen, change](Project& project, const QString& text) {
            for (const RoadPart part : things->roads) {
                changeRoad(project, *things->town.bake, part, change(text, part));
            }
        };
        return all.emplace_back(std::move(field));
    }

    EditField& addForRoads(EditField field, const std::function<QString(const Road&)>& read,
                           const std::function<RoadChange(const QString&)>& change)
    {
        return addForParts(
            std::move(field), [&](RoadPart part) { return read(chosen.road(part)); },
            [change](const QString& text, RoadPart /*part*/) { return change(text); });
    }

    void addName()
    {
        addForRoads(
            {"roadName", tr("Name"), tr("Addresses that have the old name still belong to this street")},
            [](const Road& road) { return asText(road.name); },
            [](const QString& text) { return RoadChange{.name = text.toStdString()}; })
            .heading = chosen.places.empty() ? QString() : tr("Roads");
    }

    void addLanesAndHeight()
    {
        const Bake* bake = chosen.town.bake.get();
        addForParts(
            {"lanes", tr("Lanes"),
             tr("The number in all, or one for each way, as 2 + 1. The road widens to fit them")},
            [this](RoadPart part) {
                const Road& road = chosen.road(part);
                const QString forward = QString::number(std::max(1, road.lanesForward));
                return isOneWay(road) ? forward
                                      : forward + " + " + QString::number(std::max(1, road.lanesBackward));
            },
            [bake](const QString& text, RoadPart part) {
                return lanesChange(*bake, part.road, lanesIn(text, bake->level->roads[part.road]));
            });
        addForParts(
            {"height", tr("Height"),
             tr("One number makes the road level. Two, as 0 to 6, are the heights of its ends")},
            [bake](RoadPart part) {
                const auto [firstM, lastM] = endHeightsM(*bake, part);
                return figure(firstM) == figure(lastM) ? figure(firstM)
                                                       : figure(firstM) + " to " + figure(lastM);
            },
            [](const QString& text, RoadPart /*part*/) {
                std::vector<double> heightsM;
                for (const QString& part : text.split("to")) {
                    heightsM.push_back(numberIn(part.trimmed()));
                }
                return RoadChange{.heightsM = heightsM};
            })
            .unit = "m";
    }

    void addCurved()
    {
        const auto canCurve = [](const Edit& edit) { return edit.as<DrawnRoad>()->points.size() > 2; };
        if (std::ranges::none_of(chosen.drawnRoads, canCurve)) {
            return;
        }
        const auto isCurved = [](const Edit& edit) {
            return flagText(edit.as<DrawnRoad>()->shape == RoadShape::Curved);
        };
        all.push_back({.key = "curved",
                       .label = tr("Curved"),
                       .help = tr("The road runs smoothly through its points"),
                       .value = shared(chosen.drawnRoads, isCurved),
                       .set =
                           [things = &chosen](Project& project, const QString& text) {
                               for (const Edit& road : things->drawnRoads) {
                                   curveDrawnRoad(project, road.id, text == "true");
                               }
                           },
                       .stepName = tr("Change the shape of %1").arg(chosen.roadsText()),
                       .isFlag = true});
    }

    void addRoadKinds()
    {
        const QStringList flows{tr("Two-way"), tr("One-way"), tr("Closed")};
        addForRoads(
            {.key = "direction",
             .label = tr("Direction"),
             .help = tr("Reverse turns a one-way road round"),
             .choices = flows},
            [&flows](const Road& road) { return flows[isOneWay(road) ? 1 : 0]; },
            [flows](const QString& text) {
                constexpr std::array values{Flow::TwoWay, Flow::Along, Flow::Closed};
                return RoadChange{.flow = values.at(static_cast<std::size_t>(flows.indexOf(text)))};
            });
        EditField& classes = addForRoads(
            {"class", tr("Class"), tr("The class gives the width and speeds that the road does not state")},
            [](const Road& road) { return codeText(roadClassName(road.roadClass)); },
            [](const QString& text) { return RoadChange{.roadClass = roadClassNamed(text.toStdString())}; });
        for (const RoadClass roadClass : allRoadClasses) {
            classes.choices.append(codeText(roadClassName(roadClass)));
        }
    }

    void addEitherKerb()
    {
        if (!std::ranges::all_of(chosen.roads,
                                 [this](RoadPart part) { return isOneWay(chosen.road(part)); })) {
            return;
        }
        const StopSettings& settings = chosen.town.bake->settings.stops;
        addForRoads(
            {"eitherKerb", tr("Stop on either side"),
             tr("Cabs may also pull over to the far kerb of this one-way road")},
            [&](const Road& road) { return flagText(hasKerb(road, KerbSide::Far, settings)); },
            [](const QString& text) { return RoadChange{.eitherKerb = text == "true"}; })
            .isFlag = true;
        all.back().stepName = tr("Change which sides of %1 have stops").arg(chosen.roadsText());
    }

    void addRoadFigures()
    {
        const Settings& settings = chosen.town.bake->settings;
        addForRoads(
            {"width", tr("Width"), tr("From kerb to kerb")},
            [&](const Road& road) { return figure(roadWidthM(road, settings)); },
            [](const QString& text) { return RoadChange{.widthM = numberIn(text)}; })
            .unit = "m";
        addForRoads(
            {"speed", tr("Speed"), tr("The posted speed. It can also be typed with a unit, as 50 km/h")},
            [&](const Road& road) {
                return figure(road.speedMps ? toMph(*road.speedMps)
                                            : settings.roads.of(road.roadClass).speedMph);
            },
            [](const QString& text) {
                const auto speed = parseSpeed(text.toStdString());
                const bool hasUnit = speed && !parseNumber(text.toStdString());
                return RoadChange{.speedMph = hasUnit ? toMph(*speed) : numberIn(text)};
            })
            .unit = "mph";
        addForRoads(
            {"cornerSpeeds", tr("Corner speeds"),
             tr("Speed caps by radius. \"10:8mph, 25:15mph\" is 8 mph under 10 m and 15 mph under 25 m")},
            [&](const Road& road) {
                return asText(
                    road.cornerSpeeds.value_or(settings.roads.of(road.roadClass).cornerSpeeds).text());
            },
            [](const QString& text) { return RoadChange{.cornerSpeeds = text.toStdString()}; });
    }
};

} // namespace

std::vector<EditField> roadFields(const Chosen& chosen)
{
    RoadFields fields{chosen};
    fields.addName();
    fields.addRoadKinds();
    fields.addLanesAndHeight();
    fields.addRoadFigures();
    fields.addEitherKerb();
    fields.addCurved();
    return std::move(fields.all);
}

} // namespace kerbside::editor
