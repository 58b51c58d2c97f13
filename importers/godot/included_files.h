// Finds the other files that importing a Godot scene reads.
#pragma once

#include <string>
#include <vector>

namespace kerbside::godot {

/// The scene itself, the scenes that it instances at any depth, and their nodes' resource files. Empty for a
/// file that is not a readable scene.
std::vector<std::string> includedFiles(const std::string& path);

} // namespace kerbside::godot
