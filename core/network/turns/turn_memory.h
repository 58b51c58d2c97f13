// What a bake has found out about the room that turns need, kept so that the next bake need not work out
// again whatever an edit has left alone.
#pragma once

#include "core/base/key_index.h"
#include "core/graph/graph.h"

#include <cstdint>
#include <memory>
#include <vector>

namespace kerbside {

/// What one end of a strip must give up, and what it would give up on a long road.
struct EndClaim {
    double needM = 0;
    double wantM = 0;
};

/// A planned junction without its curves, and with no id in it.
struct JunctionNotes {
    struct Turn {
        double deflection = 0;
        /// Negative where the turn has no shape.
        double outsideM = 0;
        std::uint32_t passes = 0;
        bool uTurn = false;
        bool banned = false;
    };

    std::vector<Turn> turns;
    /// Those of each turn in order, as places in the list of the ways out of the junction's joints.
    std::vector<std::uint32_t> passes;
    /// For each arm.
    std::vector<double> setbacksM;
};

/// Each key covers all that its result was worked out from, other than the settings.
class TurnMemory {
public:
    /// By the end of a strip, together with its joint.
    Remembered<EndClaim> claims;
    Remembered<std::shared_ptr<const JunctionNotes>> junctions;
    /// Whether a way between two lanes can be steered inside its junction.
    Remembered<bool> fits;

    /// The graph's own centre lines and lanes, by what they were laid from.
    KeyIndex<StretchId> strips;
    KeyIndex<EdgeId> edges;
    KeyIndex<TurnId> turns;
};

/// A bake reads the memory of the graph before it while it fills its own.
struct Recall {
    /// Both are empty where there is no earlier graph.
    const Graph& earlierGraph;
    const TurnMemory& earlier;
    TurnMemory& own;
};

} // namespace kerbside
