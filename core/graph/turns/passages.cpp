#include "core/graph/turns/passages.h"

#include <algorithm>
#include <map>

namespace kerbside {
namespace {

/// Makes a way with a U-turn in it lose to any way without.
constexpr double uTurnPenaltyM = 1e6;

struct Way {
    Passage passage;
    Passes history;
    bool byRoundabout = false;
};

class PassageSearch {
public:
    PassageSearch(const Level& level, const Layout& layout, const Bans& bans,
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
        extend({.passage = {.passes = {arrival}}, .history = {arrival}}, 0, open);
        while (!open.empty()) {
            auto next = open.extract(open.begin());
            Way& way = next.mapped();
            const Pass last = way.passage.to();
            if (!m_inside[last.strip]) {
                exits.try_emplace(last, std::move(way));
            } else if (visited.insert(way.history).second) {
                // The bend of the strip itself counts towards the whole turn.
                way.passage.deflection +=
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
        const Pass last = way.passage.to();
        const Passes& arms = m_layout.joints[m_layout.endOf(last)].arms;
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
            Way longer{way.passage, std::move(*history), way.byRoundabout};
            longer.passage.passes.push_back(arm);
            longer.passage.deflection += deflection;
            longer.passage.uTurn = longer.passage.uTurn || hairpin;
            open.emplace(costM + (hairpin ? uTurnPenaltyM : 0), std::move(longer));
        }
    }

    const Level& m_level;
    const Layout& m_layout;
    const Bans& m_bans;
    const Table<StretchId, bool>& m_inside;
};

std::vector<Passage> legalPassages(const Level& level, const Layout& layout, const Bans& bans,
                                   const Table<StretchId, bool>& inside, const Passes& arms)
{
    const PassageSearch search(level, layout, bans, inside);
    std::vector<Passage> passages;
    for (const Pass arm : arms) {
        const Pass arrival = arm.reversed();
        if (!layout.allows(arrival)) {
            continue;
        }
        bool comesBack = false;
        for (auto& [exit, way] : search.waysFrom(arrival)) {
            // Going round a roundabout is no U-turn, and nor is a hairpin where a road has no other way on.
            const bool roundabout =
                way.byRoundabout || (search.isRoundabout(arrival) && search.isRoundabout(exit));
            const bool sharp = std::abs(way.passage.deflection) > uTurnAngle && arms.size() > 2;
            way.passage.uTurn = way.passage.uTurn || (sharp && !roundabout);
            if (exit != arm || (roundabout && !way.passage.uTurn)) {
                comesBack = comesBack || exit == arm;
                passages.push_back(std::move(way.passage));
            }
        }
        if (!comesBack && layout.allows(arm) && bans.after({arrival}, arm)) {
            passages.push_back({.passes = {arrival, arm}, .deflection = pi, .uTurn = true});
        }
    }
    return passages;
}

} // namespace

std::vector<Passage> findPassages(const Level& level, const Layout& layout, const Bans& bans,
                                  const Table<StretchId, bool>& inside, const Passes& arms)
{
    std::vector<Passage> passages = legalPassages(level, layout, bans, inside, arms);
    if (bans.empty()) {
        return passages;
    }
    for (Passage& passage : legalPassages(level, layout, Bans(), inside, arms)) {
        const auto sameArms = [&passage](const Passage& legal) {
            return legal.from() == passage.from() && legal.to() == passage.to();
        };
        if (std::ranges::none_of(passages, sameArms)) {
            passage.banned = true;
            passages.push_back(std::move(passage));
        }
    }
    return passages;
}

} // namespace kerbside
