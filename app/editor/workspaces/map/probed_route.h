// The way between two doors or spots on roads, or where and why it breaks.
#pragma once

#include "app/editor/base/path.h"
#include "app/editor/document/town.h"

namespace kerbside::editor {

/// Holds no index, so that it means the same in the next bake.
struct ProbeEnd {
    /// The id of a door, or empty for a spot on a road, which may be left or reached in either direction.
    std::string place;
    Vec3 pos;
};

struct ProbedRoute {
    struct End {
        std::string name;
        Vec3 pos;
    };

    std::vector<End> ends;
    /// Absent where the journey cannot be made.
    std::optional<Travel> travel;
    Price price;
    std::string refusal;
    /// Where the way ends.
    std::optional<Vec3> blocked;
    /// The whole way, or as far as a cab gets. Distances are from its start.
    std::vector<Waypoint> way;
    /// Empty where the satnav has no route.
    Path satnav;
};

/// The spot on the uppermost road under a point or, failing that, on the nearest within `reachM`.
std::optional<ProbeEnd> roadEndAt(const Town& town, Vec2 point, double reachM);

/// With one end, it only names that.
ProbedRoute probeRoute(const Town& town, const std::vector<ProbeEnd>& ends, const Progress& progress);

} // namespace kerbside::editor
