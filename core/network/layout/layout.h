// The roads cut into strips at their joints: the bake's working form, before there are lanes.
#pragma once

#include "core/base/key.h"
#include "core/graph/graph.h"
#include "core/network/layout/corners.h"

#include <array>
#include <vector>

namespace kerbside {

using JointId = Id<struct JointTag>;

/// A strip driven in one direction.
struct Pass {
    StretchId strip;
    bool backward = false;

    Pass reversed() const { return {strip, !backward}; }
    /// The strip's end, 0 or 1, that it starts from, and the one that it reaches.
    std::size_t firstEnd() const { return backward ? 1 : 0; }
    std::size_t lastEnd() const { return backward ? 0 : 1; }
    auto operator<=>(const Pass&) const = default;
};

struct Joint {
    Vec3 pos;
    /// The way out along each strip that ends here, whether or not traffic may take it.
    std::vector<Pass> arms;
    bool turningCircle = false;
};

/// A piece of road between two joints. It becomes the Stretch with the same id.
struct Strip {
    RoadId road;
    std::array<JointId, 2> joints;
    bool oneWay = false;
    /// The distances along its road that it covers.
    std::array<double, 2> roadM{};
    /// A one-way strip runs with its traffic. A two-way one runs from west to east, however it was drawn.
    Centreline drawn;
    RoundedLine rounded;
    /// At each drawn point: from the centre to the kerb-side lane, left positive for traffic in either
    /// direction.
    std::vector<double> laneOffsetsM;
    /// At each drawn point of a banked road: how much its surface rises for each metre to the left.
    std::vector<double> cambers;
    /// It runs against its road's points.
    bool reversed = false;
    /// How many lanes run along it, and against it.
    std::array<std::size_t, 2> lanes{1, 1};
    /// The direction in which it leaves each end, over its first few metres, which a kink there does not
    /// upset.
    std::array<Vec2, 2> leaving{};
    /// Of its road and its place along that road, which with the settings decide all the rest.
    Key key;

    double lengthM() const { return rounded.curve.lengthM(); }
};

/// A spot on a strip's lane.
struct LaneSpot {
    Pose pose;
    double z = 0;
    double widthM = 0;
    double offsetM = 0;
    /// From the lane to the kerb on the driving side.
    double kerbM = 0;
};

struct Layout {
    Table<JointId, Joint> joints;
    Table<StretchId, Strip> strips;
    /// In rising order.
    std::vector<std::pair<NodeKey, JointId>> jointOfNode;

    bool allows(Pass pass) const { return !pass.backward || !strips[pass.strip].oneWay; }
    JointId startOf(Pass pass) const { return strips[pass.strip].joints.at(pass.firstEnd()); }
    JointId endOf(Pass pass) const { return strips[pass.strip].joints.at(pass.lastEnd()); }
    double lengthM(Pass pass) const { return strips[pass.strip].lengthM(); }

    std::size_t laneCount(Pass pass) const { return strips[pass.strip].lanes.at(pass.firstEnd()); }

    /// `alongM` is measured on the strip's centre, in the direction of the pass. `lane` counts from the kerb.
    LaneSpot laneAt(Pass pass, double alongM, std::size_t lane = 0) const;
    Vec2 leaving(Pass pass) const { return strips[pass.strip].leaving.at(pass.firstEnd()); }
    Key keyOf(Pass pass) const { return strips[pass.strip].key.with(pass.backward); }
    /// The change of direction from one pass to the next, left positive.
    double deflection(Pass from, Pass to) const
    {
        return angleBetween(-leaving(from.reversed()), leaving(to));
    }
};

} // namespace kerbside
