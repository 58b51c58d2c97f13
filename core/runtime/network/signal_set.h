// The traffic signals of one junction, or of several that work as one, and their plan.
#pragma once

#include "core/runtime/base/control.h"

#include <vector>

namespace kerbside {

/// The turns from one approach that always show the same light.
struct SignalGroup {
    EdgeId approach;
    /// Its turns cross the oncoming traffic, and give way to that traffic when both have green.
    bool across = false;
    std::vector<TurnId> turns;
};

/// Bit `n` stands for group `n` of a set.
using SignalGroups = std::uint32_t;
constexpr std::size_t mostSignalGroups = 32;

constexpr SignalGroups groupBit(std::size_t group)
{
    return SignalGroups{1} << group;
}

struct SignalStage {
    SignalGroups green = 0;
    /// In a vehicle-actuated plan, the longest that the stage lasts while another has traffic waiting.
    double greenS = 0;

    bool operator==(const SignalStage&) const = default;
};

/// Each stage is followed by amber and then by all-red. A group that is in the next stage too stays green.
struct SignalPlan {
    std::vector<SignalStage> stages;
    double amberS = 0;
    double allRedS = 0;
    /// When the first stage turns green, in a fixed-time plan.
    double offsetS = 0;
    bool actuated = false;

    double cycleS() const;
    /// The length of each wait from the end of a group's green to the start of its next.
    std::vector<double> waitsS(std::size_t group) const;
    /// For a vehicle that arrives at a random moment and finds no queue.
    double meanDelayS(std::size_t group) const;

    bool operator==(const SignalPlan&) const = default;
};

struct SignalSet {
    std::vector<JunctionId> junctions;
    std::vector<SignalGroup> groups;
    SignalPlan plan;
};

} // namespace kerbside
