#include "core/network/turns/movements.h"

#include "core/network/layout/limits.h"

#include <algorithm>
#include <map>

namespace kerbside {
namespace {

/// Makes a way with a U-turn in it lose to any way without.
constexpr double uTurnPenaltyM = 1e6;

// NOLINTNEXTLINE(bugprone-exception-escape): a small_vector that is moved always fits, so never allocates.
struct Way {
    Movement movement;
    Passes history;
    bool byRoundabout = false;
};

class MovementSearch {
public:
    MovementSearch(const Level& level, const Layout& layout, const Bans& bans,
                   const Table<StretchId, bool>& inside)
        : m_level(level), m_layout(layout), m_bans(bans), m_inside(inside)
    {
    }

    /// By the arm that each leaves on.
    std::map<Pass, Way> waysFrom(Pass arrival) const
    {
        std::map<Pass, Way> exits;
        std::set<Passes> visited;
        std::multimap<double, Way> open;
        extend({.movement = {.passes = {arrival}}, .history = {arrival}}, 0, open);
        while (!open.empty()) {
            auto next = open.extract(open.begin());
            Way& way = next.mapped();
            const Pass last = way.movement.to();
            if (!m_inside[last.strip]) {
                exits.try_emplace(last, std::move(way));
            } else if (visited.insert(way.history).second) {
                // The bend of the strip itself counts towards the whole turn.
                way.movement.deflection +=
                    angleBetween(m_layout.leaving(last), -m_layout.leaving(last.reversed()));
                way.byRoundabout = way.byRoundabout || isRoundabout(last);
                extend(way, next.key() + m_layout.lengthM(last), open);
            }
        }
        return exits;
    }

    bool isRoundabout(Pass pass) const { return m_level.roads[m_layout.strips[pass.strip].road].roundabout; }

private:
    void extend(const Way& way, double costM, std::multimap<double, Way>& open) const
    {
        const Pass last = way.movement.to();
        const std::vector<Pass>& arms = m_layout.joints[m_layout.endOf(last)].arms;
        for (const Pass arm : arms) {
            if (arm == last.reversed() || !m_layout.allows(arm)) {
                continue;
            }
            std::optional<Passes> history = m_bans.after(way.history, arm);
            if (!history) {
                continue;
            }
            const double deflection = m_layout.deflection(last, arm);
            const bool hairpin = std::abs(deflection) > uTurnAngle && arms.size() > 2;
            Way longer{way.movement, std::move(*history), way.byRoundabout};
            longer.movement.passes.push_back(arm);
            longer.movement.deflection += deflection;
            longer.movement.uTurn = longer.movement.uTurn || hairpin;
            open.emplace(costM + (hairpin ? uTurnPenaltyM : 0), std::move(longer));
        }
    }

    const Level& m_level;
    const Layout& m_layout;
    const Bans& m_bans;
    const Table<StretchId, bool>& m_inside;
};

std::vector<Movement> legalMovements(const Level& level, const Layout& layout, const Bans& bans,
                                     const Table<StretchId, bool>& inside, const Passes& arms)
{
    const MovementSearch search(level, layout, bans, inside);
    std::vector<Movement> movements;
    for (const Pass arm : arms) {
        const Pass arrival = arm.reversed();
        if (!layout.allows(arrival)) {
            continue;
        }
        bool comesBack = false;
        const bool crowded = arms.size() > limits::junctionArms;
        for (auto& [exit, way] : crowded ? std::map<Pass, Way>() : search.waysFrom(arrival)) {
            // Going round a roundabout is no U-turn, and nor is a hairpin where a road has no other way on.
            const bool roundabout =
                way.byRoundabout || (search.isRoundabout(arrival) && search.isRoundabout(exit));
            const bool sharp = std::abs(way.movement.deflection) > uTurnAngle && arms.size() > 2;
            way.movement.uTurn = way.movement.uTurn || (sharp && !roundabout);
            if (exit != arm || (roundabout && !way.movement.uTurn)) {
                comesBack = comesBack || exit == arm;
                movements.push_back(std::move(way.movement));
            }
        }
        if (!comesBack && layout.allows(arm) && bans.after({arrival}, arm)) {
            movements.push_back({.passes = {arrival, arm}, .deflection = pi, .uTurn = true});
        }
    }
    return movements;
}

} // namespace

std::vector<Movement> findMovements(const Level& level, const Layout& layout, const Bans& bans,
                                    const Table<StretchId, bool>& inside, const Passes& arms)
{
    std::vector<Movement> movements = legalMovements(level, layout, bans, inside, arms);
    const auto isWatched = [&](Pass arm) { return bans.watches(arm.reversed()); };
    const auto leadsInside = [&](Pass arm) {
        return std::ranges::any_of(layout.joints[layout.startOf(arm)].arms,
                                   [&](Pass other) -> bool { return inside[other.strip]; });
    };
    if (std::ranges::none_of(arms, isWatched) && std::ranges::none_of(arms, leadsInside)) {
        return movements;
    }
    for (Movement& movement : legalMovements(level, layout, Bans(), inside, arms)) {
        const auto sameArms = [&movement](const Movement& legal) {
            return legal.from() == movement.from() && legal.to() == movement.to();
        };
        if (std::ranges::none_of(movements, sameArms)) {
            movement.banned = true;
            movements.push_back(std::move(movement));
        }
    }
    return movements;
}

} // namespace kerbside
