// Checks exported field names against the game's own variables. In Blueprints, a getter for a field silently
// binds to a variable of the same name.
#pragma once

#include "core/trips/destinations.h"

#include <string>
#include <vector>

namespace kerbside {

/// Names compare without case, spaces or punctuation. Throws InputError where a variable and a prefixed field
/// are the same or one starts the other. Returns a warning for each that only the prefix keeps apart.
std::vector<std::string> checkNameStems(const std::vector<std::string>& stems, const std::string& prefix,
                                        const NameList& variables);

} // namespace kerbside
