#include "core/network/layout/joint_edits.h"

#include "core/anchors/road_anchors.h"

#include <algorithm>

namespace kerbside {
namespace {

/// A loose end or a crossing may have been nudged this far since the edit was made.
constexpr double reachM = 6;

/// The nearest road end, or with `anywhere` the nearest spot on any road.
std::optional<RoadSpot> spotNear(const Level& level, const TracedRoads& roads, Vec3 point, bool anywhere)
{
    std::optional<RoadSpot> nearest;
    double leastM = reachM;
    for (const RoadId id : roads.ids()) {
        const std::vector<CentrePoint>& line = roads[id].line.points;
        if (!roads[id].usable() || (!anywhere && level.roads[id].closed) ||
            planDistance(line.front().pos, point) > line.back().alongM + reachM) {
            continue;
        }
        for (const CentrePoint& spot :
             {line.front(), line.back(), anywhere ? nearestOn(line, point.xy()) : line.back()}) {
            // An end comes first, and keeps its place against a spot that is barely nearer.
            if (const double apartM = (spot.pos - point).length(); apartM < leastM - 0.01) {
                leastM = apartM;
                nearest = RoadSpot{id, spot.alongM};
            }
        }
    }
    return nearest;
}

JointId forkNear(const Layout& layout, Vec3 point)
{
    JointId nearest;
    double leastM = reachM;
    for (const JointId id : layout.joints.ids()) {
        if (const double apartM = (layout.joints[id].pos - point).length();
            layout.joints[id].arms.size() > 2 && apartM < leastM) {
            leastM = apartM;
            nearest = id;
        }
    }
    return nearest;
}

/// Moves the two arms that best follow a direction to a joint of their own.
bool takeOut(Layout& layout, JointId from, Vec2 forward)
{
    constexpr double alongCosine = 0.8;
    const auto cosine = [&](Pass arm) { return layout.leaving(arm).dot(forward); };
    const auto [behind, ahead] = std::ranges::minmax(layout.joints[from].arms, {}, cosine);
    if (cosine(ahead) < alongCosine || cosine(behind) > -alongCosine) {
        return false;
    }
    const JointId own = layout.joints.add({layout.joints[from].pos, {behind, ahead}});
    for (const Pass arm : layout.joints[own].arms) {
        std::erase(layout.joints[from].arms, arm);
        layout.strips[arm.strip].joints.at(arm.firstEnd()) = own;
    }
    return true;
}

} // namespace

void addWelds(const Level& level, const TracedRoads& roads, const Edits& edits,
              std::vector<Meeting>& meetings, std::vector<Problem>& problems)
{
    for (const Edit& edit : edits) {
        if (const auto* weld = edit.as<Weld>()) {
            const std::optional<RoadSpot> end = spotNear(level, roads, weld->end, false);
            const std::optional<RoadSpot> target = spotNear(level, roads, weld->target, true);
            if (end && target &&
                (end->road != target->road || std::abs(end->alongM - target->alongM) > reachM)) {
                meetings.push_back({*end, *target});
            } else {
                problems.push_back(orphanedEdit(edit, "the two roads no longer miss each other there"));
            }
        }
    }
}

void separateJoints(const Edits& edits, Layout& layout, std::vector<Problem>& problems)
{
    for (const Edit& edit : edits) {
        if (const auto* separation = edit.as<Separation>()) {
            const JointId joint = forkNear(layout, separation->road.pos);
            if (!joint || !takeOut(layout, joint, separation->road.forward)) {
                problems.push_back(orphanedEdit(edit, "the roads no longer cross there"));
            }
        }
    }
}

} // namespace kerbside
