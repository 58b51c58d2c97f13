#include "core/network/control/signal_plans.h"

#include "core/anchors/junction_anchors.h"
#include "core/graph/road_rank.h"
#include "core/runtime/base/angles.h"
#include "core/runtime/motion/course.h"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <numeric>

namespace kerbside {
namespace {

constexpr double usualAllRedS = 2;
constexpr double leastAllRedS = 1;
constexpr double leastGeneratedGreenS = 7;

/// Long enough for a cab that is too near to stop, at the speed of the fastest approach, to reach the line.
double amberForS(const Graph& graph, const SignalSet& set, double brakingMps2)
{
    constexpr double shortestS = 3;
    constexpr double reactionS = 0.8;
    double fastestMps = 0;
    for (const SignalGroup& group : set.groups) {
        fastestMps = std::max<double>(fastestMps, graph.edges[group.approach].lane.waypoints.back().speedMps);
    }
    return std::max(shortestS, std::ceil(2 * (reactionS + fastestMps / (2 * brakingMps2))) / 2);
}

/// How much of the cycle an approach deserves, against the others.
double claimOf(const Level& level, const Graph& graph, EdgeId approach)
{
    return classRank(level.roads[graph.edges[approach].road]);
}

/// A stage needs longer where its turns are slow to clear, and where its traffic has no room to wait at the
/// line and so sets off from further back.
double leastGreenS(const Graph& graph, const SignalSet& set, SignalGroups green)
{
    constexpr double slowTurnShare = 2;
    constexpr double shortApproachM = 8;
    constexpr double fromFurtherBackS = 18;
    double seconds = leastGeneratedGreenS;
    for (std::size_t index = 0; index < set.groups.size(); ++index) {
        if (const SignalGroup& group = set.groups[index]; (green & groupBit(index)) != 0) {
            const bool isShort = graph.edges[group.approach].lane.lengthM() < shortApproachM;
            seconds = std::max(seconds, isShort ? fromFurtherBackS : 0);
            for (const TurnId turn : group.turns) {
                seconds = std::max(seconds, slowTurnShare * graph.turns[turn].lane.seconds());
            }
        }
    }
    return std::min(seconds, 4 * leastGeneratedGreenS);
}

/// The length of a group's longest turn, if the group turns across the traffic.
double crossingM(const Graph& graph, const SignalGroup& group)
{
    double metres = 0;
    for (const TurnId turn : group.turns) {
        metres = std::max(metres, group.across ? graph.turns[turn].lane.lengthM() : 0);
    }
    return metres;
}

/// The groups that, like this one, turn across the traffic, by so long a way that the two would take most of
/// a green to get past each other.
SignalGroups slowRivals(const Graph& graph, const std::vector<SignalGroup>& groups, std::size_t own)
{
    constexpr double longPairM = 55;
    const double ownM = crossingM(graph, groups[own]);
    SignalGroups slow = 0;
    for (std::size_t group = 0; group < groups.size(); ++group) {
        const double theirM = crossingM(graph, groups[group]);
        slow |= group != own && ownM > 0 && theirM > 0 && ownM + theirM > longPairM ? groupBit(group) : 0;
    }
    return slow;
}

/// Each approach joins the first stage in which nothing clashes with it, the busiest first.
std::vector<SignalGroups> stagesOf(const Level& level, const Graph& graph, SignalId id)
{
    const std::vector<SignalGroup>& groups = graph.signalSets[id].groups;
    std::vector<std::size_t> order(groups.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(
        order, {}, [&](std::size_t group) { return -claimOf(level, graph, groups[group].approach); });
    std::vector<SignalGroups> stages;
    SignalGroups placed = 0;
    for (const std::size_t first : order) {
        SignalGroups own = 0;
        SignalGroups clashing = 0;
        for (std::size_t group = 0; group < groups.size(); ++group) {
            if (groups[group].approach == groups[first].approach) {
                own |= groupBit(group);
                clashing |= graph.signalClashes[id][group] | slowRivals(graph, groups, group);
            }
        }
        if ((std::exchange(placed, placed | own) & own) != 0) {
            continue;
        }
        const auto stage =
            std::ranges::find_if(stages, [clashing](SignalGroups green) { return (green & clashing) == 0; });
        (stage == stages.end() ? stages.emplace_back() : *stage) |= own;
    }
    return stages;
}

SignalPlan generatedPlan(const Level& level, const Graph& graph, const Settings& settings, SignalId id)
{
    const SignalSet& set = graph.signalSets[id];
    SignalPlan plan{.amberS = amberForS(graph, set, plannedBrakingMps2(settings.cab)),
                    .allRedS = usualAllRedS,
                    .actuated = settings.signalPlans.actuated};
    double claims = 0;
    for (const SignalGroups green : stagesOf(level, graph, id)) {
        double claim = 0;
        for (std::size_t group = 0; group < set.groups.size(); ++group) {
            claim = std::max(claim, (green & groupBit(group)) != 0
                                        ? claimOf(level, graph, set.groups[group].approach)
                                        : 0);
        }
        plan.stages.push_back({green, claim});
        claims += claim;
    }
    const double greensS =
        settings.signalPlans.cycleS - static_cast<double>(plan.stages.size()) * (plan.amberS + plan.allRedS);
    for (SignalStage& stage : plan.stages) {
        stage.greenS =
            std::round(std::max(leastGreenS(graph, set, stage.green), greensS * stage.greenS / claims));
    }
    return plan;
}

} // namespace

std::string describeGroup(const Level& level, const Graph& graph, const SignalGroup& group, Side driveOn)
{
    constexpr std::array points{"west", "south-west", "south", "south-east",
                                "east", "north-east", "north", "north-west"};
    const Edge& edge = graph.edges[group.approach];
    const auto point =
        static_cast<std::size_t>(std::lround(wrapAngle(edge.lane.waypoints.back().heading) / (pi / 4)) + 8) %
        points.size();
    const std::string turning = driveOn == Side::Left ? ", turning right" : ", turning left";
    return fmt::format("{} from the {}{}", roadInWords(level.roads[edge.road]), points.at(point),
                       group.across ? turning : "");
}

SignalPlan planFromEdit(const Graph& graph, SignalId id, const PlanEdit& edit)
{
    const std::vector<SignalGroup>& groups = graph.signalSets[id].groups;
    std::vector<EdgeId> approaches;
    std::ranges::transform(groups, std::back_inserter(approaches), &SignalGroup::approach);
    SignalPlan plan{
        .amberS = edit.amberS, .allRedS = edit.allRedS, .offsetS = edit.offsetS, .actuated = edit.actuated};
    for (const StageEdit& stage : edit.stages) {
        SignalGroups green = 0;
        for (const int index : stage.green) {
            const GroupAnchor& anchor = edit.groups.at(static_cast<std::size_t>(index));
            const EdgeId approach = findApproach(graph, approaches, anchor.approach);
            for (std::size_t group = 0; group < groups.size(); ++group) {
                green |= groups[group].approach == approach && groups[group].across == anchor.across
                             ? groupBit(group)
                             : 0;
            }
        }
        plan.stages.push_back({green, stage.greenS});
    }
    return plan;
}

PlanEdit editFromPlan(const Graph& graph, SignalId id, const SignalPlan& plan)
{
    PlanEdit edit{
        .amberS = plan.amberS, .allRedS = plan.allRedS, .offsetS = plan.offsetS, .actuated = plan.actuated};
    for (const SignalGroup& group : graph.signalSets[id].groups) {
        edit.groups.push_back({anchorApproach(graph, group.approach), group.across});
    }
    for (const SignalStage& stage : plan.stages) {
        StageEdit& own = edit.stages.emplace_back(StageEdit{stage.greenS});
        for (std::size_t group = 0; group < edit.groups.size(); ++group) {
            if ((stage.green & groupBit(group)) != 0) {
                own.green.push_back(static_cast<int>(group));
            }
        }
    }
    return edit;
}

std::string whyUnsafe(const Level& level, const Graph& graph, const Settings& settings, SignalId id,
                      const SignalPlan& plan)
{
    const SignalSet& set = graph.signalSets[id];
    const auto wordsFor = [&](std::size_t group) {
        return describeGroup(level, graph, set.groups[group], settings.rules.driveOn);
    };
    for (std::size_t group = 0; group < set.groups.size(); ++group) {
        bool isEverGreen = false;
        for (std::size_t stage = 0; stage < plan.stages.size(); ++stage) {
            const SignalGroups green = plan.stages[stage].green;
            const bool isGreen = (green & groupBit(group)) != 0;
            isEverGreen = isEverGreen || isGreen;
            if (const SignalGroups clashing = green & graph.signalClashes[id][group];
                isGreen && clashing != 0) {
                return fmt::format("stage {} gives green to {} and to {}, whose paths meet", stage + 1,
                                   wordsFor(group),
                                   wordsFor(static_cast<std::size_t>(std::countr_zero(clashing))));
            }
        }
        if (!isEverGreen) {
            return fmt::format("no stage gives green to {}", wordsFor(group));
        }
    }
    if (const double leastS = amberForS(graph, set, settings.cab.brakingMps2); plan.amberS < leastS) {
        return fmt::format("amber lasts {:g} s, and traffic at this speed needs {:g} s", plan.amberS, leastS);
    }
    return plan.allRedS < leastAllRedS ? fmt::format("all-red must last at least {:g} s", leastAllRedS) : "";
}

void planSignals(const Level& level, const Settings& settings, const ChosenControls& chosen, SignalId id,
                 Graph& graph)
{
    SignalSet& set = graph.signalSets[id];
    set.plan = generatedPlan(level, graph, settings, id);
    for (const JunctionId junction : set.junctions) {
        const auto found = chosen.find(junction);
        if (found == chosen.end() || found->second == nullptr || !found->second->plan) {
            continue;
        }
        SignalPlan own = planFromEdit(graph, id, *found->second->plan);
        if (const std::string fault = whyUnsafe(level, graph, settings, id, own); fault.empty()) {
            set.plan = std::move(own);
        } else {
            graph.problems.push_back(
                {.code = "unsafe-signals",
                 .severity = Severity::Error,
                 .pos = graph.junctions[junction].pos,
                 .message = fmt::format(
                     "The signal plan here is refused, because {}. A generated plan runs in its place.",
                     fault),
                 .fix = "Mend the plan in its phase diagram, or go back to the generated plan.",
                 .edit = found->second->id});
        }
        return;
    }
}

} // namespace kerbside
