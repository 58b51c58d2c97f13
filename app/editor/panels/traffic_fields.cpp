#include "app/editor/panels/traffic_fields.h"

#include "app/editor/base/wording.h"
#include "app/editor/panels/field_values.h"
#include "core/base/input_error.h"
#include "core/editing/bus_editing.h"
#include "core/editing/control_editing.h"
#include "core/editing/stop_editing.h"
#include "core/network/control/signal_plans.h"

#include <QCoreApplication>

namespace kerbside::editor {
namespace {

struct TrafficFields {
    Q_DECLARE_TR_FUNCTIONS(TrafficFields)

public:
    const Chosen& chosen;
    std::vector<EditField> all;

    void addControl()
    {
        const Bake* bake = chosen.town.bake.get();
        std::vector<JunctionId> forks = chosen.junctions;
        std::erase_if(forks, [bake](JunctionId id) { return bake->graph->junctions[id].arms < 3; });
        if (forks.empty()) {
            return;
        }
        QStringList choices;
        for (std::size_t index = 0; index < controlNames.size(); ++index) {
            choices.append(controlText(static_cast<Control>(index)));
        }
        const auto set = [=](Project& project, const QString& text) {
            for (const JunctionId id : forks) {
                setJunctionControl(project, *bake, id, static_cast<Control>(choices.indexOf(text)));
            }
        };
        const auto read = [bake](JunctionId id) { return controlText(bake->graph->junctions[id].control); };
        all.push_back(
            {.key = "control",
             .label = tr("Control"),
             .help = tr("What decides who goes first. Where no ring is drawn, a roundabout is a mini one"),
             .value = shared(forks, read),
             .set = set,
             .stepName = tr("Set a junction's control"),
             .choices = choices});
        if (forks.size() == 1 && bake->graph->junctions[forks.front()].control == Control::GiveWay) {
            addMainRoad(bake->graph->junctions[forks.front()]);
        }
    }

    void addMainRoad(const Junction& junction)
    {
        const Bake* bake = chosen.town.bake.get();
        for (const EdgeId edge : junction.in) {
            const std::string name =
                describeGroup(*bake->level, *bake->graph, {edge}, bake->settings.rules.driveOn);
            all.push_back(
                {.key = QString("main%1").arg(all.size() - 1),
                 .label = capitalised(asText(name)),
                 .help = tr("Traffic on the other approaches gives way to the main road"),
                 .value = flagText(std::ranges::count(junction.mainRoad, edge) > 0),
                 .set = [=](Project& project,
                            const QString& text) { setMainRoad(project, *bake, edge, text == "true"); },
                 .stepName = tr("Change a junction's main road"),
                 .isFlag = true,
                 .heading = edge == junction.in.front() ? tr("Main road") : QString()});
        }
    }

    void addRanks()
    {
        std::vector<Stand> ranks;
        for (const StandId id : chosen.stands) {
            if (const Stand& stand = chosen.town.stops().stands.at(id.index());
                stand.kind == StandKind::Rank) {
                ranks.push_back(stand);
            }
        }
        if (ranks.empty()) {
            return;
        }
        all.push_back({"rankName", tr("Name"), tr("What the rank is called"),
                       shared(ranks, [](const Stand& rank) { return asText(rank.name); }),
                       [ranks](Project& project, const QString& text) {
                           for (const Stand& rank : ranks) {
                               changeRank(project, rank.id, text.toStdString(), std::nullopt);
                           }
                       },
                       tr("Name a rank")});
        all.push_back({"rankLength", tr("Length"),
                       tr("Cabs queue along this much kerb, back from the head of the rank"),
                       shared(ranks, [](const Stand& rank) { return figure(rank.lengthM); }),
                       [ranks](Project& project, const QString& text) {
                           for (const Stand& rank : ranks) {
                               changeRank(project, rank.id, std::nullopt, numberIn(text));
                           }
                       },
                       tr("Set the length of a rank"), "m"});
    }

    EditField& addForRoutes(EditField field, const std::function<QString(const BusRouteEdit&)>& read,
                            const std::function<void(BusRouteEdit&, const QString&)>& change)
    {
        field.value = shared(chosen.busRoutes, read);
        field.stepName = tr("Set the %1 of a bus route").arg(field.label.toLower());
        field.set = [things = &chosen, change](Project& project, const QString& text) {
            for (const BusRouteEdit& baked : things->busRoutes) {
                BusRouteEdit route = busRouteWithId(project, baked.id);
                change(route, text);
                changeBusRoute(project, route);
            }
        };
        return all.emplace_back(std::move(field));
    }

    void addRoutes()
    {
        addForRoutes(
            {"routeName", tr("Name"), tr("The route's number or name")},
            [](const BusRouteEdit& route) { return asText(route.name); },
            [](BusRouteEdit& route, const QString& text) { route.name = text.toStdString(); });
        EditField& type = addForRoutes(
            {"routeType", tr("Vehicle"), tr("The route keeps to roads that this type fits")},
            [](const BusRouteEdit& route) { return asText(route.type); },
            [](BusRouteEdit& route, const QString& text) { route.type = text.toStdString(); });
        for (const VehicleType& each : chosen.town.types) {
            type.choices.append(asText(each.name));
        }
        addForRoutes(
            {"routeBuses", tr("Buses"), tr("How many buses work the route")},
            [](const BusRouteEdit& route) { return QString::number(route.buses); },
            [](BusRouteEdit& route, const QString& text) {
                bool isWhole = false;
                route.buses = text.toInt(&isWhole);
                if (!isWhole) {
                    throw InputError(tr("give a whole number of buses").toStdString());
                }
            });
        for (std::size_t call = 0; chosen.busRoutes.size() == 1 && call < chosen.busRoutes[0].calls.size();
             ++call) {
            addForRoutes(
                {QString("call%1").arg(call), tr("Stop %1").arg(call + 1), tr("The name of this stop")},
                [call](const BusRouteEdit& route) { return asText(route.calls[call].name); },
                [call](BusRouteEdit& route, const QString& text) {
                    if (call < route.calls.size()) {
                        route.calls[call].name = text.toStdString();
                    }
                })
                .heading = call == 0 ? tr("Stops") : QString();
            all.back().stepName = tr("Name a bus stop");
        }
    }
};

} // namespace

QString controlText(Control control)
{
    const QStringList names{QObject::tr("Uncontrolled"), QObject::tr("Give way"), QObject::tr("All-stop"),
                            QObject::tr("Roundabout"), QObject::tr("Signals")};
    return names.at(static_cast<int>(control));
}

std::vector<EditField> trafficFields(const Chosen& chosen)
{
    TrafficFields fields{chosen};
    fields.addControl();
    fields.addRanks();
    if (!chosen.busRoutes.empty()) {
        fields.addRoutes();
    }
    return std::move(fields.all);
}

} // namespace kerbside::editor
