// What a designer does to a junction's control, its signal plan and its lanes. Each function changes a
// project, and takes ids from a bake of the same level. Those that can be given a bad value throw InputError
// and change nothing.
#pragma once

#include "core/bake.h"

namespace kerbside {

/// None where the junction has no signals.
SignalId signalSetAt(const Graph& graph, JunctionId junction);

/// Three roads or more must meet. The junctions of one set of signals change together.
void setJunctionControl(Project& project, const Bake& bake, JunctionId junction, Control control);

/// Adds an approach to the main road of the junction that it ends at, or takes it out. The others give way.
void setMainRoad(Project& project, const Bake& bake, EdgeId approach, bool isMain);

bool hasChosenControl(const Project& project, const Bake& bake, JunctionId junction);
/// Leaves the control to the level and the bake again.
void resetJunction(Project& project, const Bake& bake, JunctionId junction);

/// The designer's plan, whether or not the bake has refused it. Nothing where the plan is generated.
std::optional<SignalPlan> designedPlan(const Project& project, const Bake& bake, SignalId set);
/// With no plan, the bake generates one again. An unsafe plan is kept, so that it can be mended in steps.
void setSignalPlan(Project& project, const Bake& bake, SignalId set, const std::optional<SignalPlan>& plan);

/// The pairs of lanes that a turn joins. There are none where no turn is made between the two edges.
std::vector<LanePair> laneLinksOf(const Graph& graph, EdgeId from, EdgeId to);
/// With no pairs, the turn is banned.
void setLaneLinks(Project& project, const Bake& bake, EdgeId from, EdgeId to, std::vector<LanePair> pairs);

} // namespace kerbside
