// Makes a safe plan for a set of signals, and checks the designer's own.
#pragma once

#include "core/network/control/signal_sets.h"
#include "core/project/settings.h"

namespace kerbside {

/// Sets the plan of a set that has its groups. A designer's plan that is unsafe is an `unsafe-signals` error,
/// and a generated plan runs in its place.
void planSignals(const Level& level, const Settings& settings, const ChosenControls& chosen, SignalId id,
                 Graph& graph);

/// The designer's plan, for the groups that the set has now.
SignalPlan planFromEdit(const Graph& graph, SignalId id, const PlanEdit& edit);
PlanEdit editFromPlan(const Graph& graph, SignalId id, const SignalPlan& plan);

/// A clause that says what is wrong with a plan. Empty for a safe one.
std::string whyUnsafe(const Level& level, const Graph& graph, const Settings& settings, SignalId id,
                      const SignalPlan& plan);

/// "High Street from the west" or "High Street from the west, turning right".
std::string describeGroup(const Level& level, const Graph& graph, const SignalGroup& group, Side driveOn);

} // namespace kerbside
