#include "core/edits/ignoring.h"

#include "core/anchors/road_anchors.h"

#include <algorithm>
#include <limits>

namespace kerbside {
namespace {

constexpr double unlike = std::numeric_limits<double>::max();

/// By label, which outlasts an id.
std::string subjectOf(const Level& level, const Problem& problem)
{
    if (!problem.pos) {
        return problem.message;
    }
    if (problem.place) {
        return placeLabel(level.places[problem.place]);
    }
    return problem.road ? level.roads[problem.road].name : "";
}

/// Lower is more alike. `alone` says that no other problem has this code.
double difference(const Level& level, const Problem& problem, const IgnoredProblem& ignored, bool alone)
{
    if (problem.code != ignored.code || problem.pos.has_value() != ignored.pos.has_value()) {
        return unlike;
    }
    const bool sameSubject = subjectOf(level, problem) == ignored.subject;
    if (!problem.pos) {
        // Its figures change from bake to bake.
        return sameSubject || alone ? 0 : unlike;
    }
    const double apartM = (*problem.pos - *ignored.pos).length();
    if (sameSubject) {
        return apartM <= furthestMoveM ? apartM : unlike;
    }
    return apartM <= 1 ? furthestMoveM + apartM : unlike;
}

} // namespace

IgnoredProblem anchorProblem(const Level& level, const Problem& problem, const std::string& reason)
{
    return {problem.code, problem.pos ? std::optional(tidied(*problem.pos)) : std::nullopt,
            subjectOf(level, problem), reason};
}

std::vector<Problem> takeIgnored(const Level& level, const Edits& edits, std::vector<Problem>& problems)
{
    std::vector<Problem> taken;
    std::vector<Problem> notes;
    for (const Edit& edit : edits) {
        const auto* ignored = edit.as<IgnoredProblem>();
        if (ignored == nullptr) {
            continue;
        }
        const bool alone = std::ranges::count(problems, ignored->code, &Problem::code) == 1;
        const auto differs = [&](const Problem& problem) {
            return difference(level, problem, *ignored, alone);
        };
        const auto found = std::ranges::min_element(problems, {}, differs);
        if (found == problems.end() || differs(*found) == unlike) {
            notes.push_back(orphanedEdit(edit, "the problem has gone"));
            notes.back().severity = Severity::Note;
            continue;
        }
        taken.push_back(*found);
        taken.back().edit = edit.id;
        problems.erase(found);
    }
    problems.insert(problems.end(), notes.begin(), notes.end());
    return taken;
}

} // namespace kerbside
