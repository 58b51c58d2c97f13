#include "core/runtime/careful/lights.h"

#include <algorithm>

namespace kerbside::runtime {
namespace {

/// A driver indicates this long before a move, or this far before it when slow.
constexpr double noticeS = 3;
constexpr double noticeM = 15;

Side sideOf(double leftwards)
{
    return leftwards > 0 ? Side::Left : Side::Right;
}

} // namespace

std::optional<Side> sideOfTurn(const Turn& turn, const LaneNetwork& network, Side driveOn)
{
    if (turn.kind == TurnKind::Loop || turn.kind == TurnKind::ThreePoint) {
        return sideOf(-sideSign(driveOn));
    }
    // Where the road only bends, there is no choice to tell anyone of.
    if (turn.kind == TurnKind::Ahead || network.junctions[turn.junction].arms <= 2) {
        return std::nullopt;
    }
    return turn.kind == TurnKind::Left ? Side::Left : Side::Right;
}

std::optional<Side> indicatorOf(const Cab& cab, const Town& town, std::optional<Side> wantedSide)
{
    const double nowM = cab.course.odometerM();
    const double soonM = nowM + std::max(noticeM, noticeS * cab.body.speedMps);
    if (cab.isAtStop() || cab.backingAtM) {
        return std::nullopt;
    }
    for (const Swerve& swerve : cab.swerves) {
        if (swerve.fromM() < soonM && nowM < swerve.toM()) {
            if (nowM < swerve.overFromM || nowM > swerve.overToM) {
                return sideOf(nowM < swerve.overFromM ? swerve.offsetM : -swerve.offsetM);
            }
        }
    }
    // It is at a kerb, on its way out from one, or changing lane.
    const double offsetM = cab.pullIn.at(nowM).metres;
    if (std::abs(cab.pullIn.at(nowM + 1).metres) < std::abs(offsetM)) {
        return sideOf(-offsetM);
    }
    if (wantedSide) {
        return wantedSide;
    }
    for (const Course::Leg& leg : cab.course.legsAhead()) {
        if (leg.fromM > soonM) {
            break;
        }
        if (const std::optional<Side> side =
                leg.turn ? sideOfTurn(town.network.turns[leg.turn], town.network, town.settings.driveOn)
                         : std::nullopt) {
            return side;
        }
    }
    if (cab.stopAtM && *cab.stopAtM < soonM + noticeM) {
        return sideOf(sideSign(town.settings.driveOn) * std::copysign(1.0, *cab.goal->nudgeM));
    }
    return std::nullopt;
}

} // namespace kerbside::runtime
