#include "core/stops/stops.h"

#include "core/base/parallel.h"
#include "core/stops/door_problems.h"
#include "core/stops/door_walks.h"
#include "core/stops/earlier_verdicts.h"
#include "core/stops/no_stopping.h"
#include "core/stops/walk_problems.h"

#include <algorithm>

namespace kerbside {

Stops placeStops(const std::shared_ptr<const Level>& level, const std::shared_ptr<const Graph>& graph,
                 const std::shared_ptr<const WalkMap>& walkMap, const Settings& settings, const Edits& edits,
                 const Stops* earlier, const Progress& progress)
{
    Stops stops;
    std::vector<KerbRun> farNoStopping;
    for (const Edit& edit : edits) {
        const auto* painted = edit.as<NoStopping>();
        if (painted == nullptr) {
            continue;
        }
        for (const KerbSide side : bothKerbSides) {
            const auto runs = findNoStopping(*level, *graph, *painted, side, settings);
            if (!runs) {
                stops.problems.push_back(orphanedEdit(edit, "its road is no longer there"));
                break;
            }
            std::ranges::copy(*runs,
                              std::back_inserter(side == KerbSide::Near ? stops.noStopping : farNoStopping));
        }
    }
    const auto search =
        std::make_shared<KerbSearch>(level, graph, walkMap, settings, stops.noStopping, farNoStopping,
                                     earlier != nullptr ? earlier->search.get() : nullptr, progress);
    std::optional<EarlierVerdicts> kept;
    if (earlier != nullptr && &earlier->search->walkMap() == walkMap.get()) {
        kept.emplace(*earlier, *search);
    }
    Table<PlaceId, Verdict> verdicts(level->places.size());
    parallelFor<PlaceId>(verdicts.size(), progress, [&](PlaceId id) {
        if (const PlaceId same = kept ? kept->standingFor(id) : PlaceId()) {
            verdicts[id] = kept->verdictOf(same);
            search->note(id, earlier->search->notesOn(same));
            return;
        }
        DoorWalks walks(*search, id);
        verdicts[id] = walks.verdict();
        search->note(id, walks.notes());
    });
    stops.search = search;
    stops.verdicts = PatchedTable(std::move(verdicts));
    reportUnserved(*level, *graph, stops);
    std::ranges::copy(search->addresses().duplicates, std::back_inserter(stops.problems));
    reportWalks(stops);
    return stops;
}

Stops placeStops(const std::shared_ptr<const Level>& level, const std::shared_ptr<const Graph>& graph,
                 const Settings& settings, const Edits& edits, const Progress& progress)
{
    return placeStops(level, graph, std::make_shared<const WalkMap>(*level), settings, edits, nullptr,
                      progress);
}

} // namespace kerbside
