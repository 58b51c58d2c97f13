#include "core/export/json_parts.h"

#include "core/stops/walks.h"

namespace kerbside {

void writeTariff(JsonWriter& json, const Tariff& tariff)
{
    json.beginObject();
    json.key("base").integer(tariff.base);
    json.key("booking").integer(tariff.booking);
    json.key("perKm").integer(tariff.perKm);
    json.key("perMinute").integer(tariff.perMinute);
    json.key("minimum").integer(tariff.minimum);
    json.end();
}

void writeFareRules(JsonWriter& json, const Bake& bake, const FareRules& rules)
{
    const TownClock& clock = bake.settings.fleet.clock;
    json.beginObject().key("roundTo").integer(rules.roundTo).key("decimals").integer(rules.money.decimals);
    json.key("surgeStepPercent").integer(rules.surgeStepPercent);
    json.key("surgeCapPercent").integer(rules.surgeCapPercent);
    json.key("clockStartMinute").integer(clock.minuteAt(0)).key("clockRate").number(clock.rate);
    json.key("classes").beginArray();
    for (const CabClass& own : rules.classes) {
        writeTariff(json.beginObject().key("name").text(own.name).key("tariff"), own.tariff);
        json.end();
    }
    json.end().key("bands").beginArray();
    for (const TimeBand& band : rules.bands) {
        json.beginObject().key("fromMinute").integer(band.fromMinute).key("toMinute").integer(band.toMinute);
        json.key("perMille").integer(band.perMille).end();
    }
    const Zoning& zoning = *rules.zoning;
    json.end().key("zones").beginArray();
    for (const ZoneId zone : zoning.zones.ids()) {
        json.beginObject().key("name").text(zoning.zones[zone].name);
        json.key("surcharge").integer(zoning.zones[zone].surcharge).key("stops").beginArray();
        for (const PlaceId place : zoning.places.ids()) {
            if (zoning.places[place] == zone) {
                json.id(place);
            }
        }
        json.end().end();
    }
    json.end().key("fixedFares").beginArray();
    for (const FixedFare& fixed : zoning.fixedFares) {
        json.beginObject().key("zones").beginArray().id(fixed.one).id(fixed.other).end();
        json.key("fare").integer(fixed.fare).end();
    }
    json.end().end();
}

void writeSpread(JsonWriter& json, const Spread& spread, const Journeys& journeys)
{
    json.beginObject();
    json.key("pairs").integer(spread.pairs);
    json.key("min").integer(spread.min);
    json.key("median").integer(spread.median);
    json.key("mean").integer(spread.mean);
    json.key("max").integer(spread.max);
    json.key("onFloor").integer(spread.onFloor);
    json.key("p10").integer(spread.typical.lowest);
    json.key("p90").integer(spread.typical.highest);
    json.key("over").text(journeys.ofLandmarks ? "landmarks" : "addresses");
    json.key("places").integer(journeys.places.size());
    json.key("available").integer(journeys.available);
    json.key("sampled").flag(journeys.sampled());
    json.end();
}

void writeRoadMembers(JsonWriter& json, const Road& road)
{
    json.key("road").text(road.name.empty() ? road.id : road.name);
    json.key("roadId").text(road.id);
}

void writeVerdictMembers(JsonWriter& json, const Bake& bake, PlaceId place)
{
    const Place& door = bake.level->places[place];
    const Verdict& verdict = bake.stops->verdicts[place];
    json.key("id").text(door.id);
    json.key("address").text(door.address);
    json.key("name").text(door.name);
    json.key("landmark").flag(door.landmark);
    json.key("door").position(door.pos);
    json.key("served").flag(verdict.stop.has_value());
    json.key("reason").text(describeVerdict(*bake.stops, place));
    json.key("pinned").flag(verdict.pinned).key("disabled").flag(verdict.disabled);
    if (verdict.refused || (!verdict.stop && !verdict.disabled)) {
        json.key("refusal").text(refusalCode(verdict.refused ? verdict.refused->refusal : Refusal::TooFar));
    } else {
        json.key("refusal").null();
    }
    if (!verdict.stop) {
        for (const char* key : {"pos", "forward", "kerb", "edge", "alongM", "road", "roadId", "nudgeM",
                                "walkM", "farKerb", "walk"}) {
            json.key(key).null();
        }
        return;
    }
    const Stop& stop = *verdict.stop;
    json.key("pos").position(stop.pos);
    json.key("forward").direction(stop.forward);
    json.key("kerb").position(stop.kerb);
    json.key("edge").id(stop.lanePoint.edge);
    json.key("alongM").number(stop.lanePoint.alongM);
    writeRoadMembers(json, bake.level->roads[bake.graph->edges[stop.lanePoint.edge].road]);
    // Signed, so that a reader that knows of only one kerb still steers to the right one.
    json.key("nudgeM").number(stop.signedNudgeM());
    json.key("walkM").number(stop.walkM);
    json.key("farKerb").flag(stop.farKerb);
    json.key("walk").beginArray();
    for (const Vec3 point : walkPath(door.pos, verdict.walkVia, stop.kerb)) {
        json.position(point);
    }
    json.end();
}

} // namespace kerbside
