#include "core/network/turns/junction_plan.h"

#include "core/base/disjoint_sets.h"
#include "core/base/parallel.h"
#include "core/network/turns/junction_notes.h"

#include <algorithm>
#include <ranges>

namespace kerbside {
namespace {

/// A junction whose turns do not fit is widened by this much at a time, this many times at most.
constexpr double growthM = 1.5;
constexpr int mostGrowths = 6;
/// How many times over a junction may swallow a short strip that stops it widening.
constexpr int mostMerges = 2;

/// Regroups the joints, and keeps the turns of each junction that this leaves as it was.
void groupJoints(const Layout& layout, JunctionPlan& plan)
{
    DisjointSets sets(layout.joints.size());
    for (const StretchId id : layout.strips.ids()) {
        if (plan.setbacks.inside[id]) {
            sets.join(layout.strips[id].joints[0].index(), layout.strips[id].joints[1].index());
        }
    }
    Table<JunctionId, PlannedJunction> junctions;
    junctions.reserve(layout.joints.size());
    Table<JointId, JunctionId> junctionOf(layout.joints.size());
    for (const JointId joint : layout.joints.ids()) {
        const JointId first(sets.find(joint.index()));
        junctionOf[joint] = first == joint ? junctions.add({}) : junctionOf[first];
        PlannedJunction& junction = junctions[junctionOf[joint]];
        junction.joints.push_back(joint);
        std::ranges::copy_if(layout.joints[joint].arms, std::back_inserter(junction.arms),
                             [&](Pass arm) { return !plan.setbacks.inside[arm.strip]; });
    }
    for (PlannedJunction& before : plan.junctions) {
        PlannedJunction& now = junctions[junctionOf[before.joints.front()]];
        if (now.arms == before.arms && now.joints == before.joints) {
            now.turns = std::move(before.turns);
        }
    }
    plan.junctions = std::move(junctions);
    plan.junctionOf = std::move(junctionOf);
}

/// The arms, as ways out, of the turns that do not fit.
std::set<Pass> crampedArms(const PlannedJunction& junction)
{
    std::set<Pass> arms;
    for (const PlannedTurn& turn : junction.turns) {
        if (turn.shape && !junction.fits(*turn.shape)) {
            arms.insert({turn.movement.from().reversed(), turn.movement.to()});
        }
    }
    return arms;
}

double totalOutsideM(const PlannedJunction& junction)
{
    double totalM = 0;
    for (const PlannedTurn& turn : junction.turns) {
        totalM += turn.shape && !junction.fits(*turn.shape) ? turn.shape->outsideM : 0;
    }
    return totalM;
}

struct Shaping {
    const Layout& layout;
    const CabSettings& cab;
};

void reshapeTurns(const Shaping& shaping, const Setbacks& setbacks, const Passes& arms,
                  PlannedJunction& junction)
{
    const auto isArm = [&arms](Pass pass) { return std::ranges::find(arms, pass) != arms.end(); };
    for (PlannedTurn& turn : junction.turns) {
        const Movement& movement = turn.movement;
        if (!movement.uTurn && !movement.banned &&
            (isArm(movement.from().reversed()) || isArm(movement.to()))) {
            turn.shape = shapeTurn(shaping.layout, movement, setbacks, shaping.cab);
        }
    }
}

/// Moves cramped arms' mouths back for as long as that helps. Writes only to this junction's ends of strips.
void widen(const Shaping& shaping, Setbacks& setbacks, PlannedJunction& junction)
{
    // The setbacks to go back to if the growth since the last improvement comes to nothing.
    std::vector<std::pair<Pass, double>> undo;
    double bestM = totalOutsideM(junction);
    for (int growth = 0; growth < mostGrowths && bestM > 0; ++growth) {
        Passes grown;
        for (const Pass arm : crampedArms(junction)) {
            double& setbackM = setbacks.atEndsM[arm.strip].at(arm.firstEnd());
            if (const double limitM = setbacks.limitsM[arm.strip].at(arm.firstEnd()); setbackM < limitM) {
                undo.emplace_back(arm, setbackM);
                setbackM = std::min(limitM, setbackM + growthM);
                grown.push_back(arm);
            }
        }
        reshapeTurns(shaping, setbacks, grown, junction);
        if (const double nowM = totalOutsideM(junction); nowM < bestM * 0.9) {
            bestM = nowM;
            undo.clear();
        }
    }
    Passes restored;
    for (const auto& [arm, setbackM] : std::views::reverse(undo)) {
        setbacks.atEndsM[arm.strip].at(arm.firstEnd()) = setbackM;
        restored.push_back(arm);
    }
    reshapeTurns(shaping, setbacks, restored, junction);
}

/// Takes into their junctions the strips that are too short to give a cramped turn its room.
bool swallowCrampedStrips(JunctionPlan& plan)
{
    bool any = false;
    for (const PlannedJunction& junction : plan.junctions) {
        for (const Pass arm : crampedArms(junction)) {
            if (plan.setbacks.limitsM[arm.strip].at(arm.firstEnd()) - plan.setbacks.startM(arm) < growthM) {
                plan.setbacks.inside[arm.strip] = true;
                any = true;
            }
        }
    }
    return any;
}

} // namespace

JunctionPlan planJunctions(const Level& level, const Layout& layout, const Bans& bans,
                           const Settings& settings, const Recall& recall, const Progress& progress)
{
    const Shaping shaping{layout, settings.cab};
    const Table<JointId, Key> jointKeys = keyJoints(layout, bans);
    JunctionPlan plan{.setbacks = estimateSetbacks(layout, bans, jointKeys, settings, recall, progress)};
    int merges = 0;
    do {
        groupJoints(layout, plan);
        Table<JunctionId, std::pair<Key, std::shared_ptr<const JunctionNotes>>> planned(
            plan.junctions.size());
        parallelFor<JunctionId>(plan.junctions.size(), progress, [&](JunctionId id) {
            PlannedJunction& junction = plan.junctions[id];
            if (!junction.turns.empty()) {
                return;
            }
            const Key key = keyToPlan(layout, jointKeys, plan.setbacks, junction);
            if (const auto* known = recall.earlier.junctions.find(key)) {
                planFromNotes(layout, **known, plan.setbacks, junction);
                planned[id] = {key, *known};
                return;
            }
            std::vector<Movement> movements =
                findMovements(level, layout, bans, plan.setbacks.inside, junction.arms);
            junction.turns.reserve(movements.size());
            for (Movement& movement : movements) {
                junction.turns.push_back({std::move(movement)});
            }
            reshapeTurns(shaping, plan.setbacks, junction.arms, junction);
            widen(shaping, plan.setbacks, junction);
            planned[id] = {key,
                           std::make_shared<const JunctionNotes>(notesOn(layout, plan.setbacks, junction))};
        });
        for (auto& [key, notes] : planned) {
            if (notes) {
                recall.own.junctions.add(key, std::move(notes));
            }
        }
    } while (merges++ < mostMerges && swallowCrampedStrips(plan));
    recall.own.junctions.close();
    return plan;
}

} // namespace kerbside
