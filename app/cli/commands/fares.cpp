// `fares`: the tariff and what it makes of the town's journeys.
#include "app/cli/invocation.h"
#include "app/cli/terminal.h"
#include "core/base/input_error.h"
#include "core/base/text.h"
#include "core/export/json_parts.h"
#include "core/fares/fare_counts.h"
#include "core/fares/solver.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace kerbside::cli {
namespace {

constexpr std::array<std::pair<const char*, FareSplit>, 3> splits{
    {{"byBand", FareSplit::Band}, {"byZone", FareSplit::Zone}, {"byClass", FareSplit::Class}}};

std::string faresJson(const Bake& bake, const Pricing& pricing, const Journeys& journeys,
                      const Spread& spread, const std::optional<Solution>& solution)
{
    JsonWriter json(bake.level->frame);
    json.beginObject();
    writeTariff(json.key("tariff"), pricing.settings().tariff);
    writeFareRules(json.key("fareRules"), bake, pricing.rules());
    json.key("targetMean").integer(bake.settings.fare.targetMean);
    if (solution) {
        json.key("solve").beginObject().key("solved").flag(solution->solved);
        json.key("explanation").text(solution->explanation).end();
    }
    writeSpread(json.key("spread"), spread, journeys);
    for (const auto& [key, split] : splits) {
        const FareGroups groups = splitFares(pricing, journeys.all, split);
        json.key(key).beginArray();
        for (std::size_t i = 0; i < groups.names.size(); ++i) {
            json.beginObject()
                .key("name")
                .text(groups.names[i])
                .key("pairs")
                .number(groups.counts[i].journeys());
            json.key("mean").integer(groups.counts[i].spread().mean).end();
        }
        json.end();
    }
    // All address pairs run to a million, so the list is the bake's own whichever spread is asked for.
    json.key("journeys").beginArray();
    for (const Journey& journey : bake.journeys->all) {
        json.beginObject().key("from").text(bake.level->places[journey.from].id);
        json.key("to").text(bake.level->places[journey.to].id);
        json.key("lengthM").number(journey.travel.lengthM()).key("seconds").number(journey.travel.seconds());
        json.key("fare").integer(pricing.fare(journey)).end();
    }
    return json.end().end().finish();
}

void printSplits(const Bake& bake, const Pricing& pricing, const Journeys& journeys)
{
    for (const auto& [key, split] : splits) {
        const FareGroups groups = splitFares(pricing, journeys.all, split);
        std::vector<std::string> means;
        for (std::size_t i = 0; i < groups.names.size(); ++i) {
            if (groups.counts[i].journeys() > 0) {
                means.push_back(groups.names[i] + " " + showMoney(bake, groups.counts[i].spread().mean));
            }
        }
        if (groups.names.size() > 1) {
            printLine("         means: " + joined(means, ", "));
        }
    }
}

void printHistogram(const Bake& bake, const FareCounts& fares, const Spread& spread)
{
    constexpr std::size_t binCount = 16;
    constexpr double longestBar = 50;
    const FareHistogram bins = fareBins(spread.min, spread.max, binCount);
    const std::vector<double> counts = fares.inBins(bins);
    const double most = std::ranges::max(counts);
    Money from = bins.firstBin;
    for (const double count : counts) {
        printLine(
            fmt::format("{:>10} {:>7.0f} {}", showMoney(bake, from), count,
                        std::string(static_cast<std::size_t>(std::ceil(count * longestBar / most)), '#')));
        from += bins.binWidth;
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

Journeys journeysAskedFor(const Invocation& invocation, const Bake& bake)
{
    const std::optional<std::string> pairs = invocation.value("pairs");
    if (pairs && pairs != "landmarks" && pairs != "all") {
        throw InputError(fmt::format("--pairs cannot be \"{}\": expected landmarks or all", *pairs));
    }
    if (pairs == "all" && bake.settings.fare.pairs != Pairs::All) {
        return routeJourneys(*bake.level, *bake.graph, *bake.routing, *bake.stops, Pairs::All);
    }
    return pairs == "landmarks" ? *bake.journeys : *bake.judged;
}

Exit runFares(const Invocation& invocation)
{
    const std::shared_ptr<const Bake> bake = invocation.bakeInput();
    const FareSettings& settings = bake->settings.fare;
    const bool solving = invocation.value("solve").has_value();
    if (solving && !settings.targetMean) {
        throw InputError("--solve needs a target: add --set fare.targetMean=1100, in minor units");
    }
    Settings atTheTime = bake->settings;
    atTheTime.fleet.clock.startS = 60.0 * invocation.minuteOfDay(*bake);
    const Pricing present(atTheTime, bake->zoning);
    const Journeys journeys = journeysAskedFor(invocation, *bake);
    const auto solution = solving ? std::optional(solvePricing(present, journeys.all)) : std::nullopt;
    if (solution && !solution->solved) {
        printMessage("not solved. " + solution->explanation);
    }
    const Tariff tariff = solution && solution->tariff ? *solution->tariff : settings.tariff;
    const Pricing pricing = present.with(tariff);
    const FareCounts fares(pricing, journeys.all);
    const Spread spread = fares.spread();
    if (invocation.wantsJson()) {
        print(faresJson(*bake, pricing, journeys, spread, solution));
        return Exit::Done;
    }
    printLine(fmt::format("Tariff   {} base + {} booking + {} a km + {} a minute, minimum {}",
                          showMoney(*bake, tariff.base), showMoney(*bake, tariff.booking),
                          showMoney(*bake, tariff.perKm), showMoney(*bake, tariff.perMinute),
                          showMoney(*bake, tariff.minimum)));
    if (solution && solution->tariff) {
        // The guard must go on to judge the journeys that were solved for.
        const std::string pairs = invocation.value("pairs").value_or("");
        const bool otherPairs = !pairs.empty() && (pairs == "all") != (settings.pairs == Pairs::All);
        printLine("Solved   " + changesFrom(settings.tariff, tariff) +
                  (otherPairs ? " --set fare.pairs=" + pairs : ""));
    }
    printLine("Fares    " + journeys.describe());
    if (spread.pairs > 0) {
        printLine("         " + showSpread(*bake, spread));
        printSplits(*bake, pricing, journeys);
        printHistogram(*bake, fares, spread);
    }
    return Exit::Done;
}

} // namespace

Command faresCommand()
{
    return {"fares",
            "Prints the tariff and the spread of fares that it gives.",
            {{{"pairs"},
              "WHICH",
              "The journeys to price: landmarks, or all addresses. The default is fare.pairs."},
             {{"at"}, "HH:MM", "The time of day for the list of journeys. The default is clock.start."},
             {{"solve"}, "", "First solve for fare.targetMean, within the ranges of the solve.* settings."}},
            runFares};
}

} // namespace kerbside::cli
