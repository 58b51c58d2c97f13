// Joins two sets of changes that were made to the same project.
#pragma once

#include "core/project/project.h"

#include <string>
#include <vector>

namespace kerbside {

/// Whose value is used where both sides changed one thing in different ways.
enum class ConflictWinner { Ours, Theirs };

/// Merges three ways: a change that only one side made is kept, and so is a removal.
class ProjectMerge {
public:
    explicit ProjectMerge(ConflictWinner winner) : m_winner(winner) {}

    /// Settings are matched by key, and edits, buildings, junctions and routes by id. Their new edits come
    /// before ours, so that ours win where both edit one object. `base` is the project that both started
    /// from. Where it is null, what only they have is added, and every other difference is a conflict.
    Project projects(const Project* base, const Project& ours, const Project& theirs);

    /// The same for one value, which `name` describes if it is in conflict.
    template <class Value>
    Value values(const Value* base, const Value& ours, const Value& theirs, const std::string& name)
    {
        if (ours == theirs || (base != nullptr && theirs == *base)) {
            return ours;
        }
        if (ours == (base != nullptr ? *base : Value())) {
            return theirs;
        }
        m_conflicts.push_back(name);
        return m_winner == ConflictWinner::Ours ? ours : theirs;
    }

    /// A few words for each conflict so far.
    const std::vector<std::string>& conflicts() const { return m_conflicts; }

private:
    SettingValues settings(const SettingValues* base, const SettingValues& ours, const SettingValues& theirs);

    ConflictWinner m_winner;
    std::vector<std::string> m_conflicts;
};

} // namespace kerbside
