// Makes anchors on junctions and their approaches, and finds them again in a graph that may have changed
// since.
#pragma once

#include "core/graph/graph.h"
#include "core/project/street_edits.h"

namespace kerbside {

/// The nearest junction within `reachM` at which three roads or more meet. None where there is none.
JunctionId findFork(const Graph& graph, Vec3 pos, double reachM);
JunctionId findJunction(const Graph& graph, const JunctionEdit& edit);

ApproachAnchor anchorApproach(const Graph& graph, EdgeId edge);
/// The one of `edges` that ends nearest the anchor and runs its way. None where none does.
EdgeId findApproach(const Graph& graph, std::span<const EdgeId> edges, const ApproachAnchor& anchor);

} // namespace kerbside
