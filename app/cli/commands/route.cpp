// `route`: one journey, or where and why it breaks.
#include "app/cli/invocation.h"
#include "app/cli/terminal.h"
#include "core/base/input_error.h"
#include "core/base/text.h"
#include "core/format/json_writer.h"
#include "core/level/names.h"
#include "core/trips/quote.h"

#include <fmt/core.h>

#include <algorithm>

namespace kerbside::cli {
namespace {

PlaceId findPlace(const Level& level, const std::string& option, const std::string& text)
{
    const std::vector<PlaceId> found = placesCalled(level, text);
    if (found.empty()) {
        const PlaceId alike = placeSpeltLike(level, text);
        const std::string hint = alike ? fmt::format("; the nearest is {} [{}]",
                                                     placeLabel(level.places[alike]), level.places[alike].id)
                                       : "";
        throw InputError(level.source, option,
                         fmt::format("no place has the id, name or address \"{}\"{}", text, hint));
    }
    if (found.size() > 1) {
        constexpr std::size_t mostListed = 8;
        std::vector<std::string> ids;
        ids.reserve(mostListed);
        for (std::size_t i = 0; i < std::min(found.size(), mostListed); ++i) {
            ids.push_back(level.places[found[i]].id);
        }
        throw InputError(level.source, option,
                         fmt::format("{} places are called \"{}\"; give an id, such as {}", found.size(),
                                     text, joined(ids, ", ")));
    }
    return found.front();
}

std::string routeJson(const Bake& bake, PlaceId from, PlaceId to, const Quote& quote)
{
    JsonWriter json(bake.level->frame);
    json.beginObject()
        .key("from")
        .text(bake.level->places[from].id)
        .key("to")
        .text(bake.level->places[to].id);
    json.key("found").flag(quote.route.has_value());
    if (!quote.route) {
        json.key("message").text(quote.refusal);
        json.key("blockedBy").text(quote.blockage ? quote.blockage->cause : "no-stop");
        if (quote.blockage) {
            json.key("reached").position(quote.blockage->reached).key("reachedEdge").id(quote.blockage->edge);
        }
        return json.end().finish();
    }
    json.key("lengthM").number(quote.route->travel.lengthM());
    json.key("seconds").number(quote.route->travel.seconds());
    json.key("fare").integer(quote.fare);
    json.key("edges").beginArray();
    for (const EdgeId edge : quote.route->edges) {
        json.id(edge);
    }
    json.end().key("path").beginArray();
    for (const Vec3 point : routePath(*bake.graph, *quote.route)) {
        json.position(point);
    }
    return json.end().end().finish();
}

void printRoute(const Bake& bake, PlaceId from, PlaceId to, const Quote& quote)
{
    const Level& level = *bake.level;
    std::vector<std::string> roads;
    for (const EdgeId edge : quote.route->edges) {
        roads.push_back(roadLabel(level.roads[bake.graph->edges[edge].road]));
    }
    roads.erase(std::ranges::unique(roads).begin(), roads.end());
    printLine(fmt::format("{} to {}: {:.0f} m, {:.0f} s, {}", placeLabel(level.places[from]),
                          placeLabel(level.places[to]), quote.route->travel.lengthM(),
                          quote.route->travel.seconds(), showMoney(bake, quote.fare)));
    printLine("By " + joined(roads, ", "));
}

Exit runRoute(const Invocation& invocation)
{
    const std::string fromText = invocation.required("from");
    const std::string toText = invocation.required("to");
    const std::shared_ptr<const Bake> bake = invocation.bakeInput();
    const PlaceId from = findPlace(*bake->level, "--from", fromText);
    const PlaceId to = findPlace(*bake->level, "--to", toText);
    Router router(*bake->graph, *bake->routing);
    const Quote quote = quoteJourney(*bake, router, from, to);
    if (invocation.wantsJson()) {
        print(routeJson(*bake, from, to, quote));
    } else if (quote.route) {
        printRoute(*bake, from, to, quote);
    }
    if (!quote.route) {
        const std::string where =
            quote.blockage ? " The way ends at " + showPosition(*bake, quote.blockage->reached) + "." : "";
        printMessage("no route: " + quote.refusal + where);
    }
    return quote.route ? Exit::Done : Exit::Failed;
}

} // namespace

Command routeCommand()
{
    return {"route",
            "Prints one journey and its fare, or exits with 1 and says what blocks it.",
            {{{"from"}, "PLACE", "Where it starts: an id, a name or an address."},
             {{"to"}, "PLACE", "Where it ends."}},
            runRoute};
}

} // namespace kerbside::cli
