// What a designer does about problems: fixing them, ignoring them, and mending orphaned edits.
#pragma once

#include "core/bake.h"

#include <functional>
#include <span>
#include <string>
#include <vector>

namespace kerbside {

struct Fix {
    /// For a button: "Weld the gap".
    std::string label;
    /// The same for several problems: "Weld the gaps". Fixes that share it can be made together.
    std::string labelForMany;
    /// It changes how traffic runs, breaks a rule or deletes something, so it is never offered first.
    bool drastic = false;
    /// It refers to the bake that it was offered for, which must outlive it. It may throw InputError.
    std::function<void(Project&)> make;
    /// One step mends every problem that offers it.
    bool forWholeTown = false;
};

/// The best first. There may be none.
std::vector<Fix> fixesFor(const Bake& bake, const Problem& problem);
/// Each of these is made for all of the problems that offer it. Its label says how many, where that is not
/// all.
std::vector<Fix> fixesFor(const Bake& bake, std::span<const Problem* const> problems);

/// Moves it to `Bake::ignored`, so that `check` passes over it. Throws InputError without a reason.
void ignoreProblem(Project& project, const Bake& bake, const Problem& problem, const std::string& reason);

/// Any edit, by id: a drawn road, a stand, an orphan, or the ignoring of a problem.
void removeEdit(Project& project, const std::string& id);

/// Gives an orphaned edit to the road, kerb, junction or door nearest a point. Throws InputError where there
/// is nothing of the right kind there.
void reattachEdit(Project& project, const Bake& bake, const std::string& id, Vec2 point);

} // namespace kerbside
