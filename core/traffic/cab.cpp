#include "core/traffic/cab.h"

namespace kerbside {

void Cab::drive(std::span<const Move> moves)
{
    course.extend(moves);
    ++revision;
}

void Cab::follow(const Route& route, std::optional<double> nudgeM, const Settings& settings)
{
    drive(route.moves);
    goal = {route.to, nudgeM};
    goalEdgeAtM = course.legs().back().fromM;
    if (nudgeM) {
        stopAtM = goalEdgeAtM + route.to.alongM;
        pullIn.aimAt(*stopAtM, *nudgeM * sideSign(settings.rules.driveOn), route.to.alongM,
                     course.odometerM(), settings.cab);
    }
}

void Cab::giveUpGoal(const CabSettings& settings)
{
    if (isAtStop()) {
        course.forgetHistory();
    }
    if (stopAtM) {
        pullIn.leave(course.odometerM(), course.endM() - course.odometerM(), settings);
    }
    stopAtM.reset();
    goal.reset();
    ++revision;
}

} // namespace kerbside
