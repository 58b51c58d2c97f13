// Reads a game's log, and reviews it.
#include "core/review/review.h"
#include "importers/import.h"
#include "importers/logs/game_log.h"
#include "tests/fuzz/fuzz_target.h"

namespace kerbside::test {
namespace {

/// A map, so that logs in longitude and latitude are read too.
std::shared_ptr<const Bake> crossroads()
{
    Level level = importText(R"({"format": "kerbside-level", "version": 1, "roads": [
        {"points": [{"pos": [-200, 0, 0]}, {"pos": [200, 0, 0]}]},
        {"points": [{"pos": [0, -200, 0]}, {"pos": [0, 200, 0]}]}]})",
                             "crossroads");
    level.origin = GeoOrigin{-3, 51.5};
    return bake(std::make_shared<const Level>(std::move(level)));
}

} // namespace

void readFuzzed(const std::string& bytes)
{
    static const std::shared_ptr<const Bake> town = crossroads();
    const GameLog log = GameLog::fromText(bytes, "input", town);
    Review review(town, log.facts().names, log.facts().evidence);
    log.play([&review](std::span<const Sample> samples) { review.add(samples); });
    review.finish();
}

} // namespace kerbside::test
