// `fares`: the tariff and what it makes of the town's journeys.
#include "app/cli/invocation.h"
#include "app/cli/terminal.h"
#include "core/base/input_error.h"
#include "core/base/text.h"
#include "core/export/json_parts.h"
#include "core/fares/solver.h"

#include <fmt/core.h>

#include <algorithm>

namespace kerbside::cli {
namespace {

std::string faresJson(const Bake& bake, const Tariff& tariff, const Journeys& journeys, const Spread& spread,
                      const std::optional<Solution>& solution)
{
    JsonWriter json(bake.level->frame);
    json.beginObject();
    writeTariff(json.key("tariff"), tariff);
    json.key("targetMean").integer(bake.settings.fare.targetMean);
    if (solution) {
        json.key("solve").beginObject().key("solved").flag(solution->solved);
        json.key("explanation").text(solution->explanation).end();
    }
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

/// As options that can be pasted into another command.
std::string changesFrom(const Tariff& before, const Tariff& after)
{
    std::vector<std::string> options;
    for (const TariffConstant& constant : tariffConstants) {
        if (after.*constant.member != before.*constant.member) {
            options.push_back(fmt::format("--set fare.{}={}", constant.name, after.*constant.member));
        }
    }
    return options.empty() ? "nothing needs to change" : joined(options, " ");
}

Exit runFares(const Invocation& invocation)
{
    const std::string pairs = invocation.value("pairs").value_or("landmarks");
    if (pairs != "landmarks" && pairs != "all") {
        throw InputError(fmt::format("--pairs cannot be \"{}\": expected landmarks or all", pairs));
    }
    const std::shared_ptr<const Bake> bake = invocation.bakeInput();
    const FareSettings& settings = bake->settings.fare;
    const bool solving = invocation.value("solve").has_value();
    if (solving && !settings.targetMean) {
        throw InputError("--solve needs a target: add --set fare.targetMean=1100, in minor units");
    }
    const Journeys journeys =
        pairs == "all" ? routeJourneys(*bake->level, *bake->graph, *bake->routing, *bake->stops, Pairs::All)
                       : *bake->journeys;
    const auto solution = solving ? std::optional(solveTariff(settings, journeys.all)) : std::nullopt;
    if (solution && !solution->solved) {
        printMessage("not solved. " + solution->explanation);
    }
    const Tariff tariff = solution && solution->tariff ? *solution->tariff : settings.tariff;
    const std::vector<Money> fares = priceJourneys(tariff, journeys.all);
    const Spread spread = spreadOf(fares, tariff.minimum);
    if (invocation.wantsJson()) {
        print(faresJson(*bake, tariff, journeys, spread, solution));
        return Exit::Done;
    }
    printLine(fmt::format("Tariff   {} base + {} booking + {} a km + {} a minute, minimum {}",
                          showMoney(*bake, tariff.base), showMoney(*bake, tariff.booking),
                          showMoney(*bake, tariff.perKm), showMoney(*bake, tariff.perMinute),
                          showMoney(*bake, tariff.minimum)));
    if (solution && solution->tariff) {
        printLine("Solved   " + changesFrom(settings.tariff, tariff));
    }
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
            {{{"pairs"}, "WHICH", "The journeys to price: landmarks (the default) or all addresses."},
             {{"solve"}, "", "First solve for fare.targetMean, within the ranges of the solve.* settings."}},
            runFares};
}

} // namespace kerbside::cli
