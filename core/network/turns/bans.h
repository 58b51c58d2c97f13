// The level's turn rules, as sequences of passes that may not be driven.
#pragma once

#include "core/network/layout/layout.h"

#include <boost/container/small_vector.hpp>

#include <optional>
#include <set>
#include <vector>

namespace kerbside {

/// Nearly always the two of one turn, or a junction's few arms.
using Passes = boost::container::small_vector<Pass, 4>;

class Bans {
public:
    /// None at all.
    Bans() = default;
    /// Adds a note to `problems` for the rules that fit no roads.
    Bans(const Level& level, const Layout& layout, std::vector<Problem>& problems);

    /// A history is the end of the way driven so far, as far back as some ban could still depend on it, and
    /// always at least the last pass. Gives the history after `next`, or nothing where that is banned.
    std::optional<Passes> after(Passes history, Pass next) const;

    /// Whether any ban has this pass anywhere but last.
    bool watches(Pass pass) const
    {
        return m_strips.contains(pass.strip) && m_strips[pass.strip].isWatched.at(pass.firstEnd());
    }
    /// Of all the bans in which a strip has a part.
    Key keyOf(StretchId strip) const { return m_strips.contains(strip) ? m_strips[strip].key : Key(); }

private:
    struct OnStrip {
        /// Forwards and backwards.
        std::array<bool, 2> isWatched{};
        Key key;
    };

    void ban(const Passes& passes, const Layout& layout);

    std::set<Passes> m_banned;
    std::set<Passes> m_beginnings;
    Table<StretchId, OnStrip> m_strips;
};

} // namespace kerbside
