#include "core/network/layout/layout.h"

#include <algorithm>

namespace kerbside {

LaneSpot Layout::laneAt(Pass pass, double alongM, std::size_t lane) const
{
    const Strip& strip = strips[pass.strip];
    const double forwardM = pass.backward ? strip.lengthM() - alongM : alongM;
    const double sense = pass.backward ? -1 : 1;

    const double drawnM = strip.rounded.drawnAlongM(forwardM);
    const std::size_t segment = strip.drawn.segmentAt(drawnM);
    const CentrePoint& a = strip.drawn.points[segment];
    const CentrePoint& b = strip.drawn.points[segment + 1];
    const double spanM = b.alongM - a.alongM;
    const double fraction = std::clamp((drawnM - a.alongM) / spanM, 0.0, 1.0);
    // The lanes are evenly spaced, from one kerb-side lane across to the other.
    const auto gaps = static_cast<double>(strip.lanes[0] + (strip.oneWay ? 0 : strip.lanes[1]) - 1);
    const double share = lane == 0 ? 1 : 1 - 2 * static_cast<double>(lane) / gaps;
    const double kerbSideM = mix(strip.laneOffsetsM[segment], strip.laneOffsetsM[segment + 1], fraction);
    const double offsetM = share * kerbSideM;
    const double widthM = mix(a.widthM, b.widthM, fraction);
    const double drift =
        share * sense * (strip.laneOffsetsM[segment + 1] - strip.laneOffsetsM[segment]) / spanM;

    const double camber =
        strip.cambers.empty() ? 0 : sense * mix(strip.cambers[segment], strip.cambers[segment + 1], fraction);

    const Pose centre = strip.rounded.curve.at(forwardM);
    const Vec2 forward = centre.forward * sense;
    return {.pose = {centre.pos + forward.left() * offsetM,
                     drift == 0 ? forward : (forward + forward.left() * drift).unit()},
            .z = mix(a.pos.z, b.pos.z, fraction) + camber * offsetM,
            .widthM = widthM,
            .offsetM = offsetM,
            .kerbM = widthM / 2 - share * std::abs(kerbSideM)};
}

} // namespace kerbside
