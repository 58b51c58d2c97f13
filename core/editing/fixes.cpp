#include "core/editing/fixes.h"

#include "core/base/units.h"
#include "core/editing/door_fixes.h"
#include "core/editing/junction_editing.h"
#include "core/editing/road_editing.h"
#include "core/editing/road_fixes.h"
#include "core/editing/stop_editing.h"
#include "core/editing/traffic_fixes.h"
#include "core/edits/ignoring.h"
#include "core/project/edit_checks.h"
#include "core/project/edit_list.h"
#include "core/roads/road_rules.h"

#include <fmt/core.h>

#include <algorithm>

namespace kerbside {
namespace {

Fix widenFix(const Bake& bake, RoadId road)
{
    const double widthM = std::min(60.0, std::round(roadWidthM(bake.level->roads[road], bake.settings) + 2));
    return {
        fmt::format("Widen to {:g} m", widthM), "Widen each by 2 m", false,
        [&bake, road, widthM](Project& project) { changeRoad(project, bake, {road}, {.widthM = widthM}); }};
}

Fix swerveFix(const Bake& bake, double excessM)
{
    constexpr double stepsPerMetre = 20;
    const double fitsM =
        std::max(0.0, std::floor((bake.settings.probe.swerveM - excessM) * stepsPerMetre) / stepsPerMetre);
    const auto limit = [fitsM](Project& project) {
        std::string& value = project.settings["probe.swerveM"];
        value = fmt::format("{:g}", std::min(fitsM, parseNumber(value).value_or(fitsM)));
    };
    return {fmt::format("Let cabs steer only {:g} m sideways", fitsM), "Let cabs steer less far sideways",
            false, limit};
}

/// To a round amount that at most a quarter of the journeys would cost.
Fix minimumFareFix(const Bake& bake)
{
    constexpr Money round = 10;
    Tariff tariff = bake.settings.fare.tariff;
    tariff.minimum = 0;
    std::vector<Money> fares = priceJourneys(tariff, bake.judged->all);
    std::ranges::sort(fares);
    const Money minimum = std::max<Money>(0, (fares.at(fares.size() / 4) - 1) / round * round);
    const std::string label = "Lower the minimum fare to " + bake.settings.fare.show(minimum);
    return {label, label, false,
            [minimum](Project& project) { project.settings["fare.minimum"] = std::to_string(minimum); },
            true};
}

/// The end stays where it is, and lets go of the road that it was drawn onto.
Fix deadEndFix(const Bake& bake, const Problem& problem)
{
    return {"Leave it as a dead end", "Leave them as dead ends", false, [&bake, problem](Project& project) {
                const auto* baked = findEdit<DrawnRoad>(bake.edits, problem.edit);
                if (auto* drawn = findEdit<DrawnRoad>(project.edits, problem.edit);
                    drawn != nullptr && baked != nullptr) {
                    (baked->points.front() == problem.pos ? drawn->start : drawn->end).reset();
                }
            }};
}

std::vector<Fix> fixesOfCode(const Bake& bake, const Problem& problem)
{
    const std::string& code = problem.code;
    if (code == "near-miss") {
        return {{"Weld the gap", "Weld the gaps", false,
                 [problem](Project& project) { weld(project, problem); }}};
    }
    if (code == "trap" || code == "island") {
        return cutOffFixes(bake, problem);
    }
    if (code == "wrong-way-roundabout") {
        return {roundaboutFix(bake, problem)};
    }
    if (code == "tight-turn") {
        return {widenFix(bake, problem.road)};
    }
    if (code == "swerve-drop") {
        return {swerveFix(bake, problem.excessM.value_or(0))};
    }
    if (code == "fare-floor") {
        return {minimumFareFix(bake)};
    }
    if (code == "loose-link") {
        return {deadEndFix(bake, problem)};
    }
    if (code == "unserved") {
        return unservedFixes(bake, problem.place);
    }
    if (code == "long-walk") {
        return farKerbFixes(bake, problem.place);
    }
    if (code == "far-kerb") {
        return {eitherSideEverywhere()};
    }
    if (code == "duplicate-address") {
        return duplicateFixes(bake, problem.place);
    }
    if (code == "overridden-stop" || code == "illegal-pin") {
        return {{"Unpin the stop", "Unpin the stops", false,
                 [&bake, door = problem.place](Project& project) { releaseStop(project, bake, door); }}};
    }
    if (code == "orphaned-edit") {
        return {{"Delete the edit", "Delete the edits", false, [id = problem.edit](Project& project) {
                     std::erase_if(project.edits, [&id](const Edit& edit) { return edit.id == id; });
                 }}};
    }
    return trafficFixes(bake, problem);
}

void putDrasticLast(std::vector<Fix>& fixes)
{
    std::ranges::stable_partition(fixes, [](const Fix& fix) { return !fix.drastic; });
}

/// One fix that makes all of these, which share a `labelForMany`.
Fix together(std::vector<Fix> fixes, std::size_t problems)
{
    Fix all = fixes.front();
    all.drastic = std::ranges::any_of(fixes, &Fix::drastic);
    if (!all.forWholeTown) {
        all.label = all.labelForMany +
                    (fixes.size() < problems ? fmt::format(" ({} of {})", fixes.size(), problems) : "");
        all.make = [fixes = std::move(fixes)](Project& project) {
            for (const Fix& fix : fixes) {
                fix.make(project);
            }
        };
    }
    return all;
}

} // namespace

std::vector<Fix> fixesFor(const Bake& bake, const Problem& problem)
{
    std::vector<Fix> fixes = causeFixes(bake, problem);
    std::ranges::move(fixesOfCode(bake, problem), std::back_inserter(fixes));
    putDrasticLast(fixes);
    return fixes;
}

std::vector<Fix> fixesFor(const Bake& bake, std::span<const Problem* const> problems)
{
    if (problems.size() == 1) {
        return fixesFor(bake, *problems.front());
    }
    std::vector<std::vector<Fix>> kinds;
    for (const Problem* problem : problems) {
        for (Fix& fix : fixesFor(bake, *problem)) {
            const auto kind = std::ranges::find(kinds, fix.labelForMany, [](const std::vector<Fix>& each) {
                return each.front().labelForMany;
            });
            (kind != kinds.end() ? *kind : kinds.emplace_back()).push_back(std::move(fix));
        }
    }
    std::vector<Fix> fixes;
    fixes.reserve(kinds.size());
    for (std::vector<Fix>& kind : kinds) {
        fixes.push_back(together(std::move(kind), problems.size()));
    }
    putDrasticLast(fixes);
    return fixes;
}

void ignoreProblem(Project& project, const Bake& bake, const Problem& problem, const std::string& reason)
{
    addEdit(project.edits, checkEdit({.what = anchorProblem(*bake.level, problem, reason)}));
}

void removeEdit(Project& project, const std::string& id)
{
    const Edit& edit = editWithId(project.edits, id);
    const bool addsPlace = edit.as<AddedPlace>() != nullptr;
    project.edits.erase(project.edits.begin() + (&edit - project.edits.data()));
    removeEdits<StopEdit>(project.edits,
                          [&](const StopEdit& stop) { return addsPlace && stop.place.id == id; });
    for (Edit& other : project.edits) {
        if (auto* drawn = std::get_if<DrawnRoad>(&other.what)) {
            drawn->start = drawn->start && drawn->start->id == id ? std::nullopt : drawn->start;
            drawn->end = drawn->end && drawn->end->id == id ? std::nullopt : drawn->end;
        }
    }
}

} // namespace kerbside
