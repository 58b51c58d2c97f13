// The level's turn rules, as sequences of passes that may not be driven.
#pragma once

#include "core/network/layout/layout.h"

#include <optional>
#include <set>
#include <vector>

namespace kerbside {

using Passes = std::vector<Pass>;

class Bans {
public:
    /// None at all.
    Bans() = default;
    /// Adds a note to `problems` for the rules that fit no roads.
    Bans(const Level& level, const Layout& layout, std::vector<Problem>& problems);

    /// A history is the end of the way driven so far, as far back as some ban could still depend on it, and
    /// always at least the last pass. Gives the history after `next`, or nothing where that is banned.
    std::optional<Passes> after(Passes history, Pass next) const;

    bool empty() const { return m_banned.empty(); }
    /// Whether any ban has this pass anywhere but last.
    bool watches(Pass pass) const { return m_watched.contains(pass); }

private:
    void ban(const Passes& passes);

    std::set<Passes> m_banned;
    std::set<Passes> m_beginnings;
    std::set<Pass> m_watched;
};

} // namespace kerbside
