// `fares`: the tariff and what it makes of the town's journeys.
#include "app/cli/invocation.h"
#include "app/cli/terminal.h"
#include "core/base/input_error.h"
#include "core/export/json_parts.h"

#include <fmt/core.h>

#include <algorithm>

namespace kerbside::cli {
namespace {

std::string faresJson(const Bake& bake, const Journeys& journeys, const Spread& spread)
{
    const Tariff& tariff = bake.settings.fare.tariff;
    JsonWriter json(bake.level->frame);
    json.beginObject();
    writeTariff(json.key("tariff"), tariff);
    json.key("targetMean").integer(bake.settings.fare.targetMean);
    writeSpread(json.key("spread"), spread, journeys);
    // All address pairs run to a million, so the list is the bake's own whichever spread is asked for.
    json.key("journeys").beginArray();
    for (const Journey& journey : bake.journeys->all) {
        json.beginObject().key("from").text(bake.level->places[journey.from].id);
        json.key("to").text(bake.level->places[journey.to].id);
        json.key("lengthM").number(journey.travel.lengthM()).key("seconds").number(journey.travel.seconds());
        json.key("fare").integer(fareFor(tariff, journey.travel)).end();
    }
    return json.end().end().finish();
}

void printHistogram(const Bake& bake, const std::vector<Money>& fares, const Spread& spread)
{
    constexpr std::size_t bins = 16;
    constexpr std::size_t longestBar = 50;
    FareHistogram histogram = fareBins(spread.min, spread.max, bins);
    for (const Money fare : fares) {
        histogram.add(fare);
    }
    const std::size_t most = *std::ranges::max_element(histogram.counts);
    Money from = histogram.firstBin;
    for (const std::size_t count : histogram.counts) {
        printLine(fmt::format("{:>10} {:>7} {}", showMoney(bake, from), count,
                              std::string((count * longestBar + most - 1) / most, '#')));
        from += histogram.binWidth;
    }
}

Exit runFares(const Invocation& invocation)
{
    const std::string pairs = invocation.value("pairs").value_or("landmarks");
    if (pairs != "landmarks" && pairs != "all") {
        throw InputError(fmt::format("--pairs cannot be \"{}\": expected landmarks or all", pairs));
    }
    const std::shared_ptr<const Bake> bake = invocation.bakeInput();
    const Tariff& tariff = bake->settings.fare.tariff;
    const Journeys journeys =
        pairs == "all" ? routeJourneys(*bake->level, *bake->graph, *bake->routing, *bake->stops, Pairs::All)
                       : *bake->journeys;
    const std::vector<Money> fares = priceJourneys(tariff, journeys.all);
    const Spread spread = spreadOf(fares, tariff.minimum);
    if (invocation.wantsJson()) {
        print(faresJson(*bake, journeys, spread));
        return Exit::Done;
    }
    printLine(fmt::format("Tariff   {} base + {} booking + {} a km + {} a minute, minimum {}",
                          showMoney(*bake, tariff.base), showMoney(*bake, tariff.booking),
                          showMoney(*bake, tariff.perKm), showMoney(*bake, tariff.perMinute),
                          showMoney(*bake, tariff.minimum)));
    printLine("Fares    " + journeys.describe());
    if (!fares.empty()) {
        printLine("         " + showSpread(*bake, spread));
        printHistogram(*bake, fares, spread);
    }
    return Exit::Done;
}

} // namespace

Command faresCommand()
{
    return {"fares",
            "Prints the tariff and the spread of fares that it gives.",
            {{{"pairs"}, "WHICH", "The journeys to price: landmarks (the default) or all addresses."}},
            runFares};
}

} // namespace kerbside::cli
