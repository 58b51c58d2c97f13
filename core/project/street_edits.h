// The designer's junction controls, signal plans and bus routes.
#pragma once

#include "core/project/edits.h"

namespace kerbside {

/// Where traffic comes into a junction, and the way that it runs there.
struct ApproachAnchor {
    Vec3 pos;
    Vec2 forward;

    bool operator==(const ApproachAnchor&) const = default;
};

/// A signal group, as `SignalGroup` has it.
struct GroupAnchor {
    ApproachAnchor approach;
    bool across = false;

    bool operator==(const GroupAnchor&) const = default;
};

struct StageEdit {
    double greenS = 0;
    /// Positions in the plan's list of groups.
    std::vector<int> green;

    bool operator==(const StageEdit&) const = default;
};

/// As `SignalPlan` has it.
struct PlanEdit {
    std::vector<GroupAnchor> groups;
    std::vector<StageEdit> stages;
    double amberS = 0;
    double allRedS = 0;
    double offsetS = 0;
    bool actuated = false;

    bool operator==(const PlanEdit&) const = default;
};

struct JunctionEdit {
    /// Unique among the project's junctions.
    std::string id;
    Vec3 pos;
    Control control = Control::Uncontrolled;
    /// For give way. Where it is empty, the bake chooses the main road.
    std::vector<ApproachAnchor> mainRoad;
    /// For signals. Where it is absent, the bake makes a plan.
    std::optional<PlanEdit> plan;

    bool operator==(const JunctionEdit&) const = default;
};

struct BusCallEdit {
    std::string name;
    KerbAnchor kerb;

    bool operator==(const BusCallEdit&) const = default;
};

struct BusRouteEdit {
    /// Unique among the project's routes.
    std::string id;
    std::string name;
    /// The name of a vehicle type.
    std::string type;
    int buses = 0;
    /// After the last, a bus goes back to the first.
    std::vector<BusCallEdit> calls;

    bool operator==(const BusRouteEdit&) const = default;
};

} // namespace kerbside
