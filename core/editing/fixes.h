// What a designer does about problems: fixing them, ignoring them, and mending orphaned edits.
#pragma once

#include "core/bake.h"

#include <string>
#include <vector>

namespace kerbside {

struct Fix {
    /// For a button: "Weld the ends".
    std::string label;
    /// The project with the fix made.
    Project project;
};

/// The best first. There may be none.
std::vector<Fix> fixesFor(const Project& project, const Bake& bake, const Problem& problem);

/// Moves it to `Bake::ignored`, so that `check` passes over it. Throws InputError without a reason.
void ignoreProblem(Project& project, const Bake& bake, const Problem& problem, const std::string& reason);

/// Any edit, by id: a drawn road, a stand, an orphan, or the ignoring of a problem.
void removeEdit(Project& project, const std::string& id);

/// Gives an orphaned edit to the road, kerb, junction or door nearest a point. Throws InputError where there
/// is nothing of the right kind there.
void reattachEdit(Project& project, const Bake& bake, const std::string& id, Vec2 point);

} // namespace kerbside
