#include "core/network/turns/junction_notes.h"

#include <algorithm>

namespace kerbside {
namespace {

using WaysOut = boost::container::small_vector<Pass, 8>;

/// The arms of each joint in turn, those that lie inside the junction too.
WaysOut waysOutOfJoints(const Layout& layout, const PlannedJunction& junction)
{
    WaysOut all;
    for (const JointId joint : junction.joints) {
        all.insert(all.end(), layout.joints[joint].arms.begin(), layout.joints[joint].arms.end());
    }
    return all;
}

} // namespace

Key keyToPlan(const Layout& layout, const Table<JointId, Key>& jointKeys, const Setbacks& setbacks,
              const PlannedJunction& junction)
{
    Key key;
    for (const JointId joint : junction.joints) {
        key = key.with(jointKeys[joint]);
    }
    const WaysOut ways = waysOutOfJoints(layout, junction);
    WaysOut inOrder = ways;
    std::ranges::sort(inOrder);
    for (const Pass way : ways) {
        // The order of the strips is that of the turns.
        key = key.with(std::ranges::lower_bound(inOrder, way) - inOrder.begin());
        if (!setbacks.inside[way.strip]) {
            key = key.with(setbacks.startM(way), setbacks.limitsM[way.strip].at(way.firstEnd()));
        }
    }
    return key;
}

JunctionNotes notesOn(const Layout& layout, const Setbacks& setbacks, const PlannedJunction& junction)
{
    const WaysOut ways = waysOutOfJoints(layout, junction);
    JunctionNotes notes;
    notes.turns.reserve(junction.turns.size());
    notes.passes.reserve(2 * junction.turns.size());
    for (const auto& [movement, shape] : junction.turns) {
        notes.turns.push_back({movement.deflection, shape ? shape->outsideM : -1,
                               static_cast<std::uint32_t>(movement.passes.size()), movement.uTurn,
                               movement.banned});
        for (std::size_t i = 0; i < movement.passes.size(); ++i) {
            const Pass way = i == 0 ? movement.from().reversed() : movement.passes[i];
            notes.passes.push_back(static_cast<std::uint32_t>(std::ranges::find(ways, way) - ways.begin()));
        }
    }
    notes.setbacksM.reserve(junction.arms.size());
    for (const Pass arm : junction.arms) {
        notes.setbacksM.push_back(setbacks.startM(arm));
    }
    return notes;
}

void planFromNotes(const Layout& layout, const JunctionNotes& notes, Setbacks& setbacks,
                   PlannedJunction& junction)
{
    const WaysOut ways = waysOutOfJoints(layout, junction);
    auto place = notes.passes.begin();
    junction.turns.reserve(notes.turns.size());
    for (const JunctionNotes::Turn& noted : notes.turns) {
        PlannedTurn& turn = junction.turns.emplace_back();
        turn.movement.deflection = noted.deflection;
        turn.movement.uTurn = noted.uTurn;
        turn.movement.banned = noted.banned;
        for (std::uint32_t i = 0; i < noted.passes; ++i, ++place) {
            turn.movement.passes.push_back(i == 0 ? ways[*place].reversed() : ways[*place]);
        }
        if (noted.outsideM >= 0) {
            turn.shape = {.outsideM = noted.outsideM};
        }
    }
    for (std::size_t i = 0; i < junction.arms.size(); ++i) {
        setbacks.atEndsM[junction.arms[i].strip].at(junction.arms[i].firstEnd()) = notes.setbacksM[i];
    }
}

} // namespace kerbside
