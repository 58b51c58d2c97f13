// `stops`: every address with its verdict.
#include "app/cli/invocation.h"
#include "app/cli/terminal.h"
#include "core/base/text.h"
#include "core/export/json_parts.h"

#include <fmt/core.h>

namespace kerbside::cli {
namespace {

void writeKerbs(JsonWriter& json, const Bake& bake, PlaceId place)
{
    json.key("kerbs").beginArray();
    for (const Kerb& kerb : nearbyKerbs(*bake.stops, place)) {
        json.beginObject().key("edge").id(kerb.stop.lanePoint.edge).key("pos").position(kerb.stop.pos);
        json.key("walkM").number(kerb.stop.walkM).key("rule").text(refusalCode(kerb.refusal));
        json.key("reason").text(describeKerb(*bake.stops, place, kerb)).end();
    }
    json.end();
}

std::string stopsJson(const Bake& bake, bool withKerbs)
{
    JsonWriter json(bake.level->frame);
    json.beginObject()
        .key("addresses")
        .integer(bake.addressCount())
        .key("served")
        .integer(bake.stops->served);
    json.key("stops").beginArray();
    for (const PlaceId place : bake.level->places.ids()) {
        writeVerdictMembers(json.beginObject(), bake, place);
        if (withKerbs) {
            writeKerbs(json, bake, place);
        }
        json.end();
    }
    return json.end().end().finish();
}

void printStops(const Bake& bake, bool withKerbs)
{
    for (const PlaceId id : bake.level->places.ids()) {
        const Place& place = bake.level->places[id];
        const std::optional<Stop>& stop = bake.stops->verdicts[id].stop;
        const std::string address = place.name.empty() || place.address.empty() ? "" : ", " + place.address;
        const std::string parked =
            stop ? fmt::format(" Parks at {}, nudged {:.2f} m.", showPosition(bake, stop->pos), stop->nudgeM)
                 : "";
        printLine(fmt::format("{}{} [{}]: {}{}", placeLabel(place), address, place.id,
                              describeVerdict(*bake.stops, id), parked));
        for (const Kerb& kerb : withKerbs ? nearbyKerbs(*bake.stops, id) : std::vector<Kerb>()) {
            printLine(fmt::format("    edge {}: {}", kerb.stop.lanePoint.edge.index(),
                                  describeKerb(*bake.stops, id, kerb)));
        }
    }
    printLine(fmt::format("{} of {} served", bake.stops->served,
                          counted(bake.addressCount(), "address", "addresses")));
}

Exit runStops(const Invocation& invocation)
{
    const std::shared_ptr<const Bake> bake = invocation.bakeInput();
    const bool withKerbs = invocation.value("kerbs").has_value();
    if (invocation.wantsJson()) {
        print(stopsJson(*bake, withKerbs));
    } else {
        printStops(*bake, withKerbs);
    }
    return Exit::Done;
}

} // namespace

Command stopsCommand()
{
    return {"stops",
            "Lists every address with its stop, or the rule that leaves it without one.",
            {{{"kerbs"}, "", "Also list each kerb within a walk of the door, and how it was judged."}},
            runStops};
}

} // namespace kerbside::cli
