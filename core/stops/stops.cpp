#include "core/stops/stops.h"

#include "core/base/parallel.h"
#include "core/stops/door_problems.h"
#include "core/stops/door_walks.h"
#include "core/stops/no_stopping.h"
#include "core/stops/walk_problems.h"

#include <algorithm>

namespace kerbside {

Stops placeStops(const std::shared_ptr<const Level>& level, const std::shared_ptr<const Graph>& graph,
                 const std::shared_ptr<const WalkMap>& walkMap, const Settings& settings, const Edits& edits,
                 const Progress& progress)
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
    std::shared_ptr<KerbSearch> search;
    std::vector<Problem> duplicates;
    sideBySide(
        [&] {
            search = std::make_shared<KerbSearch>(level, graph, walkMap, settings, stops.noStopping,
                                                  farNoStopping);
        },
        [&] { duplicates = findDuplicates(*level, progress); });
    Table<PlaceId, Verdict> verdicts(level->places.size());
    parallelFor<PlaceId>(verdicts.size(), progress, [&](PlaceId id) {
        verdicts[id] = search->verdictFor(id);
        search->noteCrossed(id, DoorWalks(*search, id).correct(verdicts[id]));
    });
    stops.search = search;
    stops.verdicts = PatchedTable(std::move(verdicts));
    reportUnserved(*level, *graph, stops);
    stops.problems.insert(stops.problems.end(), duplicates.begin(), duplicates.end());
    reportWalks(stops);
    return stops;
}

Stops placeStops(const std::shared_ptr<const Level>& level, const std::shared_ptr<const Graph>& graph,
                 const Settings& settings, const Edits& edits, const Progress& progress)
{
    return placeStops(level, graph, std::make_shared<const WalkMap>(*level), settings, edits, progress);
}

} // namespace kerbside
