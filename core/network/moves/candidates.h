// Every turn that a junction has room for, and whether the rules and the designer let cabs make it.
#pragma once

#include "core/network/moves/moves.h"
#include "core/network/turns/junction_plan.h"
#include "core/project/edits.h"

namespace kerbside {

struct Candidate {
    enum class Use { Always, LastResort, Never };

    JunctionId junction;
    PlannedTurn* planned = nullptr;
    Link link;
    Use use = Use::Always;
    /// Why it is not always made.
    ClosedTurn::Why why = ClosedTurn::Why::UTurn;
    /// The designer's, or empty.
    std::vector<LanePair> lanes;
};

/// `graph` needs its edges and their lanes. Turn edits that find no turn are added to its problems.
Table<TurnId, Candidate> listCandidates(const Level& level, JunctionPlan& plan, UTurns rule,
                                        const Edits& edits, Graph& graph);

} // namespace kerbside
