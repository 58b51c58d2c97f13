// What an edit did, in a few words.
#pragma once

#include "core/bake.h"

#include <string>

namespace kerbside {

/// "3 stops moved, mean fare +£0.12". Empty where nothing that it counts has changed.
std::string describeChanges(const Bake& before, const Bake& after);

} // namespace kerbside
