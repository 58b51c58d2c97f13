#include "core/export/street_json.h"

#include "core/runtime/network/signal_heads.h"
#include "core/vehicles/services.h"

#include <algorithm>

namespace kerbside {
namespace {

void writeIds(JsonWriter& json, std::string_view key, const auto& ids)
{
    json.key(key).beginArray();
    for (const auto id : ids) {
        json.id(id);
    }
    json.end();
}

void writePlan(JsonWriter& json, const SignalSet& set)
{
    const SignalPlan& plan = set.plan;
    json.key("actuated")
        .flag(plan.actuated)
        .key("cycleS")
        .number(plan.cycleS())
        .key("offsetS")
        .number(plan.offsetS);
    json.key("amberS").number(plan.amberS).key("allRedS").number(plan.allRedS);
    json.key("stages").beginArray();
    for (const SignalStage& stage : plan.stages) {
        json.beginObject().key("greenS").number(stage.greenS).key("groups").beginArray();
        for (std::size_t group = 0; group < set.groups.size(); ++group) {
            if ((stage.green & groupBit(group)) != 0) {
                json.integer(group);
            }
        }
        json.end().end();
    }
    json.end();
}

} // namespace

void writeSignalSets(JsonWriter& json, const Bake& bake)
{
    const Graph& graph = *bake.graph;
    const std::vector<SignalHead> heads = signalHeads(graph, bake.settings.rules.driveOn);
    auto head = heads.begin();
    json.key("signalSets").beginArray();
    for (const SignalId id : graph.signalSets.ids()) {
        const SignalSet& set = graph.signalSets[id];
        writeIds(json.beginObject().key("id").id(id), "junctions", set.junctions);
        writePlan(json, set);
        json.key("groups").beginArray();
        for (const SignalGroup& group : set.groups) {
            json.beginObject().key("edge").id(group.approach).key("across").flag(group.across);
            writeIds(json, "turns", group.turns);
            json.key("meanDelayS").number(set.plan.meanDelayS(head->group));
            json.key("head").position(head->pos).key("facing").direction(head->facing).end();
            ++head;
        }
        json.end().end();
    }
    json.end();
}

void writeVehicleTypes(JsonWriter& json, const Bake& bake, bool lists)
{
    const Graph& graph = *bake.graph;
    json.key("vehicleTypes").beginArray();
    for (const VehicleFit& fit : bake.services ? *bake.services->fits : VehicleFits()) {
        json.beginObject().key("name").text(fit.type.name);
        for (const VehicleMeasure& measure : vehicleMeasures) {
            const double value =
                measure.member != nullptr ? fit.type.size.*measure.member : fit.type.topSpeedMph;
            value > 0 ? json.key(measure.key).number(value) : json.key(measure.key).null();
        }
        std::vector<TurnId> turns;
        for (const TurnId turn : fit.turns.ids()) {
            if (!fit.fits(turn)) {
                turns.push_back(turn);
            }
        }
        std::vector<PlaceId> stops;
        for (const PlaceId place : bake.level->places.ids()) {
            const std::optional<Stop>& stop = bake.stops->verdicts[place].stop;
            if (stop && !fit.fits(graph, *stop, bake.settings.cab)) {
                stops.push_back(place);
            }
        }
        json.key("turnsFitted").integer(graph.turns.size() - turns.size());
        json.key("stopsFitted").integer(bake.stops->served - stops.size());
        if (lists) {
            writeIds(json, "unfitTurns", turns);
            writeIds(json, "unfitStops", stops);
        }
        json.end();
    }
    json.end();
}

void writeBusRoutes(JsonWriter& json, const Bake& bake)
{
    json.key("busRoutes").beginArray();
    for (const BusLine& line : bake.services ? bake.services->lines : std::vector<BusLine>()) {
        json.beginObject()
            .key("name")
            .text(line.name)
            .key("vehicleType")
            .text((*bake.services->fits)[line.type].type.name);
        json.key("buses").integer(line.buses).key("runs").flag(line.fault.empty());
        json.key("lengthM").number(line.travel().lengthM()).key("seconds").number(line.travel().seconds());
        json.key("stops").beginArray();
        for (std::size_t i = 0; i < line.calls.size() && line.fault.empty(); ++i) {
            const Stop& stop = *line.calls[i].stop;
            json.beginObject().key("name").text(line.calls[i].name).key("pos").position(stop.pos);
            json.key("edge").id(stop.lanePoint.edge).key("alongM").number(stop.lanePoint.alongM);
            writeIds(json, "edgesToNext", line.legs[i]->edges);
            json.end();
        }
        json.end().end();
    }
    json.end();
}

} // namespace kerbside
