#include "core/editing/traffic_fixes.h"

#include "core/editing/bus_editing.h"

#include <algorithm>

namespace kerbside {
namespace {

Fix layOutFor(const std::string& type)
{
    const std::string label = "Lay the junctions out for the " + type;
    return {label, label, false, [type](Project& project) { project.settings["roads.designVehicle"] = type; },
            true};
}

Fix generatePlanFix(const std::string& id)
{
    return {"Go back to the generated plan", "Go back to the generated plans", false, [id](Project& project) {
                const auto found = std::ranges::find(project.junctions, id, &JunctionEdit::id);
                if (found != project.junctions.end()) {
                    found->plan.reset();
                }
            }};
}

Fix forgetControlFix(const std::string& id)
{
    return {"Forget the choice", "Forget the choices", false, [id](Project& project) {
                std::erase_if(project.junctions, [&id](const JunctionEdit& edit) { return edit.id == id; });
            }};
}

} // namespace

std::vector<Fix> trafficFixes(const Bake& bake, const Problem& problem)
{
    std::vector<Fix> fixes;
    const bool isAboutFit = problem.code == "bus-route" || problem.code == "vehicle-type";
    if (isAboutFit && !problem.cause.empty() && problem.cause != bake.settings.roads.designVehicle) {
        fixes.push_back(layOutFor(problem.cause));
    }
    if (problem.edit.empty()) {
        return fixes;
    }
    if (problem.code == "bus-route") {
        fixes.push_back({"Delete the route", "Delete the routes", true,
                         [id = problem.edit](Project& project) { deleteBusRoute(project, id); }});
    } else if (problem.code == "unsafe-signals") {
        fixes.push_back(generatePlanFix(problem.edit));
    } else if (problem.code == "unused-control") {
        fixes.push_back(forgetControlFix(problem.edit));
    }
    return fixes;
}

} // namespace kerbside
