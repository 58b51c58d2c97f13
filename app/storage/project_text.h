// The text of a project file: versioned JSON with one setting or edit to a line.
#pragma once

#include "core/project/project.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace kerbside {

constexpr int projectVersion = 2;

/// Paths are as the file has them.
struct ProjectText {
    std::vector<std::string> levels;
    Project project;
};

std::string writeProjectText(const ProjectText& content);

/// Throws InputError with `name`, the place and the cause. What it does not know is refused, since saving
/// would lose it.
ProjectText readProjectText(std::string_view text, const std::string& name);

/// The version of a project file's text, or nothing where it is not one.
std::optional<double> projectVersionOf(std::string_view text);

} // namespace kerbside
