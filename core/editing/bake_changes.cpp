#include "core/editing/bake_changes.h"

#include "core/base/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <unordered_map>

namespace kerbside {
namespace {

struct StopChanges {
    std::size_t moved = 0;
    std::size_t gained = 0;
    std::size_t lost = 0;
};

StopChanges compareStops(const Bake& before, const Bake& after)
{
    // Less than this is a lane's waypoints having been spaced anew.
    constexpr double noticeableM = 0.05;
    const bool samePlaces =
        before.level == after.level ||
        std::ranges::equal(before.level->places, after.level->places, {}, &Place::id, &Place::id);
    std::unordered_map<std::string_view, PlaceId> earlier;
    for (const PlaceId id : samePlaces ? IdRange<PlaceId>(0) : before.level->places.ids()) {
        earlier[before.level->places[id].id] = id;
    }
    StopChanges changes;
    for (const PlaceId id : after.stops->verdicts.unsharedWith(before.stops->verdicts)) {
        const PlaceId old = samePlaces ? id : earlier[after.level->places[id].id];
        const std::optional<Stop>& now = after.stops->verdicts[id].stop;
        if (now && old && before.stops->verdicts[old].stop) {
            const Stop& was = *before.stops->verdicts[old].stop;
            changes.moved +=
                (was.pos - now->pos).length() > noticeableM || was.forward.dot(now->forward) < 0 ? 1 : 0;
        } else if (now) {
            ++changes.gained;
        }
    }
    changes.lost = before.stops->served + changes.gained - after.stops->served;
    return changes;
}

} // namespace

std::string describeChanges(const Bake& before, const Bake& after)
{
    std::vector<std::string> parts;
    const auto addCount = [&parts](std::size_t count, std::string_view thing, std::string_view how) {
        if (count > 0) {
            parts.push_back(fmt::format("{} {}", counted(count, thing), how));
        }
    };
    const auto addDifference = [&](std::size_t was, std::size_t now, std::string_view thing,
                                   std::string_view fewer) {
        addCount(now > was ? now - was : was - now, thing, now > was ? "added" : fewer);
    };
    const StopChanges stops = before.stops == after.stops ? StopChanges() : compareStops(before, after);
    addCount(stops.moved, "stop", "moved");
    addCount(stops.gained, "stop", "gained");
    addCount(stops.lost, "stop", "lost");
    addDifference(before.graph->edges.size(), after.graph->edges.size(), "edge", "removed");
    if (before.graph->edges.size() == after.graph->edges.size()) {
        addDifference(before.graph->turns.size(), after.graph->turns.size(), "turn", "removed");
    }
    if (const Money change = after.fares.mean - before.fares.mean; change != 0) {
        parts.push_back(
            fmt::format("mean fare {}{}", change > 0 ? "+" : "", after.settings.fare.show(change)));
    }
    addDifference(before.problemCount(Severity::Error), after.problemCount(Severity::Error), "error",
                  "cleared");
    return joined(parts, ", ");
}

} // namespace kerbside
