// Finds the verdicts of the last bake that no change has come near, which saves searching for their walks
// again.
#pragma once

#include "core/graph/graph_changes.h"
#include "core/stops/kerb_search.h"

namespace kerbside {

class EarlierVerdicts {
public:
    /// The two must have the same settings and the same walk map, and must outlive this.
    EarlierVerdicts(const Stops& earlier, const KerbSearch& search);

    /// The earlier place whose verdict holds for this one, if any.
    PlaceId standingFor(PlaceId place) const;
    /// With the edges numbered as they are now.
    Verdict verdictOf(PlaceId earlierPlace) const;

private:
    const Stops& m_earlier;
    const KerbSearch& m_search;
    GraphChanges m_changes;
    BoxIndex m_changedAreas;
};

} // namespace kerbside
