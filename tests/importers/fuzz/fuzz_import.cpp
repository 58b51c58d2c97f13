// A libFuzzer target. Formats are told by content, so the seeds decide which reader it exercises.
#include "core/base/input_error.h"
#include "core/review/review.h"
#include "importers/import.h"
#include "importers/logs/game_log.h"

#include <cstdint>

namespace {

using namespace kerbside;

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

void readAsLevel(const std::string& text)
{
    importText(text, "input");
}

void readAsLog(const std::string& text)
{
    static const std::shared_ptr<const Bake> town = crossroads();
    const GameLog log = GameLog::fromText(text, "input", town);
    Review review(town, log.facts().names, log.facts().evidence);
    log.play([&review](std::span<const Sample> samples) { review.add(samples); });
    review.finish();
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    for (const auto read : {readAsLevel, readAsLog}) {
        try {
            read({reinterpret_cast<const char*>(data), size});
        } catch (const InputError&) {
            // A refusal is a right answer. Any other exception, like a crash, is a find.
            continue;
        }
    }
    return 0;
}
