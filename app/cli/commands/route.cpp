// `route`: one journey, or where and why it breaks.
#include "app/cli/invocation.h"
#include "app/cli/terminal.h"
#include "core/base/input_error.h"
#include "core/base/text.h"
#include "core/fares/pricing.h"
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
    json.key("lines").beginArray();
    for (const FareLine& line : fareLines(quote.price, *bake.zoning)) {
        json.beginObject().key("label").text(line.label).key("amount").integer(line.amount).end();
    }
    json.end().key("edges").beginArray();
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
    for (const FareLine& line : fareLines(quote.price, *bake.zoning)) {
        printLine(fmt::format("{:>12}  {}", showMoney(bake, line.amount), line.label));
    }
}

Occasion occasionOf(const Invocation& invocation, const Bake& bake)
{
    const std::vector<CabClass> classes = Pricing(bake.settings, bake.zoning).rules().classes;
    const std::string name = invocation.value("class").value_or(classes.front().name);
    const auto found = std::ranges::find(classes, asciiLower(name), &CabClass::name);
    if (found == classes.end()) {
        std::vector<std::string> names;
        std::ranges::transform(classes, std::back_inserter(names), &CabClass::name);
        throw InputError(fmt::format("--class cannot be \"{}\": expected {}", name, joined(names, " or ")));
    }
    return {invocation.minuteOfDay(bake), found->type,
            static_cast<std::int32_t>(
                invocation.wholeNumber("surge", 100, 100, std::uint64_t{100} * mostFareFactor))};
}

Exit runRoute(const Invocation& invocation)
{
    const std::string fromText = invocation.required("from");
    const std::string toText = invocation.required("to");
    const std::shared_ptr<const Bake> bake = invocation.bakeInput();
    const PlaceId from = findPlace(*bake->level, "--from", fromText);
    const PlaceId to = findPlace(*bake->level, "--to", toText);
    Router router(*bake->graph, *bake->routing);
    const Quote quote = quoteJourney(*bake, router, from, to, occasionOf(invocation, *bake));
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
             {{"to"}, "PLACE", "Where it ends."},
             {{"at"}, "HH:MM", "The time of day. The default is clock.start."},
             {{"class"}, "NAME", "The class of cab, from fare.classes. The default is cab."},
             {{"surge"}, "PERCENT", "The surge, from 100, which is none."}},
            runRoute};
}

} // namespace kerbside::cli
