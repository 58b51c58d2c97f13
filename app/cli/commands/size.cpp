// `size`: the fewest cabs that keep the mean wait under a target.
#include "app/cli/invocation.h"
#include "app/cli/terminal.h"
#include "core/format/json_writer.h"
#include "core/sizing/fleet_size.h"

#include <fmt/core.h>

#include <cmath>

namespace kerbside::cli {
namespace {

std::string sizeJson(const Bake& bake, const FleetSize& size)
{
    JsonWriter json(bake.level->frame);
    json.beginObject().key("cabs").integer(size.cabs).key("requestsPerHour").number(size.requestsPerHour);
    json.key("explanation").text(size.explanation).key("sweep").beginArray();
    for (const SizeResult& result : size.sweep) {
        json.beginObject().key("cabs").integer(result.cabs).key("meetsTarget").flag(result.meetsTarget);
        for (const auto& [key, measure] : {std::pair<std::string, SeedSpread>("waitS", result.meanWaitS),
                                           {"p90WaitS", result.p90WaitS},
                                           {"givenUpPercent", result.givenUpPercent},
                                           {"utilisationPercent", result.utilisationPercent},
                                           {"takingsPerCabHour", result.takingsPerCabHour}}) {
            json.key(key).number(measure.all);
            json.key(key + "Range").beginArray().number(measure.least).number(measure.most).end();
        }
        json.end();
    }
    return json.end().end().finish();
}

void printSize(const Bake& bake, const FleetSize& size)
{
    const auto seconds = [](const SeedSpread& wait) {
        return fmt::format("{:.0f} s ({:.0f} to {:.0f})", wait.all, wait.least, wait.most);
    };
    printLine(fmt::format("{:>6}  {:<24}{:<24}{:>8}{:>7}  {}", "Cabs", "Mean wait", "90th percentile",
                          "Given up", "Busy", "Takings a cab an hour"));
    for (const SizeResult& result : size.sweep) {
        printLine(fmt::format(
            "{}{:>5}  {:<24}{:<24}{:>7.1f}%{:>6.0f}%  {}", result.cabs == size.cabs ? '>' : ' ', result.cabs,
            seconds(result.meanWaitS), seconds(result.p90WaitS), result.givenUpPercent.all,
            result.utilisationPercent.all, showMoney(bake, std::llround(result.takingsPerCabHour.all))));
    }
    printLine();
    printLine(size.explanation);
}

Exit runSize(const Invocation& invocation)
{
    invocation.required("wait");
    const double targetS = invocation.number("wait", 0, 0.001, 86'400);
    const std::shared_ptr<const Bake> bake = invocation.bakeToDrive();
    const FleetSize size = sizeFleet(*bake, targetS);
    if (invocation.wantsJson()) {
        print(sizeJson(*bake, size));
    } else {
        printSize(*bake, size);
    }
    return Exit::Done;
}

} // namespace

Command sizeCommand()
{
    return {"size",
            "Finds the fewest cabs that keep the mean wait under a target, at fleet.requestsPerHour.",
            {{{"wait"}, "S", "The target, in seconds."}},
            runSize};
}

} // namespace kerbside::cli
