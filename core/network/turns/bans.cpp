#include "core/network/turns/bans.h"

#include <fmt/core.h>

#include <algorithm>

namespace kerbside {
namespace {

/// The ways out of a joint along any piece of one road, whether or not traffic may take them.
Passes armsOnRoad(const Level& level, const Layout& layout, JointId joint, RoadId road)
{
    Passes arms;
    std::ranges::copy_if(layout.joints[joint].arms, std::back_inserter(arms), [&](Pass arm) {
        return level.roads[layout.strips[arm.strip].road].id == level.roads[road].id;
    });
    return arms;
}

/// The shortest legal way along one road from one joint to another.
std::optional<Passes> alongRoad(const Level& level, const Layout& layout, RoadId road, JointId from,
                                JointId to)
{
    std::vector<Passes> ways{{}};
    std::set<JointId> seen{from};
    for (std::size_t i = 0; i < ways.size(); ++i) {
        Passes way = std::move(ways[i]);
        const JointId reached = way.empty() ? from : layout.endOf(way.back());
        if (reached == to) {
            return way;
        }
        for (const Pass arm : armsOnRoad(level, layout, reached, road)) {
            if (layout.allows(arm) && seen.insert(layout.endOf(arm)).second) {
                ways.push_back(way);
                ways.back().push_back(arm);
            }
        }
    }
    return std::nullopt;
}

/// Every legal sequence of passes that a rule describes, or nothing where its roads do not meet as it says.
std::optional<std::vector<Passes>> sequencesOf(const TurnRule& rule, const Level& level, const Layout& layout)
{
    std::vector<JointId> joints;
    for (const NodeKey node : rule.nodes) {
        const auto joint =
            std::ranges::lower_bound(layout.jointOfNode, node, {}, &std::pair<NodeKey, JointId>::first);
        if (joint != layout.jointOfNode.end() && joint->first == node) {
            joints.push_back(joint->second);
        }
    }
    if (joints.empty() || joints.size() != rule.nodes.size() || joints.size() + 1 != rule.roads.size()) {
        return std::nullopt;
    }
    Passes via;
    for (std::size_t i = 1; i < joints.size(); ++i) {
        const std::optional<Passes> way = alongRoad(level, layout, rule.roads[i], joints[i - 1], joints[i]);
        if (!way) {
            return std::nullopt;
        }
        via.insert(via.end(), way->begin(), way->end());
    }
    const Passes entries = armsOnRoad(level, layout, joints.front(), rule.roads.front());
    const Passes exits = armsOnRoad(level, layout, joints.back(), rule.roads.back());
    if (entries.empty() || exits.empty()) {
        return std::nullopt;
    }
    // From a road to itself at one joint, a ban is on turning round and not on carrying on.
    const bool turnsRound =
        rule.kind == TurnRule::Kind::Ban && via.empty() && rule.roads.front() == rule.roads.back();
    std::vector<Passes> sequences;
    for (const Pass entry : entries) {
        for (const Pass exit : exits) {
            if (layout.allows(entry.reversed()) && layout.allows(exit) && (!turnsRound || entry == exit)) {
                sequences.push_back({entry.reversed()});
                sequences.back().insert(sequences.back().end(), via.begin(), via.end());
                sequences.back().push_back(exit);
            }
        }
    }
    return sequences;
}

/// Every way of starting along one of some compulsory sequences and then leaving them all.
std::vector<Passes> departuresFrom(const std::vector<Passes>& compulsory, const Layout& layout)
{
    std::set<Passes> allowed;
    for (const Passes& sequence : compulsory) {
        for (auto end = sequence.begin() + 1; end < sequence.end(); ++end) {
            allowed.emplace(sequence.begin(), end + 1);
        }
    }
    std::vector<Passes> departures;
    for (Passes way : allowed) {
        for (const Pass arm : layout.joints[layout.startOf(way.back())].arms) {
            way.back() = arm;
            if (!allowed.contains(way)) {
                departures.push_back(way);
            }
        }
    }
    return departures;
}

} // namespace

Bans::Bans(const Level& level, const Layout& layout, std::vector<Problem>& problems)
    : m_strips(layout.strips.size())
{
    for (const TurnRule& rule : level.turnRules) {
        const std::optional<std::vector<Passes>> sequences = sequencesOf(rule, level, layout);
        const bool compulsory = rule.kind == TurnRule::Kind::Only;
        if (!sequences || (compulsory && sequences->empty())) {
            problems.push_back({.code = "unused-turn-rule",
                                .severity = Severity::Note,
                                .message = fmt::format("Turn rule {} is not applied: its roads cannot be "
                                                       "driven in the order that it gives.",
                                                       rule.id)});
            continue;
        }
        for (const Passes& passes : compulsory ? departuresFrom(*sequences, layout) : *sequences) {
            ban(passes, layout);
        }
    }
}

void Bans::ban(const Passes& passes, const Layout& layout)
{
    m_banned.insert(passes);
    for (auto last = passes.begin(); last + 1 < passes.end(); ++last) {
        m_beginnings.emplace(passes.begin(), last + 1);
        m_strips[last->strip].isWatched.at(last->firstEnd()) = true;
    }
    Key key;
    for (const Pass pass : passes) {
        key = key.with(layout.keyOf(pass));
    }
    for (std::size_t place = 0; place < passes.size(); ++place) {
        m_strips[passes[place].strip].key += key.with(place);
    }
}

std::optional<Passes> Bans::after(Passes history, Pass next) const
{
    if (!watches(history.back())) {
        history.assign(1, next);
        return history;
    }
    history.push_back(next);
    for (auto first = history.begin(); first + 1 < history.end(); ++first) {
        if (m_banned.contains(Passes(first, history.end()))) {
            return std::nullopt;
        }
    }
    while (history.size() > 1 && !m_beginnings.contains(history)) {
        history.erase(history.begin());
    }
    return history;
}

} // namespace kerbside
