#include "core/runtime/town/read_signals.h"

namespace kerbside::runtime {
namespace {

const char* const signalFault = "a set of signals";

void readGroup(const schema::SignalGroup& from, TownReader& reader, SignalId id, LaneNetwork& network)
{
    SignalSet& set = network.signalSets[id];
    SignalGroup group{.across = from.across()};
    reader.each(from.turns(), [&](std::uint32_t index) {
        const auto turnId = reader.index<TurnId>(index, network.turns.size(), signalFault);
        if (!turnId || !reader.require(!network.turns[turnId].signal, signalFault)) {
            return;
        }
        Turn& turn = network.turns[turnId];
        turn.signal = id;
        turn.signalGroup = static_cast<std::uint8_t>(set.groups.size());
        group.approach = turn.from;
        group.turns.push_back(turnId);
        if (std::ranges::find(set.junctions, turn.junction) == set.junctions.end()) {
            set.junctions.push_back(turn.junction);
        }
    });
    reader.require(!group.turns.empty() && set.groups.size() < mostSignalGroups, signalFault);
    set.groups.push_back(std::move(group));
}

} // namespace

void readSignals(const schema::Town& file, TownReader& reader, LaneNetwork& network)
{
    constexpr double longestS = 1e5;
    reader.each(file.signal_sets(), [&](const schema::SignalSet* from) {
        SignalPlan plan{.amberS = reader.within(from->amber_s(), 0, longestS, signalFault),
                        .allRedS = reader.within(from->all_red_s(), 0, longestS, signalFault),
                        .offsetS = reader.within(from->offset_s(), 0, longestS, signalFault),
                        .actuated = from->actuated()};
        reader.each(from->stages(), [&](const schema::SignalStage* stage) {
            plan.stages.push_back(
                {stage->green(), reader.within(stage->green_s(), 1, longestS, signalFault)});
        });
        reader.require(!plan.stages.empty(), signalFault);
        const SignalId id = network.signalSets.add({.plan = std::move(plan)});
        reader.each(from->groups(),
                    [&](const schema::SignalGroup* group) { readGroup(*group, reader, id, network); });
    });
}

} // namespace kerbside::runtime
